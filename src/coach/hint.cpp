#include "coach/hint.hpp"

#include "expression/printer.hpp"
#include "puzzle/rules.hpp"
#include "solver/plain.hpp"

namespace make24 {

Hint hint_for_merges(std::span<const std::vector<Fraction>> tables, const Rules& rules,
                     const Budget& /*budget*/) {
  for (std::size_t back = 0; back < tables.size(); ++back) {
    std::optional<Expression> way;
    for_each_plain_solution(tables[tables.size() - 1 - back], rules, [&](const Expression& found) {
      way = found;
      return false;
    });
    if (!way) continue;
    if (back > 0) {
      return {Outcome::impossible, back, {}, {message("Undo {}.", "撤销 {} 步。", back)}};
    }
    Hint hint{Outcome::solved, 0, {}, {message("It can be done.", "可以算出来。")}};
    if (way->is_number()) return hint;
    hint.next = way->steps().front();
    hint.messages.push_back(message("Try {}.", "试试 {}。", print(*hint.next, Notation::school)));
    return hint;
  }
  return {Outcome::impossible, 0, {}, {message("This hand has no solution.", "这手牌无解。")}};
}

Hint hint_for_entry(const Puzzle& puzzle, std::span<const Token> /*entered*/,
                    const Budget& budget) {
  const std::vector<std::vector<Fraction>> tables{to_fractions(puzzle.cards)};
  return hint_for_merges(tables, puzzle.rules, budget);
}

}  // namespace make24
