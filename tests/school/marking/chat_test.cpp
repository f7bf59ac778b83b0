#include "school/marking/chat.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <functional>
#include <regex>

#include "engine/text/unicode.hpp"
#include "play/game/sets/code.hpp"
#include "school/marking/marking.hpp"

namespace make24 {
namespace {

std::string sent_by(const std::string& name, const std::string& second = "8/(3-8/3)",
                    const Rules& rules = {}) {
  const SetOfHands set{"Quiz", {{{1, 2, 3, 4}, rules}, {{3, 3, 8, 8}, rules}}};
  return result_text({set, name, {{"1*2*3*4", {}, 1}, {second, {}, 1}}}).english();
}

std::string replaced(const std::string& text, const char* pattern, const char* with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string in_full_width(std::string_view text) {
  std::string wide;
  for (const char byte : text) {
    byte > ' ' && byte < 0x7F ? append_character(byte + 0xFEE0, wide) : void(wide += byte);
  }
  return wide;
}

TEST(Chat, AResultSurvivesWhatChatProgramsDo) {
  const std::string text = sent_by("Ann");
  for (const std::string& changed :
       {text, replaced(text, "\n", " "), replaced(text, "\n", ""), replaced(text, "\n", "\r\n> "),
        replaced(text, "\\w{3}", "$&\u200B"), replaced(text, "\\w{17}", "$&-\n"),
        replaced(text, "\\w{20}", "$&=\r\n"), replaced(text, " ", "\u00A0"), ascii_lowercase(text),
        in_full_width(text), replaced(text, "M24UZ\\w+", "*_$&_*"), replaced(text, "✓", "[OK]"),
        replaced(text, "[^]*M24UZ", "M24UZ"), fmt::format("「Ann：{0}」\n- - - -\n{0}", text)}) {
    const Chat chat =
        read_chat("[10:02] Teacher: Send your make24 results!\n" + changed + "Thanks").value();
    ASSERT_EQ(chat.sets.size(), 1) << changed;
    ASSERT_EQ(chat.sets.front().results.size(), 1) << changed;
    EXPECT_EQ(chat.sets.front().results.front().name, "Ann");
    EXPECT_TRUE(chat.damaged.empty()) << changed;
  }
}

TEST(Chat, NamesEachDamagedResultWithItsLine) {
  const std::string cut = sent_by("Cy");
  const Chat chat = read_chat(fmt::format("{}\r\n{}…\r{}\nM24UZ123\n算24点成绩：丁\n",
                                          replaced(sent_by("Bo"), "\nM24.*", ""),
                                          cut.substr(0, cut.size() - 3), sent_by("Ann")))
                        .value();
  std::string found;
  for (const auto& [line, cause] : chat.damaged)
    found += fmt::format("{} {}\n", line, cause.english());
  EXPECT_EQ(
      found,
      "1 The result of “Bo” cannot be read. Its code is missing. Ask for the whole message.\n"
      "5 The result of “Cy” cannot be read. Its code is cut short or changed. Ask for it again.\n"
      "15 A result cannot be read. Its code is cut short or changed. Ask for it again.\n"
      "16 The result of “丁” cannot be read. Its code is missing. Ask for the whole message.\n");
  EXPECT_EQ(chat.sets.at(0).results.at(0).line, 14);
}

TEST(Chat, IsMarkedByItsAnswersAndRulesAndNotByWhatItClaims) {
  const std::string chat = sent_by("Ann") + sent_by("Bo", "3*8") +
                           sent_by("Cy", "8/(3-8/3)", {.whole_steps = true}) + sent_by("Ann", "");
  std::string wide = "\xFF\xFE";
  for (const char byte : replaced(chat, "✓", "")) wide += {byte, '\0'};
  for (const std::string& saved : {chat, wide}) {
    std::string scores;
    for (const Pupil& pupil : mark_class(stream_of(saved), {.penalty = false}).pupils)
      scores += fmt::format("{} {};", pupil.who.name, pupil.score);
    EXPECT_EQ(scores, "Ann 2;Bo 1;Ann 1;Cy 1;");
  }
}

TEST(Chat, PastALimitIsRefusedWhole) {
  const std::string large = sent_by("Ann") + std::string(max_chat_bytes, ' ');
  EXPECT_TRUE(mark_class(stream_of(large)).failure.value().cause.english().contains("4 MB"));
  std::string many;
  for (std::int64_t target = 0; target <= 500; ++target)
    many += sent_by("Ann", "", {.target = target});
  EXPECT_TRUE(read_chat(many).error().english().contains("more than 1000 hands"));
  std::string markers;
  for (std::size_t at = 0; at <= most_results_in_chat; ++at) markers += result_marker;
  EXPECT_TRUE(read_chat(markers).error().english().contains("more than 20000 results"));
}

TEST(Chat, ATableThatOnlySpeaksOfResultsIsATable) {
  EXPECT_FALSE(holds_results("make24 result: week 3\nname,4 6\nAnn,4*6\n"));
}

}  // namespace
}  // namespace make24
