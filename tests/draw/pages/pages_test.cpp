#include "draw/pages/pages.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "draw/pages/pagination.hpp"
#include "draw/pages/typesetting.hpp"

namespace make24 {
namespace {

constexpr std::array layouts{SheetLayout::cards, SheetLayout::steps, SheetLayout::numbers};

Worksheet worksheet_of(SheetLayout layout, std::size_t versions, std::size_t count,
                       std::size_t size = 4) {
  const std::vector<std::int64_t> cards(size, 13);
  const Exercise exercise{with_suits({cards}), {cards}, "the answer", "the steps", "easy", "1"};
  return {.style = {layout},
          .title = "Quiz",
          .sheets = std::vector(versions, Sheet{"", std::vector(count, exercise)})};
}

TEST(Pages, ShowEachHandOnceAndThenTheKey) {
  for (const SheetLayout layout : layouts) {
    for (const std::size_t count : {1, 10, 11, 27, 60}) {
      const Worksheet worksheet = worksheet_of(layout, 3, count);
      const std::vector<PageContent> pages = paginate(worksheet);
      EXPECT_TRUE(std::ranges::is_sorted(pages, {}, &PageContent::is_key));
      std::array<std::size_t, 2> shown{};
      for (const PageContent& page : pages) {
        std::size_t lines = 0;
        for (const PageSection& section : page.sections) {
          std::size_t& so_far = shown.at(page.is_key ? 1 : 0);
          EXPECT_EQ((section.sheet * count) + section.first, so_far);
          so_far += section.count;
          lines += section.count + key_heading_lines;
        }
        EXPECT_LE(lines, PageGrid(worksheet).lines_in_the_key);
      }
      EXPECT_EQ(shown, (std::array{3 * count, 3 * count}));
    }
  }
}

TEST(Pages, HaveRoomForEverySizeOfHandAndKeepTheAnswersToTheKey) {
  for (const SheetLayout layout : layouts) {
    for (std::size_t size = min_cards; size <= max_cards; ++size) {
      Worksheet worksheet = worksheet_of(layout, 1, 3, size);
      worksheet.style.paper = Paper::letter;
      worksheet.instructions = std::string(300, 'x');
      worksheet.tip = std::string(100, 'x');
      for (const auto& [svg, is_key] : draw_pages(worksheet)) {
        EXPECT_EQ(svg.contains("the answer"), is_key);
        for (const char* wrong : {"width=\"-", "height=\"-", "size=\"-", "nan", "\n"}) {
          EXPECT_FALSE(svg.contains(wrong)) << wrong << " with " << size << " cards";
        }
      }
    }
  }
}

TEST(Pages, KeepATitleAsText) {
  Worksheet worksheet = worksheet_of(SheetLayout::numbers, 1, 1);
  worksheet.title = "<b>&{}";
  EXPECT_TRUE(draw_pages(worksheet)[0].svg.contains(">&#60;b&#62;&#38;{}<"));
}

TEST(Typesetting, BreaksBetweenWordsAndNeverBeforeAChineseComma) {
  using Lines = std::vector<std::string_view>;
  EXPECT_EQ(wrap_text("one two  and", estimated_width("one two") + 0.1), (Lines{"one two", "and"}));
  EXPECT_EQ(wrap_text("一二三，四五", 3.1), (Lines{"一二", "三，四", "五"}));
  EXPECT_EQ(wrap_text("mmmmm", 2.1), (Lines{"mm", "mm", "m"}));
  EXPECT_EQ(wrap_text("ab", 0), (Lines{"a", "b"}));
  EXPECT_EQ(wrap_text(" ", 5), Lines{});
}

}  // namespace
}  // namespace make24
