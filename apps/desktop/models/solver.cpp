#include "desktop/models/solver.hpp"

#include "desktop/models/variants.hpp"
#include "expression/grammar.hpp"
#include "puzzle/cards.hpp"
#include "puzzle/error_message.hpp"

namespace make24::desktop {
namespace {

Result<Puzzle> read(const QString& cards, const QString& target, Rules rules) {
  const auto number = read_target(target.toStdString());
  if (!number) return std::unexpected(number.error());
  rules.target = *number;
  return read_puzzle(cards.toStdString(), rules);
}

QString status_of(Outcome outcome) {
  if (outcome == Outcome::gave_up) return "gave_up";
  return outcome == Outcome::solved ? "solved" : "impossible";
}

}  // namespace

void Solver::solve(const QString& cards, const QString& target, const QVariantMap& rules) {
  background_.stop();
  QVariantMap others = rules;
  others.remove("target");
  const auto puzzle = read(cards, target, house_rules(others).value_or(HouseRules{}).rules);
  fault_ = qt(puzzle ? Message{} : to_message(puzzle.error()));
  target_ = puzzle ? QString::number(puzzle->rules.target) : "";
  progress_ = 0;
  emit progressChanged();
  show(puzzle ? "working" : "refused", {});
  if (puzzle) search(*puzzle);
}

void Solver::search(const Puzzle& puzzle) {
  background_.start(
      [this, puzzle](const std::stop_token& stop, const Background::Deliver& deliver) {
        const auto report = [&](double share) {
          deliver([this, share] {
            progress_ = share;
            emit progressChanged();
          });
        };
        const Budget budget{.threads = 0, .stop = stop, .progress = report};
        Solutions found = *make24::solve(puzzle, {.budget = budget});
        if (found.outcome == Outcome::solved) {
          deliver([this, first = found.expressions] { show("working", first); });
          Solutions all = *make24::solve(puzzle, {.all = true, .budget = budget});
          found.outcome = all.outcome;
          if (all.outcome == Outcome::solved) found.expressions = std::move(all.expressions);
        }
        deliver([this, result = std::make_shared<Solutions>(std::move(found))] {
          show(status_of(result->outcome), std::move(result->expressions));
        });
      });
}

void Solver::cancel() {
  background_.stop();
  if (status_ == "working") show("cancelled", solutions_);
}

QVariantMap Solver::solution(int index) const {
  if (index < 0 || index >= count()) return qt(std::span<const Token>());
  return qt(*read_tokens(solutions_[index]));
}

void Solver::show(const QString& status, std::vector<std::string> solutions) {
  status_ = status;
  solutions_ = std::move(solutions);
  emit changed();
}

}  // namespace make24::desktop
