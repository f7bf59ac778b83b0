#include "present/protocol/routes.hpp"

#include <gtest/gtest.h>

#include "present/protocol/rules_form.hpp"

namespace make24 {
namespace {

MAKE24_ENUM(Colour, red, green)

struct Dot {
  std::uint8_t size = 1;
  MAKE24_FIELDS(Dot, size)
};

struct Drawing {
  Colour colour = Colour::red;
  std::optional<std::string> name;
  std::vector<Dot> shapes;
  Bytes file;
  MAKE24_FIELDS(Drawing, colour, name, shapes, file)
};

class Protocol : public testing::Test {
 protected:
  Protocol() {
    routes_.add<Drawing>("echo", [this](const Drawing& drawing, const Call&) -> Reply<Drawing> {
      ++calls_;
      if (drawing.name == "huge") return std::unexpected(message("Out of memory."));
      return drawing;
    });
  }

  std::string echo(const std::string& body) {
    return routes_.answer(R"({"id":7,"route":"echo","language":"zh","body":)" + body + '}');
  }

  Routes routes_;
  int calls_ = 0;
};

TEST_F(Protocol, EveryKindOfFieldComesBack) {
  const std::string drawing = R"({"colour":"green","name":"\"[","shapes":[{"size":9},{"size":1}],)"
                              R"("file":"AP8="})";
  EXPECT_EQ(echo(drawing), R"({"id":7,"screen":)" + drawing + R"(,"warnings":[]})");
}

TEST_F(Protocol, ARefusalIsInTheRequestsLanguage) {
  EXPECT_EQ(echo(R"({"name":"huge"})"), R"({"id":7,"error":"内存不足。","warnings":[]})");
}

TEST_F(Protocol, AMalformedRequestReachesNoHandler) {
  for (const std::string& body : std::vector<std::string>{
           "", "[]", "null", R"({"colour":"blue"})", R"({"name":3})", R"({"color":"red"})",
           R"({"shapes":[{"size":256}]})", R"({"shapes":[{"size":-1}]})", R"({"shapes":[7]})",
           R"({"file":"A"})", R"({"file":"A!AA"})",
           std::string(100'000, '[') + std::string(100'000, ']')}) {
    EXPECT_TRUE(echo(body).contains(R"("error":)")) << body.substr(0, 60);
  }
  EXPECT_TRUE(routes_.answer(R"({"route":"other"})").contains("There is no request"));
  EXPECT_EQ(calls_, 0);
}

TEST_F(Protocol, TypeScriptFollowsTheStructures) {
  TypeScript types;
  routes_.declare(types);
  EXPECT_TRUE(types.source().contains(R"(export interface Drawing {
  colour: "red" | "green";
  name: string | null;
  shapes: Array<Dot>;
  file: string;
})")) << types.source();
}

TEST(RulesForm, GivesBackTheRulesThatItShows) {
  const Rules rules{100, true, Operators::no_division, Faces::ten, true, true};
  std::vector<FormValue> values;
  for (const FormField& field : rules_form(rules)) values.push_back({field.key, field.value});
  EXPECT_EQ(read_rules_form(values), rules);
  EXPECT_FALSE(read_rules_form({{"target", "-1000000001"}}));
  EXPECT_FALSE(read_rules_form({{"faces", "2"}}));
}

}  // namespace
}  // namespace make24
