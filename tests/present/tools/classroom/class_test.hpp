#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <nlohmann/json.hpp>
#include <string>

#include "support/classroom.hpp"

namespace make24 {

using Json = nlohmann::json;

/// A teacher's or a pupil's page.
class Device {
 public:
  Device(TestHall& school, const std::string& address)
      : school_(&school), heard(school.connect(address)) {}

  Json say(const Json& request) const {
    school_->hall->receive(heard->id, request.dump());
    return screen();
  }
  Json screen() const { return Json::parse(heard->screens.back()); }
  Json move(const std::string& action, int index = 0, const std::string& text = "") const {
    return say({{"ask", "move"},
                {"hand", screen()["hand"]},
                {"move", {{"action", action}, {"index", index}, {"text", text}}}});
  }
  Json answer(const std::string& text) const { return move("answer", 0, text); }

 private:
  TestHall* school_;

 public:
  std::shared_ptr<Heard> heard;
};

class ClassTest : public testing::Test {
 protected:
  void open(const Json& choices = Json::object(),
            const std::string& hands = "1 2 3 4\n3 3 8 8\n1 5 5 5") {
    Json values = Json::array();
    for (const auto& [key, value] : choices.items()) {
      values.push_back({{"key", key}, {"value", value}});
    }
    const Json screen =
        teacher.say({{"ask", "create"}, {"setup", {{"values", values}, {"hands", hands}}}});
    ASSERT_EQ(screen["refusal"], "");
    code = screen["room"]["code"];
    id = screen["room"]["id"];
  }

  Json room() const { return teacher.say(Json::object())["room"]; }

  Json order(const std::string& kind, Json more = Json::object()) const {
    more.update({{"ask", "order"}, {"order", kind}, {"hand", room()["hand_number"]}});
    return teacher.say(more);
  }

  /// With the key of the pupil of that number, from 1.
  Device enter(std::size_t number = 0) {
    Device device(school, "192.0.2.1");
    device.say({{"ask", "enter"}, {"code", code}, {"key", TestHall::key_of(number)}});
    return device;
  }

  Device join(const std::string& name, const Json& team = nullptr) {
    Device device = enter();
    device.say(
        {{"ask", "join"}, {"name", name}, {"team", team}, {"key", TestHall::key_of(++keys)}});
    return device;
  }

  void restart() {
    school.restart();
    teacher = Device(school, "");
    teacher.say({{"ask", "watch"}, {"id", id}});
  }

  static bool says(const Json& text, const std::string& words) {
    return text.get<std::string>().contains(words);
  }

  TestHall school;
  Device teacher{school, ""};
  std::string code;
  std::string id;
  std::size_t keys = 0;
};

}  // namespace make24
