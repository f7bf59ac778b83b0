#include "present/tools/worksheet/worksheet_page.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/puzzle/random.hpp"
#include "engine/puzzle/rule_fields.hpp"

namespace make24 {
namespace {

std::string answer(const WorksheetRequest& request, std::string_view language = "en") {
  Routes routes;
  add_worksheet_routes(routes);
  return routes.answer(R"({"id":1,"route":"worksheet.pages","language":")" + std::string(language) +
                       R"(","body":)" + write_json(request, Language::english) + "}");
}

std::vector<FormField> fields_for(const std::vector<FormValue>& values) {
  WorksheetForm form = read_worksheet_form(values).form;
  form.hands.insert(form.hands.end(), form.rules.begin(), form.rules.end());
  form.hands.insert(form.hands.end(), form.sheet.begin(), form.sheet.end());
  return form.hands;
}

std::set<std::string> keys_for(const std::vector<FormValue>& values) {
  std::set<std::string> keys;
  for (const FormField& field : fields_for(values)) keys.insert(field.key);
  return keys;
}

TEST(WorksheetForm, EveryStrategyOnOfferGivesASheet) {
  for (const FormValue& rule :
       {FormValue{"target", "24"}, {"target", "36"}, {"whole_steps", "1"}}) {
    const auto fields = fields_for({rule});
    for (const FormChoice& option :
         std::ranges::find(fields, "strategy", &FormField::key)->options) {
      const WorksheetRequest request{.values = {rule, {"strategy", option.value}, {"count", "2"}},
                                     .seed = "1"};
      EXPECT_TRUE(answer(request).contains(R"("pages")")) << option.value << ' ' << rule.value;
    }
  }
}

TEST(WorksheetForm, OffersEveryRuleAndOnlyWhatApplies) {
  for (const RuleField& rule : rule_fields())
    EXPECT_TRUE(keys_for({}).contains(std::string(rule.key)));
  EXPECT_FALSE(keys_for({{"strategy", "sums"}}).contains("level"));
  EXPECT_FALSE(keys_for({{"targets", "1"}}).contains("target"));
  EXPECT_FALSE(keys_for({{"highest", "9"}}).contains("faces"));
  EXPECT_FALSE(keys_for({{"source", "own"}}).contains("count"));
  EXPECT_FALSE(keys_for({{"source", "countdown"}}).contains("spare_cards"));
}

TEST(WorksheetForm, IgnoresValuesThatAreHiddenOrDoNotFit) {
  const WorksheetOptions options = read_worksheet_form({{"source", "countdown"},
                                                        {"spare_cards", "0"},
                                                        {"strategy", "sums"},
                                                        {"layout", "numbers"},
                                                        {"paper", "papyrus"},
                                                        {"versions", "-4"},
                                                        {"operators", "%"},
                                                        {"lowest_target", "1000"}})
                                       .options;
  EXPECT_EQ(options.deal.rules, with_countdown({}));
  EXPECT_FALSE(options.strategy);
  EXPECT_EQ(options.deal.count, 30);
  EXPECT_EQ(options.style.paper, Paper::a4);
  EXPECT_EQ(options.versions, 1);
  EXPECT_EQ(options.deal.targets, (TargetRange{1000, 1000}));
}

TEST(WorksheetPage, AnyRunOfChoicesGivesPagesOrAReason) {
  Random random(1);
  int sheets = 0;
  for (int run = 0; run < 20; ++run) {
    std::vector<FormValue> values{{"count", "1"}, {"size", "3"}, {"source", "deck"}};
    for (int change = 0; change < 4; ++change) {
      const auto fields = fields_for(values);
      const FormField& field = fields[random.below(fields.size())];
      values.push_back({field.key, field.options.empty()
                                       ? "1"
                                       : field.options[random.below(field.options.size())].value});
    }
    const std::string reply = answer({.values = values, .seed = "1"});
    sheets += reply.contains("<svg") ? 1 : 0;
    EXPECT_TRUE(reply.contains("<svg") || (reply.contains(R"("error")") && !reply.contains("--")))
        << reply;
  }
  EXPECT_GE(sheets, 10);
}

TEST(WorksheetPage, TakesASeedAsItIsTyped) {
  EXPECT_EQ(answer({.seed = " １２ "}), answer({.seed = "12"}));
  EXPECT_TRUE(answer({.seed = "12"}, "zh").contains("卷号 12"));
  for (const char* seed : {"", "-1", "1x", "99999999999999999999"}) {
    EXPECT_TRUE(answer({.seed = seed}).contains("The seed is the whole number"));
  }
}

TEST(WorksheetPage, ReadsListsOfHandsAndNamesABadLine) {
  const std::vector<FormValue> own{{"source", "own"}};
  const std::string reply = answer({.values = own, .own_hands = "3 3 8 8\r\n\n1 1 1 1"});
  EXPECT_TRUE(reply.contains("8 ÷ (3 − 8 ÷ 3) = 24"));
  EXPECT_TRUE(reply.contains("1 1 1 1 can't make 24"));
  EXPECT_TRUE(
      answer({.values = own, .own_hands = "3\t3\t8\t8\n1\t5\t5\t5\n"}).contains("1, 5, 5, 5"));
  EXPECT_TRUE(answer({.values = own}).contains("Type your hands"));
  EXPECT_TRUE(
      answer({.values = own, .own_hands = "4 6\n4 ?"}).contains("your list of hands. Line 2"));

  const std::vector<FormValue> one_pair{{"size", "2"}, {"count", "1"}};
  EXPECT_TRUE(answer({.values = one_pair, .seed = "1", .left_out = "2 Q\n3 8\n4 6\nJ K"})
                  .contains(R"("hands":"12 12\n")"));
  EXPECT_TRUE(answer({.seed = "1", .left_out = "4 6\n4 ?"}).contains("leave out. Line 2"));
}

}  // namespace
}  // namespace make24
