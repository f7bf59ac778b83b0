#include "play/game/game.hpp"

#include <algorithm>

#include "engine/dealing/table_deal.hpp"
#include "engine/puzzle/error_message.hpp"
#include "play/game/training.hpp"

namespace make24 {
namespace {

/// More than any finite game has. An endless one drops its oldest rounds, to stay small.
constexpr std::size_t most_played = 200;

}  // namespace

Game::Game(Mode mode, Setup setup, Duration lead_in)
    : mode_(mode), setup_(std::move(setup)), lead_in_{lead_in, lead_in} {}

std::optional<Message> Game::start() {
  const auto fault = begin_round(deal_next());
  if (!fault) return std::nullopt;
  if (fault->code != ErrorCode::too_few_hands) return to_message(*fault);
  return why_no_hand(setup_.house.deal_options())
      .value_or(message("These rules have no hands of that kind."));
}

bool Game::resume(const Snapshot& snapshot) {
  Past stored = setup_.past;
  setup_.past.streak = snapshot.streak;
  setup_.past.best_score = stored.best_score = snapshot.best_score;
  setup_.input = snapshot.input;
  played_ = snapshot.played;
  if (snapshot.round_number == 0 || is_decided()) return false;
  for (const PlayedRound& earlier : snapshot.played) seen_.insert(earlier.cards);
  if (snapshot.round_number > 1) lead_in_ = {};
  snapshot_.round_number = snapshot.round_number - 1;
  if (begin_round(snapshot.hand)) return false;

  for (const auto& [before, action] : snapshot.actions) {
    pass_time(before);
    act(action);
  }
  pass_time(snapshot.idle);
  records_ = {};
  setup_.past = std::move(stored);
  return true;
}

bool Game::has(Kind kind) const { return kind != Kind::declare && kind != Kind::buzz; }

bool Game::allows(const Action& action) const {
  if (finished_ || !has(action.kind)) return false;
  if (paused_ || lead_in_.left > Duration::zero()) return action.kind == Kind::resume;
  if (action.kind == Kind::resume) return false;
  if (action.kind == Kind::pause) return !round_->is_over();
  if (action.scope() != Action::Scope::game && !round_->allows(action)) return false;
  return permits(action);
}

bool Game::permits(const Action& action) const {
  return action.kind != Kind::next || round_->is_over();
}

bool Game::act(const Action& action) {
  if (!allows(action)) return false;
  snapshot_.actions.push_back({std::exchange(snapshot_.idle, {}), action});
  if (intercept(action)) return true;

  if (action.kind == Kind::pause || action.kind == Kind::resume) {
    paused_ = action.kind == Kind::pause;
    lead_in_ = {};
  } else if (action.kind == Kind::next) {
    is_decided() ? finish() : next_round();
  } else if (action.kind == Kind::give_up) {
    end_round(Ending::gave_up);
  } else if (const auto ruling = round_->apply(action)) {
    on_answer(*ruling);
  }
  after_action();
  return true;
}

std::optional<Error> Game::set_cards(std::vector<Card> cards) {
  return begin_round(house_hand(std::move(cards), setup_.house.rules, Origin::set));
}

void Game::on_answer(const Ruling& ruling) {
  if (ruling.judgement.verdict == Verdict::correct) end_round(Ending::won);
}

void Game::pass_time(Duration time) {
  snapshot_.idle += time;
  const Duration waited = std::min(time, lead_in_.left);
  lead_in_.left -= waited;
  time -= waited;
  // Advance one deadline at a time, so that the result does not depend on the size of `time`.
  while (time > Duration::zero() && !paused_ && !finished_ && !round_->is_over()) {
    const auto limit = clock();
    const Duration step = limit ? std::clamp(limit->left, Duration::zero(), time) : time;
    round_->pass_time(step);
    time -= step;
    if (limit && step >= limit->left) on_time_up();
  }
}

void Game::finish() {
  finished_ = true;
  if (!round_->is_over()) end_round(Ending::left);
}

Hand Game::house_hand(std::vector<Card> cards, const Rules& rules, Origin origin) const {
  return {.cards = std::move(cards),
          .rules = rules,
          .origin = origin,
          .may_be_impossible = setup_.house.impossible_hands || origin == Origin::set};
}

Result<Hand> Game::draw(Pace pace, Random& random, const Drawback& drawback) const {
  DealOptions options = with_one_target(setup_.house.deal_options(), random);
  options.level = level_of(pace);
  auto cards = pace == Pace::adaptive
                   ? deal_near(setup_.past.skill.rating(), options, random, seen_, drawback)
                   : deal_hand(options, random, seen_, drawback);
  if (!cards) return std::unexpected(cards.error());
  return house_hand(std::move(*cards), options.rules, Origin::dealt);
}

Result<Hand> Game::deal_next() {
  // Each round has a generator of its own, so a snapshot need not hold one.
  Random random(Random(setup_.seed).next() + snapshot_.round_number);
  return deal(random);
}

std::optional<Error> Game::begin_round(Result<Hand> hand) {
  if (!hand) return hand.error();
  const Input input = round_ ? round_->entry().input() : setup_.input;
  auto next = Round::start(*hand, input, setup_.stop);
  if (!next) return next.error();
  if (round_ && !round_->is_over()) end_round(Ending::left);
  round_ = std::move(*next);
  seen_.insert(round_->record().puzzle.cards);
  if (played_.size() > most_played) played_.erase(played_.begin());
  snapshot_ = {snapshot_.round_number + 1, played_,          setup_.past.streak,
               setup_.past.best_score,     std::move(*hand), input};
  on_deal();
  return std::nullopt;
}

void Game::next_round() {
  if (const auto fault = begin_round(deal_next())) round_->tell({.text = to_message(*fault)});
}

void Game::end_round(Ending ending, int points, std::size_t side) {
  round_->end(ending);
  RoundRecord record = round_->record();
  record.mode = mode_;
  played_.push_back({record.puzzle.cards, ending, record.time, record.hints, points, side,
                     record.answer, record.puzzle.rules});
  if (!round_->was_played()) return;
  // Guidance costs no star, but the history records it as a hint.
  if (record.origin == Origin::guided) record.hints = std::max(record.hints, 1);
  setup_.past.rounds.push_back(record);
  if (const auto fact = skill_fact(record, setup_.house)) setup_.past.skill.learn(*fact);
  setup_.past.streak = ending == Ending::won ? setup_.past.streak + 1 : 0;
  records_.rounds.push_back(record);
  on_round_end(record);
}

void Game::record_match(int score, Duration time, std::string variant, std::vector<Showing> marks) {
  records_.matches.push_back(
      {mode_, setup_.house, setup_.date, score, time, std::move(variant), {}, std::move(marks)});
}

int Game::hands_won() const {
  return static_cast<int>(std::ranges::count(played_, Ending::won, &PlayedRound::ending));
}

std::vector<Showing> Game::marks() const {
  std::vector<Showing> all;
  for (const PlayedRound& earlier : played_) {
    if (earlier.ending != Ending::left) all.push_back(showing_of(earlier.ending, earlier.hints));
  }
  return all;
}

Duration Game::time_played() const {
  Duration total = round_ && !round_->is_over() ? round_->record().time : Duration{};
  for (const PlayedRound& earlier : played_) total += earlier.time;
  return total;
}

View Game::view() const {
  View view{.mode = mode_,
            .phase = round_->is_over() ? Phase::over : Phase::playing,
            .round_number = snapshot_.round_number,
            .round = round_->view(),
            .clock = clock(),
            .is_decided = is_decided()};
  if (finished_) view.phase = Phase::finished;
  if (paused_ && !finished_) view.phase = Phase::paused;
  if (lead_in_.left > Duration::zero() && !finished_) {
    view.phase = Phase::starting;
    view.clock = lead_in_;
  }
  show(view);
  if (view.phase == Phase::paused || view.phase == Phase::starting) view.round.reset();
  return view;
}

}  // namespace make24
