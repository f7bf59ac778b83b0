#include "game/game.hpp"

#include <algorithm>
#include <array>

#include "coach/dealer.hpp"
#include "game/modes/modes.hpp"
#include "puzzle/error_message.hpp"

namespace make24 {

using Kind = Action::Kind;

std::vector<std::int64_t> sorted_values(Puzzle puzzle) {
  std::ranges::sort(puzzle.cards);
  return std::move(puzzle.cards);
}

std::expected<std::unique_ptr<Game>, Message> Game::start(Setup setup) {
  constexpr std::array makers{make_practice, make_sprint, make_daily, make_find_all, make_duel};
  const auto make = makers.at(std::to_underlying(setup.mode));
  std::unique_ptr<Game> game = make(std::move(setup));
  const auto fault = game->begin_round(game->deal());
  if (!fault) return game;
  if (fault->code != ErrorCode::too_few_hands) return std::unexpected(to_message(*fault));
  return std::unexpected(message(
      "No hand makes {} under these rules. Try another target, more cards or more operators.",
      "在这套规则下没有牌能算出 {}。请换一个目标数，或增加牌数、运算符。",
      game->setup_.house.rules.target));
}

bool Game::allows(const Action& action) const {
  if (finished_) return false;
  if (paused_) return action.kind == Kind::resume;
  if (action.kind == Kind::resume) return false;
  if (action.kind == Kind::pause) return !round_->is_over();
  if (action.belongs_to_the_round() && !round_->allows(action)) return false;
  return permits(action);
}

bool Game::permits(const Action& action) const {
  return action.belongs_to_the_round() || (action.kind == Kind::next && round_->is_over());
}

bool Game::act(const Action& action) {
  if (!allows(action)) return false;
  if (intercept(action)) return true;

  if (action.kind == Kind::pause || action.kind == Kind::resume) {
    paused_ = action.kind == Kind::pause;
  } else if (action.kind == Kind::next) {
    next_round();
  } else if (action.kind == Kind::set_cards) {
    if (const auto fault = begin_round(Hand{action.cards, Origin::set})) {
      round_->tell({.text = to_message(*fault)});
    }
  } else if (action.kind == Kind::give_up) {
    end_round(Ending::gave_up);
  } else if (const auto ruling = round_->apply(action)) {
    on_answer(*ruling);
  }
  return true;
}

void Game::on_answer(const Ruling& ruling) {
  if (ruling.judgement.verdict == Verdict::correct) end_round(Ending::won);
}

void Game::pass_time(Duration time) {
  if (paused_ || finished_ || round_->is_over()) return;
  round_->pass_time(time);
  on_time(time);
}

void Game::finish() {
  finished_ = true;
  if (!round_->is_over()) end_round(Ending::left);
}

Result<Hand> Game::draw(std::optional<Level> level) {
  DealOptions options = setup_.house.deal_options();
  options.level = level;
  constexpr int tries_for_a_new_hand = 12;
  for (int tries = 1;; ++tries) {
    auto cards = deal_hand(options, random_);
    if (cards) {
      const bool is_new = !seen_.contains(sorted_values(puzzle_of(*cards, options.rules)));
      if (is_new || tries >= tries_for_a_new_hand) return Hand{std::move(*cards)};
    } else if (options.level) {
      options.level.reset();
    } else if (options.impossible_share > 0) {
      options.impossible_share = 0;
    } else {
      return std::unexpected(cards.error());
    }
  }
}

std::optional<Error> Game::begin_round(const Result<Hand>& hand) {
  if (!hand) return hand.error();
  auto next = Round::start(*hand, setup_.house.rules, round_ ? round_->input() : setup_.input);
  if (!next) return next.error();
  if (round_ && !round_->is_over()) end_round(Ending::left);
  round_ = std::move(*next);
  ++round_number_;
  seen_.insert(sorted_values(round_->record().puzzle));
  return std::nullopt;
}

void Game::next_round() {
  if (const auto fault = begin_round(deal())) round_->tell({.text = to_message(*fault)});
}

void Game::end_round(Ending ending) {
  round_->end(ending);
  if (!round_->was_played()) return;
  RoundRecord record = round_->record();
  record.mode = setup_.mode;
  // A duel has two players, so its rounds belong in neither's history.
  if (setup_.mode != Mode::duel) records_.rounds.push_back(record);
  on_round_end(record);
}

void Game::record_match(int score, Duration time) {
  records_.matches.push_back({setup_.mode, setup_.house, setup_.date, score, time});
}

std::vector<Action> Game::offered() const {
  std::vector<Action> actions;
  for (const Kind kind : {Kind::open, Kind::close, Kind::backspace, Kind::clear, Kind::switch_input,
                          Kind::done, Kind::retry, Kind::claim, Kind::hint, Kind::give_up,
                          Kind::next, Kind::pause, Kind::resume}) {
    actions.push_back({kind});
  }
  for (const Operator op : every_operator) actions.push_back(Action::of(op));
  for (std::size_t place = 0; place < max_cards; ++place) actions.push_back(Action::card(place));
  for (const std::size_t player : {0, 1}) actions.push_back({Kind::buzz, player});
  std::erase_if(actions, [this](const Action& action) { return !allows(action); });
  return actions;
}

View Game::view() const {
  View view{.mode = setup_.mode,
            .offered = offered(),
            .takes_cards = allows({Kind::set_cards}),
            .round_number = round_number_};
  round_->show(view);
  const bool may_be_impossible = setup_.house.impossible_hands || view.origin == Origin::set;
  if (may_be_impossible && !round_->is_over()) view.level.reset();
  show(view);

  if (finished_) {
    view.phase = Phase::finished;
  } else if (paused_) {
    view.phase = Phase::paused;
    view.places.clear();
    view.puzzle.cards.clear();
    view.entered.clear();
    view.attempt.clear();
    view.found.clear();
    view.notice = {};
  }
  return view;
}

}  // namespace make24
