#include "marking/marking.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "puzzle/error_message.hpp"
#include "puzzle/idea.hpp"
#include "referee/referee.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

/// Stray spaces don't make another pupil, nor does the one that pads a name like `张 三`.
std::string name_key(std::string_view name) {
  std::string key;
  bool after_space = false;
  while (!name.empty()) {
    const Character next = first_character(name);
    const bool is_space = plain_form(next.code) == ' ';
    if (after_space && !is_space && next.bytes < 3) key += ' ';
    if (!is_space) key += name.substr(0, next.bytes);
    after_space = is_space;
    name.remove_prefix(next.bytes);
  }
  return key;
}

class Marker {
 public:
  explicit Marker(const MarkOptions& options) : options_(options) {}

  void mark(const Row& row) {
    if (!row.fault.empty()) return marks_.unmarked.push_back({row.line, row.fault});
    const auto [place, is_new] = places_.try_emplace(name_key(row.name), marks_.pupils.size());
    if (is_new) marks_.pupils.push_back({.name = row.name, .rank = place->second});
    Pupil& pupil = marks_.pupils[place->second];

    const auto ruling = rule_on(row.puzzle, row.answer, options_.check);
    if (!ruling) return marks_.unmarked.push_back({row.line, to_message(ruling.error()), true});
    const Judgement& judgement = ruling->judgement;
    if (judgement.verdict == Verdict::no_answer) return;

    const bool is_right = judgement.verdict == Verdict::correct;
    Message reason = is_right ? why_repeated(place->second, row, ruling->expression)
                              : to_message(judgement, row.puzzle.rules);
    if (reason.empty()) {
      ++pupil.correct;
      ++pupil.score;
      return;
    }
    ++(is_right ? pupil.repeated : pupil.wrong);
    if (options_.penalty) --pupil.score;
    pupil.misses.push_back(
        {row.line, row.puzzle, judgement.answer, judgement.verdict, std::move(reason)});
  }

  Marks ranked() && {
    std::vector<Pupil>& pupils = marks_.pupils;
    // So far, a rank is the place in the file.
    std::ranges::sort(pupils, {},
                      [](const Pupil& pupil) { return std::pair(-pupil.score, pupil.rank); });
    for (std::size_t at = 0; at < pupils.size(); ++at) {
      const bool is_tied = at > 0 && pupils[at].score == pupils[at - 1].score;
      pupils[at].rank = is_tied ? pupils[at - 1].rank : at + 1;
    }
    return std::move(marks_);
  }

 private:
  /// The pupil's place, the sorted cards, the target and the idea.
  using Key = std::tuple<std::size_t, std::vector<std::int64_t>, std::int64_t, std::string>;
  struct FirstAnswer {
    std::size_t line;
    std::optional<Expression> expression;  ///< Empty for the claim of no solution.
  };

  /// Empty if the right answer is new, and it is then remembered.
  Message why_repeated(std::size_t pupil, const Row& row,
                       const std::optional<Expression>& expression) {
    std::vector<std::int64_t> cards = row.puzzle.cards;
    std::ranges::sort(cards);
    const auto [first, is_new] = first_answers_.try_emplace(
        {pupil, std::move(cards), row.puzzle.rules.target, expression ? idea_key(*expression) : ""},
        FirstAnswer{row.line, expression});
    if (is_new) return {};
    const auto& [line, earlier] = first->second;
    if (!earlier || !expression) return message("This repeats line {}.", "和第 {} 行重复。", line);
    return message("This repeats line {}. {}", "和第 {} 行重复。{}", line,
                   why_same(*earlier, *expression));
  }

  const MarkOptions& options_;
  Marks marks_;
  std::map<std::string, std::size_t> places_;
  std::map<Key, FirstAnswer> first_answers_;
};

}  // namespace

std::expected<Marks, TableFailure> mark_class(const std::string& path, MarkOptions options) {
  options.table.with_answers = options.table.with_names = true;
  Table table(path, options.table);
  Marker marker(options);
  while (const Row* row = table.next()) {
    if (options.check.budget.stop.stop_requested()) {
      return std::unexpected(TableFailure{message("Marking was stopped.", "判卷已停止。"), true});
    }
    marker.mark(*row);
  }
  if (table.failure()) return std::unexpected(*table.failure());
  Marks marks = std::move(marker).ranked();
  if (marks.pupils.empty() && marks.unmarked.empty()) {
    return std::unexpected(
        TableFailure{message("The file has no rows to mark.", "文件里没有可判的行。")});
  }
  return marks;
}

}  // namespace make24
