#include <gtest/gtest.h>

#include "session/session.hpp"
#include "support/environment.hpp"

namespace make24 {
namespace {

using namespace std::chrono_literals;

// The rounds are checked column by column in tests/cli/test_compatibility.py.
TEST(Released, Version1OpensWhole) {
  const Sandbox sandbox;
  copy(std::filesystem::path(MAKE24_SOURCE_DIR) / "tests/compatibility/v1/home", sandbox.path());
  Session session(environment_in(sandbox));

  const HouseRules house{5, 10, true, {36, true, Operators::no_division, Faces::ten}};
  EXPECT_EQ(session.settings(), (Settings{"甲", LanguageChoice::chinese, Theme::light, true,
                                          Input::merge, Pace::hard, house}));
  EXPECT_EQ(session.players(), (std::vector<std::string>{"", "甲", "乙"}));
  EXPECT_EQ(session.history().best_sprint("甲", house), 7);
  EXPECT_EQ(session.history().daily_score("甲", 2026y / 12 / 24), 4);
  EXPECT_TRUE(session.take_warnings().empty());
}

}  // namespace
}  // namespace make24
