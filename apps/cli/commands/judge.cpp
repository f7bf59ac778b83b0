#include "cli/rows.hpp"
#include "engine/expression/lexer.hpp"
#include "engine/expression/printer.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/solver/plain.hpp"
#include "engine/text/unicode.hpp"
#include "files/formats/text_stream.hpp"
#include "native/store/open_input.hpp"

namespace make24::cli {
namespace {

constexpr std::size_t cards_in_a_hand = 4;

/// Standard input, split at white space.
class Words {
 public:
  /// Empty at the end. A very long word is cut short, and then fails to parse as a number.
  std::string next() {
    constexpr std::size_t longest = 64;
    std::string word;
    while (word.size() < longest) {
      text_.release();
      const auto byte = text_.next_byte();
      if (!byte) break;
      word += *byte;
      if (word == trim(word)) {
        line_ = text_.position().line;
        continue;
      }
      word = std::string(trim(word));
      if (!word.empty()) break;
    }
    return word;
  }
  /// The line of the last word.
  std::size_t line() const { return line_; }
  const std::optional<TableFailure>& failure() const { return source_.failure(); }

 private:
  Source source_{open_input("-"), flush_output};
  TextStream text_{source_, read_start(source_)};
  std::size_t line_ = 1;
};

Exit run_judge(const Invocation& invocation) {
  Words words;
  const auto refuse = [&](const Message& cause) {
    return words.failure() ? report(invocation, *words.failure())
                           : invocation.fail(at_line(words.line(), cause));
  };
  const std::string first = words.next();
  const auto count = parse_whole(first);
  if (!count) {
    return refuse(
        message("The input must start with the number of hands, not “{}”.", excerpt(first)));
  }
  for (std::uint64_t hand = 1; hand <= *count; ++hand) {
    Puzzle puzzle;
    while (puzzle.cards.size() < cards_in_a_hand) {
      const std::string word = words.next();
      if (word.empty()) {
        return refuse(message("The input ends in hand {} of {}.", hand, *count));
      }
      auto card = parse_whole(word);
      if (!card && word.size() == 1) card = letter_value(word.front(), puzzle.rules.faces);
      if (!card || *card > max_card) {
        return refuse(to_message(
            Error{card ? ErrorCode::card_out_of_range : ErrorCode::not_a_card, {}, word}));
      }
      puzzle.cards.push_back(static_cast<std::int64_t>(*card));
    }
    const auto solution = first_plain_solution(puzzle);
    write_output((solution ? print_fully_bracketed(*solution) : "None") + '\n');
  }
  return Exit::yes;
}

}  // namespace

Command judge_command() {
  return {.name = "judge",
          .summary = phrase("Answer hands in the protocol of online judges"),
          .details =
              phrase("Reads a count, then that many hands of four numbers, from standard input.\n"
                     "Prints a fully bracketed solution or None for each."),
          .examples = {{"judge < hands.txt", phrase("Answer a batch")}},
          .run = run_judge};
}

}  // namespace make24::cli
