#include "present/game/game_page.hpp"

#include <algorithm>
#include <utility>

#include "engine/puzzle/error_message.hpp"
#include "play/household/history/fresh_key.hpp"
#include "present/game/challenge.hpp"
#include "present/game/cues.hpp"
#include "present/game/day.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"
#include "present/game/round_screen.hpp"
#include "present/game/solutions.hpp"
#include "present/table/table.hpp"

namespace make24 {
namespace {

std::unexpected<Message> no_game() { return std::unexpected(message("No game is being played.")); }

std::pair<std::size_t, std::size_t> moves_made(const Snapshot& snapshot) {
  return {snapshot.round_number, snapshot.actions.size()};
}

}  // namespace

GamePage::GamePage(Household& household, std::size_t most_cards, GameShelf* shelf)
    : household_(household),
      most_cards_(most_cards),
      shelf_(shelf),
      seeds_(household.environment().seed) {
  household_.before_switch([this] { leave(); });
}

GamePage::~GamePage() { household_.before_switch({}); }

Reply<GameScreen> GamePage::move(const Move& move) {
  // The move was meant for a screen that is out of date.
  if (!game_ || follow_other_tabs()) return show({});
  const View before = game_->view();
  catch_up();
  const Action action = action_of(move);
  if (!game_->act(action)) {
    save(false);
    return show(before, GameCue::refuse);
  }
  store_records();

  const View now = game_->view();
  if (action.kind == Action::Kind::switch_input && !descriptor_of(game_->mode()).always_merges) {
    Choices own = household_.choices();
    own.input = now.round->entry.input;
    household_.change(own);
  }
  if (now.round_number != before.round_number) {
    const GameLink left = link_;
    begin_round();
    if (turn_to_other_practice(left)) return show({}, GameCue::deal);
  }
  save(true);
  auto screen = show(before, cue_of(action, before, now));
  // Dealing, hinting and saving are not the player's time.
  last_tick_ = household_.environment().steady_clock();
  return screen;
}

Reply<GameScreen> GamePage::enter() {
  if (opening_) return begin({});
  const auto action = game_ ? main_action(*game_, game_->view()) : std::nullopt;
  return action ? move({action->kind}) : tick();
}

Reply<GameScreen> GamePage::tick() {
  if (!game_ || follow_other_tabs()) return show({});
  const View before = game_->view();
  catch_up();
  save(false);
  return show(before);
}

Reply<GameScreen> GamePage::set_cards(const GameCards& chosen) {
  if (!game_ || !game_->takes_cards()) return no_game();
  auto cards = read_playing_cards(chosen.cards, game_->setup().house.rules);
  if (!cards) return std::unexpected(to_message(cards.error()));
  if (cards->size() > most_cards_) {
    return std::unexpected(message("A game has at most {} cards.", most_cards_));
  }
  catch_up();
  if (const auto fault = game_->set_cards(std::move(*cards))) {
    return std::unexpected(to_message(*fault));
  }
  store_records();
  begin_round();
  save(true);
  earnings_ = {};
  last_tick_ = household_.environment().steady_clock();
  return show({}, GameCue::deal);
}

Reply<StacksScreen> GamePage::explain(const GameExplain& request) const {
  const auto shown = game_ ? shown_expressions(game_->view()) : std::vector<Expression>{};
  if (request.working >= shown.size())
    return std::unexpected(message("There are no steps to show."));
  return stacks_screen(shown[request.working]);
}

Reply<SolutionsScreen> GamePage::solutions(const Budget& budget) const {
  if (!game_) return no_game();
  const View view = game_->view();
  if (view.phase != Phase::over) return std::unexpected(message("Finish the round first."));
  return solutions_screen(*view.round, budget);
}

Reply<ChallengeScreen> GamePage::challenge(const GameChallenge& request) const {
  if (!game_ || !can_challenge(*game_, game_->view())) {
    return std::unexpected(message("Finish the round first."));
  }
  return challenge_screen(*game_, household_.player(), request.hands);
}

/// True if another tab has played on in this game, which is then taken up from there.
bool GamePage::follow_other_tabs() {
  const auto day = day_of(link_);
  if (day && !day->is_replay && !game_->view().is_decided && result_of(*day, household_)) {
    game_.reset();
    return true;
  }
  const auto saved = shelf_ != nullptr ? shelf_->find(link_) : std::nullopt;
  return saved && saved->seed == seed_ && includes(saved->link, link_) &&
         moves_made(saved->snapshot) > moves_made(game_->snapshot()) && resume(*saved);
}

void GamePage::catch_up() {
  const Duration now = household_.environment().steady_clock();
  game_->pass_time(std::max(now - std::exchange(last_tick_, now), Duration::zero()));
  store_records();
}

void GamePage::store_records() {
  Records records = game_->take_records();
  if (records.empty() || day_of(link_).value_or(Day{}).is_replay) return;
  for (RoundRecord& round : records.rounds) round.key = round_key_;
  for (MatchRecord& match : records.matches) match.key = round_key_;
  store_and_earn(std::move(records), household_, earnings_);
}

void GamePage::begin_round() {
  round_key_ = fresh_key();
  if (!game_->traits().is_free || !value_for("cards", link_.query)) return;
  // The hand from the link is over, so this becomes ordinary practice.
  if (shelf_ != nullptr) shelf_->remove(link_);
  link_ = with_value({link_.screen}, "strategy", value_for("strategy", link_.query));
}

/// After a hand from a link, resumes any half-played practice. If the house rules have changed,
/// deals anew under them. True if it switched.
bool GamePage::turn_to_other_practice(const GameLink& left) {
  if (shelf_ == nullptr || !game_->traits().is_free) return false;
  const auto waiting = value_for("cards", left.query) ? shelf_->find(link_) : std::nullopt;
  if (waiting && waiting->is_underway && shelf_->suits_the_house(*waiting)) return resume(*waiting);
  return house_ != household_.choices().house && deal(link_);
}

/// Without `has_acted`, updates only this game's own save: an idle tab must not replace another's.
void GamePage::save(bool has_acted) {
  if (shelf_ == nullptr) return;
  const View view = game_->view();
  // A finished daily game needs no save: its finale is rebuilt from the history.
  const auto day = day_of(link_);
  if (day && !day->is_replay && view.phase == Phase::finished) return shelf_->remove(link_);
  if (const auto saved = has_acted ? std::nullopt : shelf_->find(link_);
      !has_acted && (!saved || saved->seed != seed_ || !includes(saved->link, link_))) {
    return;
  }
  shelf_->put({.link = link_,
               .seed = seed_,
               .round_key = round_key_,
               .is_underway = is_underway(view),
               .snapshot = game_->snapshot()},
              house_);
}

bool GamePage::is_underway(const View& view) const {
  if (view.phase == Phase::finished) return false;
  if (day_of(link_) || game_->has_standing()) return true;
  const bool has_moved = std::ranges::any_of(game_->snapshot().actions, [](const TimedAction& one) {
    return one.action.kind != Action::Kind::pause && one.action.kind != Action::Kind::resume;
  });
  return (has_moved && view.phase != Phase::over) || plan_of(link_).value().is_homework;
}

Reply<GameScreen> GamePage::show(const std::optional<View>& before, GameCue cue) {
  if (opening_) {
    const GamePlan plan = plan_of(link_).value();
    return GameScreen{.title = plan.title,
                      .query = link_.query,
                      .part = {.land = plan.land},
                      .opening = opening_};
  }
  const auto day = day_of(link_);
  if (!game_) {
    const auto result = day ? result_of(*day, household_) : std::nullopt;
    if (!result) return no_game();
    return result_screen(*day, *result, household_);
  }
  const View view = game_->view();
  GameScreen screen = round_screen(*game_, view, look_for(household_.choices()));
  screen.query = link_.query;
  screen.cue = before ? cue_of_change(*before, view).value_or(cue) : cue;

  // Show new badges when a round or the game is over, and clear them when that phase ends.
  const auto is_at_rest = [](const View& seen) {
    return seen.phase == Phase::over || seen.phase == Phase::finished;
  };
  if (before && is_at_rest(*before) && before->phase != view.phase) earnings_.badges.clear();
  if (is_at_rest(view)) screen.badges = earnings_.badges;
  if (view.phase == Phase::finished) show_prizes(screen, earnings_);
  screen.can_challenge = can_challenge(*game_, view);

  if (game_->traits().keeps_score && !day && !view.is_decided && view.phase != Phase::finished &&
      (is_underway(view) || view.phase == Phase::paused) &&
      !plan_of(link_).value().is_single_hand) {
    screen.restart = message("Start again? This game will end without a result.");
  }
  if (day) mark_day(screen, *day, household_);
  return screen;
}

}  // namespace make24
