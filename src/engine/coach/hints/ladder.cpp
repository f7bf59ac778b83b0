#include "engine/coach/hints/ladder.hpp"

#include <utility>

#include "engine/coach/rating/effort.hpp"
#include "engine/coach/strategies/way_by.hpp"
#include "engine/puzzle/rule_fields.hpp"

namespace make24 {

Hint hint_gave_up() {
  const Message text = message("There are too many possibilities to tell in time.");
  return {.outcome = Outcome::gave_up, .clues = {{text}}};
}

Hint hint_no_solution(const Rules& rules) {
  const Message limits = limits_of(rules);
  const Message text = limits.empty()
                           ? message("There is no way to make {} with these numbers.", rules.target)
                           : message("With {1}, there is no way to make {0} from these numbers.",
                                     rules.target, limits);
  return {.outcome = Outcome::impossible, .clues = {{text}}};
}

Result<std::optional<std::vector<Step>>> way_to_teach(const Position& dealt,
                                                      std::span<const Step> made,
                                                      const Rules& rules, const Budget& budget,
                                                      const HintOptions& options) {
  if (options.preferred) {
    if (auto way = way_by(*options.preferred, dealt, made, rules, options.suits)) return way;
  }
  Position position = dealt;
  for (const Step& step : made) position = after(position, step);
  auto effort = EffortModel(rules).effort(position, budget);
  if (!effort) return std::unexpected(effort.error());
  if (!*effort) return std::nullopt;
  return std::move((*effort)->easiest);
}

void reassure(std::vector<Clue>& clues, bool has_moved, const Rules& rules,
              const HintOptions& options) {
  if (has_moved) {
    clues.front().text = sentences({message("Good so far."), clues.front().text});
  } else if (!options.known_solvable && !options.unreachable_target) {
    clues.insert(clues.begin(), {message("Yes, {} can be made from here.", rules.target)});
  }
}

Hint with_aim(Hint hint, const Rules& rules, const HintOptions& options) {
  if (options.unreachable_target) {
    Message& first = hint.clues.front().text;
    first = sentences({message("Nobody can make {} with these numbers, so go for {}.",
                               *options.unreachable_target, rules.target),
                       first});
  }
  return hint;
}

Message out_of_reach(const Rules& rules) {
  return message("{} is out of reach from here.", rules.target);
}

Clue after_going_back(const Clue& clue) {
  return {sentences({message("Go back first."), clue.text})};
}

}  // namespace make24
