#pragma once

#include <fmt/format.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "engine/puzzle/random.hpp"
#include "present/tools/classroom/hall.hpp"

namespace make24 {

class MemoryShelf : public ContestShelf {
 public:
  std::vector<Spine> list() override {
    std::vector<Spine> spines;
    for (const auto& [id, text] : files) {
      const std::size_t last = text.rfind('\n', text.size() - 2) + 1;
      spines.insert(spines.begin(), {id, text.substr(0, text.find('\n')), text.substr(last)});
    }
    return spines;
  }
  std::expected<std::string, Message> take(const std::string& id) override {
    if (files.contains(id)) return files[id];
    return std::unexpected(verbatim("gone"));
  }
  void append(const std::string& id, std::string_view line) override {
    files[id].append(line) += '\n';
  }
  Message save() override { return is_full ? verbatim("The disk is full.") : Message{}; }
  void put_back(const std::string& /*id*/) override {}
  Message erase(const std::string& id) override {
    files.erase(id);
    return {};
  }

  std::map<std::string, std::string> files;
  bool is_full = false;
};

/// What a hall has said on one connection.
struct Heard {
  Hall::LineId id = 0;
  std::vector<std::string> screens;
  bool is_closed = false;
};

/// A hall whose clock moves only when told to, and which can be killed and started again.
class TestHall {
 public:
  TestHall() { restart(); }
  TestHall(const TestHall&) = delete;
  TestHall& operator=(const TestHall&) = delete;

  void restart() {
    hall = std::make_unique<Hall>(
        HallServices{.shelf = shelf,
                     .steady_clock = [this] { return now; },
                     .seconds_since_1970 = [this] { return 1'800'000'000 + now.count() / 1000; },
                     .secret_number = [this] { return random_.next(); },
                     .open_doors =
                         [this] {
                           are_doors_open = true;
                           return std::vector<std::string>{"http://school.example:2424"};
                         },
                     .close_doors = [this] { are_doors_open = false; }});
    hall->take_up_interrupted();
  }

  /// A teacher, unless it has an address.
  std::shared_ptr<Heard> connect(const std::string& address = "") const {
    auto heard = std::make_shared<Heard>();
    const Hall::Line line{[heard](std::string text) { heard->screens.push_back(std::move(text)); },
                          [heard] { heard->is_closed = true; }};
    heard->id =
        address.empty() ? hall->connect_teacher(line) : hall->connect_visitor(line, address);
    return heard;
  }

  void pass(Duration time) {
    now += time;
    hall->tick();
  }

  static std::string key_of(std::size_t number) { return fmt::format("{:032x}", number); }

  std::shared_ptr<MemoryShelf> shelf = std::make_shared<MemoryShelf>();
  Duration now{};
  bool are_doors_open = false;
  std::unique_ptr<Hall> hall;

 private:
  Random random_{24};
};

}  // namespace make24
