#include "draw/cards/card.hpp"

#include <gtest/gtest.h>

#include <cstddef>
#include <set>
#include <string>
#include <string_view>

namespace make24 {
namespace {

std::size_t occurrences(std::string_view text, std::string_view part) {
  std::size_t count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

TEST(CardPictures, AreDistinctSmallAndSafeToInline) {
  std::set<std::string> pictures;
  for (std::int64_t rank = 0; rank <= 14; ++rank) {
    for (const Suit suit : {Suit::spades, Suit::hearts, Suit::clubs, Suit::diamonds}) {
      pictures.insert(draw_card({rank, suit}, Faces::eleven_to_thirteen));
    }
  }
  EXPECT_EQ(pictures.size(), 15 * 4);
  for (const std::string& picture : pictures) {
    EXPECT_TRUE(picture.starts_with("<svg ") && picture.ends_with("</svg>"));
    EXPECT_TRUE(picture.contains(R"(viewBox="0 0 250 350")"));
    EXPECT_LT(picture.size(), 2500);
    for (const char* forbidden : {" id=", "style", "href", "\n", "{"}) {
      EXPECT_FALSE(picture.contains(forbidden)) << forbidden << " in " << picture;
    }
  }
}

TEST(CardPictures, HaveAsManyPipsAsTheyCount) {
  for (std::int64_t rank = 1; rank <= 10; ++rank) {
    EXPECT_EQ(occurrences(draw_card({rank, Suit::clubs}, Faces::ten), "<path"), rank);
  }
}

TEST(CardPictures, SayWhatALetterCounts) {
  EXPECT_TRUE(draw_card({12}, Faces::eleven_to_thirteen).contains(">12<"));
  EXPECT_TRUE(draw_card({12}, Faces::ten).contains(">10<"));
  EXPECT_TRUE(draw_card({12}, Faces::one).contains(">1<"));
  EXPECT_TRUE(draw_card({12}, Faces::one).contains(">Q<"));
  EXPECT_TRUE(draw_card({1}, Faces::ten).contains(">1<"));
  EXPECT_TRUE(draw_card({1000}, Faces::ten).contains(">1000<"));
  EXPECT_TRUE(draw_tile(12).contains(">12<"));
}

}  // namespace
}  // namespace make24
