#include <array>
#include <sstream>

#include "engine/puzzle/random.hpp"
#include "present/game/facade.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;

void find_buttons(const Json& value, std::vector<Json>& buttons) {
  if (value.contains("move")) return buttons.push_back(value);
  if (!value.is_structured()) return;
  for (const Json& part : value) find_buttons(part, buttons);
}

/// What a reload must bring back.
Json lasting_part(Json screen) {
  for (const char* key : {"cue", "badges"}) screen.erase(key);
  // The sprint's word on the hand before.
  if (screen["title"] == "Sprint" && !screen["table"].is_null()) screen["table"].erase("notice");
  return screen;
}

/// `level number 37` is `#/level?number=37`.
Json link_to(const std::string& game) {
  std::string screen;
  std::string key;
  std::string value;
  std::istringstream(game) >> screen >> key >> value;
  Json link{{"screen", screen}};
  if (!key.empty()) link["query"] = Json::array({{{"key", key}, {"value", value}}});
  return {{"link", link}};
}

constexpr std::array games{
    "play",           "sprint",           "daily",      "find-all",       "duel",
    "countdown",      "lesson key first", "duel owl 3", "level number 5", "level number 37",
    "level number 48"};

class RandomPlay : public Facade {
 protected:
  const auto& any(const auto& items) { return items[random_.below(items.size())]; }

  std::size_t rounds_stored() { return facade_->household().history().rounds("")->size(); }

  KeptTexts saved() { return store_->read_kept(saved_games); }

  Random random_{9};
};

TEST_F(RandomPlay, ButtonsDoWhatTheyShowAndAReloadChangesNothing) {
  for (const std::string game : games) {
    Json link = link_to(game);
    ask("game.start", link);
    Json screen = ask("game.begin");
    for (int turn = 0; turn < 50; ++turn) {
      if (screen["phase"] == "finished") screen = ask("game.again");
      std::vector<Json> buttons;
      find_buttons(screen, buttons);
      ASSERT_TRUE(
          std::ranges::any_of(buttons, [](const Json& one) { return one["enabled"] == true; }));

      const Json& button = any(buttons);
      const KeptTexts before = saved();
      const Json next = ask("game.move", button["move"]);
      if (button["enabled"] == false) {
        ASSERT_EQ(lasting_part(next), lasting_part(screen)) << button;
      } else {
        ASSERT_NE(saved(), before) << button;
      }
      sandbox_.pass(Duration(random_.below(3000)));
      screen = ask("game.tick");

      if (turn % 10 != 0 && screen["phase"] != "finished") continue;
      const std::size_t stored = rounds_stored();
      reload();
      link["link"]["query"] = screen["query"];
      link["is_return"] = true;
      ASSERT_EQ(lasting_part(ask("game.start", link)), lasting_part(screen)) << game;
      ASSERT_EQ(rounds_stored(), stored);
    }
  }
  const auto rounds = facade_->household().history().rounds("").value();
  EXPECT_GT(rounds.size(), 7U);
  for (const auto& [round, when] : rounds) {
    if (round.ending != Ending::won || round.distance > 0) continue;
    EXPECT_EQ(check(round.puzzle, round.answer)->verdict, Verdict::correct) << round.answer;
  }
}

TEST_F(RandomPlay, AMalformedRequestGetsAnErrorAndChangesNothing) {
  ask("game.start", link_to("play"));
  const Json screen = ask("game.move", {{"action", "card"}});
  const std::array bodies{Json(7), Json::array(), Json(nullptr), Json{{"nonsense", 1}},
                          Json("text")};
  for (const std::string_view route : facade_->routes().names()) {
    for (const Json& body : bodies) {
      EXPECT_TRUE(reply_to(std::string(route), body).contains("error")) << route << ' ' << body;
    }
  }
  for (const char* link :
       {R"({"screen": "chess"})", R"({"screen": "lesson"})",
        R"({"screen": "play", "query": [{"key": "cards", "value": "1,x"}]})",
        R"({"screen": "play", "query": [{"key": "cards", "value": "1 2 3 4 5 6 7"}]})"}) {
    EXPECT_TRUE(reply_to("game.start", {{"link", Json::parse(link)}}).contains("error")) << link;
  }
  EXPECT_EQ(lasting_part(ask("game.tick")), lasting_part(screen));
}

TEST_F(RandomPlay, ASavedGameThatWasTamperedWithStartsAfreshOrPlaysOn) {
  const std::array values{Json(0),  Json(3),     Json(200),  Json(4'000'000'000),
                          Json(""), Json("won"), Json(true), Json(nullptr)};
  for (const std::string game : games) {
    store_ = std::make_shared<MemoryStore>();
    reload();
    Json link = link_to(game);
    ask("game.start", link);
    ask("game.begin");
    for (const char* action : {"resume", "give_up", "next"}) ask("game.move", {{"action", action}});
    link["link"]["query"] = ask("game.move", {{"action", "card"}})["query"];
    const auto [name, text] = *saved().begin();
    const Json whole = Json::parse(text);
    const Json flat = whole.flatten();
    for (int turn = 0; turn < 10; ++turn) {
      Json tampered = whole;
      const auto place =
          std::next(flat.begin(), static_cast<std::ptrdiff_t>(random_.below(flat.size())));
      tampered[Json::json_pointer(place.key())] = any(values);
      reload();
      store_->write_kept(name, tampered.dump()).value();
      ask("game.start", link);
      ask("game.enter");
      ask("game.move", {{"action", "hint"}});
      ask("game.move", {{"action", "give_up"}});
      ask("game.enter");
    }
  }
}

}  // namespace
}  // namespace make24
