#include "present/tools/contest/projector.hpp"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>

namespace make24 {
namespace {

using Json = nlohmann::json;

Json ask_projector(const std::string& route, const Json& body) {
  Routes routes;
  add_projector_routes(routes);
  const Json reply = Json::parse(routes.answer(Json{{"route", route}, {"body", body}}.dump()));
  return reply.contains("error") ? reply["error"] : reply["screen"];
}

Json deal(const Json& choices, const std::string& own_hands = "") {
  Json values = Json::array();
  for (const auto& [key, value] : choices.items())
    values.push_back({{"key", key}, {"value", value}});
  return ask_projector("projector.deal",
                       {{"values", values}, {"own_hands", own_hands}, {"seed", 7}});
}

TEST(Projector, DealsDifferentHandsOrSaysWhyNot) {
  EXPECT_EQ(deal({{"count", "50"}})["hands"].get<std::set<std::string>>().size(), 50);
  const Json few = deal({{"size", "3"}, {"highest", "5"}, {"count", "50"}});
  EXPECT_LT(few["hands"].size(), 50);
  EXPECT_EQ(few["notes"].size(), 1);
  EXPECT_TRUE(deal({{"size", "3"}, {"target", "99999"}}).is_string());
}

TEST(Projector, NamesTheLineOfABadHand) {
  for (const char* second : {"4 3 2 1", "1 2 x", "1 2 3 4 5 6 7"}) {
    const Json refusal = deal({{"source", "own"}}, std::string("1 2 3 4\n") + second);
    EXPECT_TRUE(refusal.get<std::string>().starts_with("Line 2")) << refusal;
  }
  EXPECT_EQ(deal({{"source", "own"}}, "1 1 1 1\nA 5 5 5")["notes"].size(), 1);
}

TEST(Projector, KeepsSolutionsBackUntilTheReveal) {
  const Json setup = deal({{"source", "own"}, {"teams", "3"}}, "3 3 8 8\n2 3 7 = 20")["setup"];
  const Json shown = ask_projector("projector.show", {{"setup", setup}, {"points", {1, 4}}});
  EXPECT_TRUE(shown["reveal"].is_null());
  EXPECT_EQ(shown["teams"].size(), 3);
  EXPECT_EQ(shown["winners"], "Blue team wins!");
  const Json last =
      ask_projector("projector.show", {{"setup", setup}, {"hand", 1}, {"revealed", true}});
  EXPECT_EQ(last["hand"]["target"], 20);
  EXPECT_EQ(last["reveal"]["ideas"][0]["working"]["value"], "20");
  EXPECT_TRUE(ask_projector("projector.show", {{"setup", setup}, {"hand", 2}}).is_string());
  EXPECT_EQ(ask_projector("projector.judge", {{"setup", setup}, {"answer", "8÷(3−8÷3)"}})["tone"],
            "right");
  EXPECT_EQ(ask_projector("projector.judge", {{"setup", setup}, {"answer", "3×8"}})["tone"],
            "wrong");
}

}  // namespace
}  // namespace make24
