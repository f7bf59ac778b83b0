#include <gtest/gtest.h>

#include <algorithm>
#include <limits>

#include "engine/expression/evaluator.hpp"
#include "engine/expression/printer.hpp"
#include "engine/expression/trace.hpp"
#include "engine/puzzle/random.hpp"

namespace make24 {
namespace {

using Words = std::vector<std::string>;

Fraction number(std::string_view text) { return Fraction::parse(text).value(); }

std::string value_of(std::string_view text, const ReadOptions& options = {}) {
  const auto expression = read_expression(text, options);
  return expression ? expression->value().to_string() : "refused";
}

Expression random_expression(Random& random, unsigned leaves) {
  while (leaves > 1) {
    const unsigned left = 1 + random.next() % (leaves - 1);
    const auto joined =
        Expression::combine(random_expression(random, left), every_operator.at(random.next() % 4),
                            random_expression(random, leaves - left));
    if (joined) return *joined;
  }
  return Expression(static_cast<std::int64_t>(random.next() % 14));
}

TEST(Fraction, IsKeptInLowestTerms) {
  EXPECT_EQ((Fraction(8) / -12).to_string(), "-2/3");
  EXPECT_EQ(number("2.50"), number("10/4"));
  EXPECT_EQ(number("008"), 8);
  EXPECT_TRUE((number("1/3") + number("2/3")).is_whole());
}

TEST(Fraction, RefusesWhatIsNotANumber) {
  for (const char* text : {"", "-", "1/0", "1/", "/2", "1.2.3", "1e3", " 1", "1/-2", "+1"}) {
    EXPECT_FALSE(Fraction::parse(text)) << text;
  }
}

TEST(Fraction, GrowsPastAWordAndComesBack) {
  const Fraction largest = std::numeric_limits<std::int64_t>::max();
  EXPECT_EQ((largest + 1).to_string(), "9223372036854775808");
  EXPECT_EQ(-largest - 1, std::numeric_limits<std::int64_t>::min());
  EXPECT_EQ((largest * largest).to_string(), "85070591730234615847396907784232501249");
  EXPECT_TRUE((largest * largest / largest).words());
  EXPECT_EQ(largest * largest / -largest, -largest);
  EXPECT_EQ(Fraction(1) / -(largest * 2) * largest, number("-1/2"));
  EXPECT_LT((largest - 2) / (largest - 1), (largest - 1) / largest);
}

TEST(Fraction, ObeysTheLawsOfArithmeticOnBothSidesOfTheWord) {
  Random random(1);
  const auto any = [&] {
    const auto word = [&] {
      return static_cast<std::int64_t>(random.next()) >> (random.next() % 64) | 1;
    };
    const Fraction top = word();
    return top / word();
  };
  for (int round = 0; round < 500; ++round) {
    const Fraction a = any();
    const Fraction b = any();
    const Fraction c = any();
    EXPECT_EQ((a + b) * c, a * c + b * c);
    EXPECT_EQ(a / b * b, a);
    EXPECT_EQ(a < b, (a - b).is_negative());
    EXPECT_EQ(number((a * b).to_string()), a * b);
  }
}

TEST(Printer, UsesOnlyTheBracketsThatAreNeeded) {
  for (const auto& [written, printed] : {std::pair{"((1+2)+(3-4))", "1+2+3-4"},
                                         {"1-(2+3)", "1-(2+3)"},
                                         {"(1*2)-(3/4)", "1*2-3/4"},
                                         {"2*(3/4)", "2*3/4"},
                                         {"2/(3*4)", "2/(3*4)"},
                                         {"8/(3-(8/3))", "8/(3-8/3)"}}) {
    EXPECT_EQ(print(*read_expression(written)), printed);
  }
  EXPECT_EQ(print(*read_expression("8/(3-8*3)"), Notation::school), "8 ÷ (3 − 8 × 3)");
  EXPECT_EQ(print(read_expression("8/(3-8/3)")->steps().back(), Notation::school),
            "8 ÷ (1/3) = 24");
}

TEST(Printer, WhatIsPrintedReadsBackTheSame) {
  Random random(2);
  for (int round = 0; round < 1500; ++round) {
    const Expression original = random_expression(random, 1 + random.next() % 10);
    for (const std::string& text : {print(original), print(original, Notation::school)}) {
      const auto read = read_expression(text);
      ASSERT_TRUE(read) << text;
      EXPECT_EQ(read->value(), original.value()) << text;
      EXPECT_EQ(read->numbers(), original.numbers()) << text;
      EXPECT_EQ(print(*read), print(original));
    }
    EXPECT_EQ(read_expression(print_fully_bracketed(original))->steps(), original.steps());
  }
}

TEST(Reading, KnowsEveryNotation) {
  for (const char* text : {"(9-5)×6", "(9–5)x6", "(9−5)·6", "（９－５）＊６", "【9-5】X6", "{9-5}6",
                           "6[9-5]", "72:3", "72／3", "72÷3", "Qx2", "k+j", "T+t+3+a"}) {
    EXPECT_EQ(value_of(text), "24") << text;
  }
  for (const char* text :
       {R"(\frac{8}{3-\frac83})", R"($\left(9-5\right)\times 6$)", R"(\(72\div3\))",
        R"(\boxed{4\cdot6=24})", R"((\mathbf{1}+3)*6)", R"(\dfrac{8}{2}(3+3))", "24=4*6", "4*6=25",
        R"(4*6=\boxed{24})", "4*6.", "=4*6="}) {
    EXPECT_EQ(value_of(text), "24") << text;
  }
  EXPECT_EQ(value_of("K+Q", {.faces = Faces::ten}), "20");
}

TEST(Reading, NamesTheCauseAndThePlace) {
  struct Case {
    const char* text;
    ErrorCode code;
    Span span;
  };
  for (const auto& [text, code, span] : {Case{"1+*2", ErrorCode::missing_number, {2, 3}},
                                         {"(1+2+3)4*", ErrorCode::missing_number, {9, 9}},
                                         {"1 22", ErrorCode::missing_operator, {2, 4}},
                                         {"2*(1+2", ErrorCode::unclosed_bracket, {2, 3}},
                                         {"1+2)", ErrorCode::unopened_bracket, {3, 4}},
                                         {"[1+2)", ErrorCode::mismatched_bracket, {4, 5}},
                                         {"6/2(4+4)", ErrorCode::ambiguous, {3, 4}},
                                         {"6/(2)(4)", ErrorCode::ambiguous, {5, 6}},
                                         {"4×六", ErrorCode::unknown_symbol, {3, 6}},
                                         {"5**2-1", ErrorCode::forbidden_operation, {1, 3}},
                                         {"5**2-(1", ErrorCode::unclosed_bracket, {5, 6}},
                                         {"3*-2", ErrorCode::leading_sign, {2, 4}},
                                         {"-(3*2)", ErrorCode::leading_sign, {0, 1}},
                                         {"1/(2-2)+3", ErrorCode::division_by_zero, {2, 7}}}) {
    const auto read = read_expression(text);
    ASSERT_FALSE(read) << text;
    EXPECT_EQ(read.error().code, code) << text;
    EXPECT_EQ(read.error().span, span) << text;
  }
}

TEST(Reading, ANegationBindsTightest) {
  EXPECT_EQ(value_of("8/-2*-(1+2)", {.allow_negation = true}), "12");
  EXPECT_EQ(value_of("-4+10--1", {.allow_negation = true}), "7");
}

TEST(Reading, CopesWithAnythingUpToTheLimit) {
  const std::size_t depth = max_expression_bytes / 2 - 1;
  EXPECT_EQ(value_of(std::string(depth, '(') + "24" + std::string(depth, ')')), "24");
  EXPECT_EQ(value_of(std::string(max_expression_bytes, '9')).size(), max_expression_bytes);
  EXPECT_EQ(read_expression(std::string(max_expression_bytes + 1, '9')).error().code,
            ErrorCode::too_long);
}

TEST(Trace, ShowsBothStacksAfterEachAction) {
  Words rows;
  for (const auto trace = explain("2*(3-1)+4"); const TraceRow& row : trace.value()) {
    std::string line = std::string(name(row.action)) + " " + row.token + " ";
    for (const std::string& op : row.operators) line += op;
    for (const std::string& operand : row.operands) line += " " + operand;
    rows.push_back(line);
  }
  EXPECT_EQ(rows,
            (Words{"push_number 2 ; 2", "push_operator * ;* 2", "push_operator ( ;*( 2",
                   "push_number 3 ;*( 2 3", "push_operator - ;*(- 2 3", "push_number 1 ;*(- 2 3 1",
                   "reduce ) ;*( 2 2", "pop_bracket ) ;* 2 2", "reduce + ; 4",
                   "push_operator + ;+ 4", "push_number 4 ;+ 4 4", "reduce ; ; 8", "done ; ; 8"}));
}

TEST(Trace, StopsAtADivisionByZero) {
  EXPECT_EQ(trace(*read_tokens("4/0+1")).back().row.operands, (Words{"4", "0"}));
  EXPECT_EQ(explain("4/0+1").error().code, ErrorCode::division_by_zero);
}

}  // namespace
}  // namespace make24
