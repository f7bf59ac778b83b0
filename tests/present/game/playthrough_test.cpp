// Each file in playthroughs/ is what a player does, on lines that begin with ">", and all the words
// that they then see. To write the files afresh, run this with MAKE24_REWRITE=1 and read the diff.

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <regex>
#include <sstream>

#include "present/game/facade.hpp"

namespace make24 {
namespace {

/// A line for each part of the screen that has something in it.
std::string outline(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  if (value.is_null() || value == false) return "";
  if (!value.is_structured()) return value.dump();
  if (value.contains("move")) {
    const std::string symbol = value.value("symbol", value.value("value", ""));
    std::string name = symbol.empty() ? value["label"].get<std::string>() : symbol;
    if (value.value("state", "free") != "free") name += ':' + value["state"].get<std::string>();
    if (value["lit"] == true) name += '*';
    return value["enabled"] == true ? '[' + name + ']' : '<' + name + '>';
  }
  if (value.contains("sign")) {
    return fmt::format("{}{}{}={}{}", outline(value["left"]), outline(value["sign"]),
                       outline(value["right"]), outline(value["value"]),
                       value["astray"] == true ? "!" : "");
  }
  if (value.contains("control")) return outline(value["label"]) + " = " + outline(value["value"]);
  std::string text;
  for (const auto& item : value.items()) {
    const std::string part = item.value() == true ? item.key() : outline(item.value());
    if (!part.empty()) text += (text.empty() ? "" : value.is_array() ? " " : " | ") + part;
  }
  return text;
}

Json parts_of(Json screen) {
  if (screen.contains("table") && !screen["table"].is_null()) {
    const Json table = screen["table"];
    for (const char* key : {"task", "rules", "cards", "line", "signs", "erasers"})
      screen[key] = table[key];
    screen["notice"] = table["notice"]["text"];
  }
  for (const char* key : {"table", "query", "tick_ms", "pictures", "player_key"}) screen.erase(key);
  Json parts = Json::object();
  for (const auto& part : screen.items()) parts[part.key()] = outline(part.value());
  return parts;
}

class Playthrough : public Facade, public testing::WithParamInterface<std::filesystem::path> {
 protected:
  /// Shows only what has changed since the last screen.
  std::string play(const std::string& line) {
    std::istringstream words(line.substr(2));
    std::string command;
    std::string rest;
    words >> command >> std::ws;
    std::getline(words, rest);
    const Json reply = obey(command, rest);
    if (reply.contains("error")) return fmt::format("  error: {}\n", outline(reply["error"]));

    const Json parts = parts_of(reply["screen"]);
    const bool is_game = reply["screen"].contains("phase");
    std::string text;
    for (const auto& part : parts.items()) {
      const std::string now = part.value();
      if (now == (is_game ? shown_.value(part.key(), "") : "")) continue;
      text += fmt::format("  {}:{}{}\n", part.key(), now.empty() ? "" : " ", now);
    }
    if (is_game) {
      for (const auto& part : parts.items()) shown_[part.key()] = part.value();
      screen_ = reply["screen"];
    }
    return text;
  }

 private:
  Json obey(const std::string& command, const std::string& rest) {
    if (command == "language") {
      language_ = rest;
      return reply_to("home.show");
    }
    if (command == "open") {
      link_ = {{"screen", rest.substr(0, rest.find(' '))}, {"query", values_in(rest)}};
      return reply_to("game.start", {{"link", link_}});
    }
    if (command == "reload") {
      reload();
      link_["query"] = screen_["query"];
      return reply_to("game.start", {{"link", link_}, {"is_return", true}});
    }
    if (command == "begin") return reply_to("game.begin", {{"values", values_in(rest)}});
    if (command == "wait") {
      sandbox_.pass(std::chrono::seconds(std::stoi(rest)));
      return reply_to("game.tick");
    }
    if (command == "tap") return reply_to("game.move", button(screen_, rest).value().at("move"));
    if (command == "type") return reply_to("game.move", {{"action", "type"}, {"text", rest}});
    return reply_to(command, rest.empty() ? Json::object() : Json::parse(rest));
  }

  static Json values_in(const std::string& text) {
    static const std::regex pair(R"((\w+)=(\S*))");
    Json values = Json::array();
    for (std::sregex_iterator found(text.begin(), text.end(), pair), end; found != end; ++found) {
      values.push_back({{"key", found->str(1)}, {"value", found->str(2)}});
    }
    return values;
  }

  /// The first that is enabled and shows this, but not a card that is chosen already.
  static std::optional<Json> button(const Json& value, const std::string& name) {
    if (value.contains("move")) {
      const bool shows =
          value["label"] == name || value.value("symbol", value.value("value", "")) == name;
      const bool is_free = value["enabled"] == true && value.value("state", "") != "chosen";
      return shows && is_free ? std::optional<Json>(std::in_place, value) : std::nullopt;
    }
    if (!value.is_structured()) return std::nullopt;
    for (const Json& part : value) {
      if (auto found = button(part, name)) return found;
    }
    return std::nullopt;
  }

  Json link_;
  Json screen_;
  Json shown_ = Json::object();
};

TEST_P(Playthrough, ShowsWhatItsFileSays) {
  std::ifstream file(GetParam());
  std::string written;
  std::string played;
  for (std::string line; std::getline(file, line);) {
    written += line + '\n';
    if (line.starts_with("> ")) played += line + '\n' + play(line);
  }
  if (std::getenv("MAKE24_REWRITE") != nullptr) std::ofstream(GetParam()) << played;
  EXPECT_EQ(played, written);
}

std::vector<std::filesystem::path> playthroughs() {
  const std::filesystem::directory_iterator folder(MAKE24_SOURCE_DIR
                                                   "/tests/present/game/playthroughs");
  return {begin(folder), end(folder)};
}

INSTANTIATE_TEST_SUITE_P(Files, Playthrough, testing::ValuesIn(playthroughs()),
                         [](const auto& test) { return test.param.stem().string(); });

}  // namespace
}  // namespace make24
