#include "school/book/class_list.hpp"

#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "school/book/name_matcher.hpp"
#include "school/book/pupils.hpp"

namespace make24 {
namespace {

/// `number:name|` for each pupil, or the refusal.
std::string listed(const std::string& text) {
  const auto list = read_class_list(text);
  if (!list) return list.error().english();
  std::string all;
  for (const PupilName& pupil : *list) all += pupil.number + ':' + pupil.name + '|';
  return all;
}

SchoolClass class_with(const std::string& text) {
  SchoolClass group;
  Occasion occasion;
  EXPECT_TRUE(add_pupils(group, read_class_list(text).value(), occasion));
  return group;
}

TEST(ClassList, IsReadAsPeopleWriteIt) {
  for (const char* text :
       {"1 Ann Lee\n2 Bo", "1. Ann Lee\r\n\r\n2. Bo\r\n", "\uFEFF1) Ann  Lee\r2) Bo",
        "1\tAnn Lee\n2\tBo\t", "Ann Lee\t1\nBo\t2", "1,Ann Lee\n2,Bo", "Ann Lee,1\nBo,2",
        "Ann Lee 1\nBo 2", "Ann Lee (1)\nBo（２）", "#1 Ann Lee\n#2 Bo", "1 - Ann Lee\n2 - Bo",
        "1\tAnn Lee\t2\tBo\n\n", "No.\tName\n1\tAnn Lee\n2\tBo\n3\t", "No. Name\n1 Ann Lee\n2 Bo",
        "Class 4B\n1\tAnn Lee\tF\n2\tBo\tM\nTotal: 2", "1: Ann Lee\n2: Bo",
        "Class 3a\nStudent ID,First name,Last name,Sex\n1,Ann,Lee,F\n2,Bo,,M"}) {
    EXPECT_EQ(listed(text), "1:Ann Lee|2:Bo|") << text;
  }
  for (const char* text :
       {"1、张三\n2、李小四", "1号张三 2号李小四", "1 张三 2 李小四", "1.张　三\n2.李小四",
        "张三1\n李小四2", "三年级2班名单\n①张三\n②李小四",
        "序号\t姓名\t序号\t姓名\n1\t张三\t2\t李小四\n合计\t2人\n班主任：\t刘老师",
        "学号 姓名 性别 家长\n1 张三 男 张大三\n2  李小四 女", "1 张三 男\n2 李小四 女",
        "1\t张三\t男\n2\t李小四\t女", "学号 姓名\n1 张三\n2 李小四",
        "三（1）班名单\n序号\t学号\t姓名\t性别\n9\t1\t张三\t男\n8\t2\t李小四\t女"}) {
    EXPECT_EQ(listed(text), "1:张三|2:李小四|") << text;
  }
  for (const char* text :
       {"张三、李小四", "第一组：张三、李小四", "• 张三\n• 李小四", "张三，李小四。", "张三 李小四",
        "姓名\n张 三\n李小四", "张三\t李小四", "张三；\n李小四"})
    EXPECT_EQ(listed(text), ":张三|:李小四|") << text;
  EXPECT_EQ(listed("Ann Lee, Bo"), ":Ann Lee|:Bo|");
  EXPECT_EQ(listed("Lee, Ann\nO'Neil, Bo"), ":Lee, Ann|:O'Neil, Bo|");
  EXPECT_EQ(listed("1\tLee, Ann\n2,\"Li, Bo\""), "1:Lee, Ann|2:Li, Bo|");
  EXPECT_EQ(listed("Pupil 1\nPupil 2"), ":Pupil 1|:Pupil 2|");
  EXPECT_EQ(listed("P01\nP02"), ":P01|:P02|");
  EXPECT_EQ(listed("Nameeta\nNo Name Kim\n=1+1\n<b>Bo</b>"),
            ":Nameeta|:No Name Kim|:=1+1|:<b>Bo</b>|");
  EXPECT_EQ(listed("G2024017\tAnn\nG2024018\tBo"), "G2024017:Ann|G2024018:Bo|");
}

TEST(ClassList, ThatIsAmbiguousOrTooLargeIsRefusedWithItsPlace) {
  for (const char* text : {"Ann\tLee\nBo\tLi", "1,Ann,Lee\n2,Bo,Li"})
    EXPECT_TRUE(listed(text).starts_with("Line 1: “Ann” and “Lee” stand side by side.")) << text;
  EXPECT_EQ(listed("Ann\n" + std::string(41, 'b')), "Line 2: A name has at most 40 characters.");
  EXPECT_EQ(listed("Ann\nB\x1Bo"), "Line 2: A name cannot hold control characters.");
  EXPECT_EQ(listed(std::string(max_class_list_bytes + 1, '\n')), "The list is larger than 100 KB.");
  std::string many;
  for (std::size_t at = 0; at <= most_pupils_in_class; ++at) many += "Ann\n";
  EXPECT_EQ(listed(many), "A class has at most 200 pupils.");
}

TEST(ClassList, KeepsNamesakesApartAndAddsNobodyTwice) {
  SchoolClass group = class_with("Li Wei\nBo\nli  wei");
  Occasion occasion{.random = Random(1)};
  EXPECT_EQ(add_pupils(group, read_class_list("Bo\nLi Wei\nLi Wei\nLi Wei\nCy").value(), occasion),
            2);
  EXPECT_TRUE(add_pupil(group, {.name = "Li Wei", .number = "03"}, occasion).empty());
  const std::vector<std::string> labels{"Li Wei (1)", "Bo", "li wei (3)",
                                        "Li Wei (4)", "Cy", "Li Wei (6)"};
  EXPECT_EQ(labels_of(group), labels);
}

TEST(NameMatcher, IsSureOnlyOfAWholeName) {
  SchoolClass group = class_with("1 Mia Chen\n2 Li Wei\n3 Li Wei\n4 王小明\n5 Joanna\n6 Zoë");
  const auto match = [&](const PupilName& given) {
    const NameMatch found = NameMatcher(group).match(given);
    return found.sure ? std::to_string(*found.sure + 1) : fmt::format("{}", found.likely);
  };
  for (const auto& [typed, whom] : {std::pair{"MIA  chen", "1"},
                                    {"Zoe\u0308", "6"},
                                    {"3 Li Wei", "3"},
                                    {"Li Wei (2)", "2"},
                                    {"li wei 03", "3"},
                                    {"4号王小明", "4"},
                                    {"Li Wei", "[1, 2]"},
                                    {"Li Wei 9", "[1, 2]"},
                                    {"Mia", "[0]"},
                                    {"Chen Mia", "[0]"},
                                    {"王小明妈妈", "[3]"},
                                    {"小明", "[3]"},
                                    {"5 Mia Chen", "[0]"},
                                    {"4", "[3]"},
                                    {"Ann", "[]"},
                                    {"Ollie 2", "[]"},
                                    {"Zoe", "[5]"},
                                    {"王晓明", "[3]"},
                                    {"4B Mia Chen", "[0]"}}) {
    EXPECT_EQ(match({typed}), whom) << typed;
  }
  EXPECT_EQ(match({"Li Wei", "", "3.0"}), "3");
  EXPECT_EQ(match({"4", "", "4"}), "4");

  group.pupils.front().aliases = {"mia"};
  EXPECT_EQ(match({"Mia"}), "1");
  group.pupils.push_back({.name = "Mia Wu"});
  EXPECT_EQ(match({"Mia"}), "[0, 6]");
}

}  // namespace
}  // namespace make24
