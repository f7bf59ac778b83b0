#include "engine/training/trace_lines.hpp"

#include <array>
#include <vector>

#include "engine/training/numbers_left.hpp"

namespace make24 {
namespace {

/// What stands before and after a line's numbers.
struct Frame {
  std::string before;
  std::string after;
};

/// Worded once, since wording each line would take longer than the search.
const Frame& frame_of(TraceLines::Kind kind, Language language) {
  static const auto frames = [] {
    const auto left = [](const Message& line) { return with_numbers_left(line, "\n"); };
    const std::array lines{left({}),
                           message("{}, a dead end", left({})),
                           left(message("Dead end, so go back")),
                           left(message("Go on from here")),
                           left(message("Every step leads to a dead end")),
                           left(message("No other step helps either"))};
    std::vector<std::vector<Frame>> all;
    for (const Language each : languages()) {
      std::vector<Frame>& own = all.emplace_back();
      for (const Message& line : lines) {
        const std::string text = line.in(each);
        own.push_back({text.substr(0, text.find('\n')), text.substr(text.find('\n') + 1) + '\n'});
      }
    }
    return all;
  }();
  return frames[std::to_underlying(language)][std::to_underlying(kind)];
}

}  // namespace

void TraceLines::add(Kind kind, const Step& step, const Position& left) {
  append_step(step, Notation::ascii, text_);
  add(kind, left);
}

void TraceLines::add(Kind kind, const Position& left) {
  const Frame& frame = frame_of(kind, language_);
  text_ += frame.before;
  append_numbers(left, text_);
  text_ += frame.after;
  ++count_;
}

std::string TraceLines::with_answer(const std::optional<Expression>& solution) && {
  // The same in every language, so that a program can split it off.
  text_.append("Answer: ").append(solution ? print(*solution) : "none");
  return std::move(text_);
}

}  // namespace make24
