// Which game is on the table: a saved one, a new one, its opening, or a day's result.

#include <algorithm>
#include <utility>

#include "engine/text/unicode.hpp"
#include "play/household/history/fresh_key.hpp"
#include "present/game/day.hpp"
#include "present/game/game_page.hpp"
#include "present/game/links.hpp"
#include "present/game/mode_descriptor.hpp"

namespace make24 {

Reply<GameScreen> GamePage::start(const GameStart& request) {
  const auto link = dated(request.link, household_.today());
  if (!link) return std::unexpected(link.error());
  const auto plan = plan_of(*link);
  if (!plan) return std::unexpected(plan.error());
  leave();
  if (plan->is_homework) return open_homework(*link, true);

  auto opening = opening_of(*link, household_);
  if (!opening) return open(*link, request.is_return);
  if (opening->fields.empty()) {
    if (resume_for(*link, request.is_return)) return show({});
  } else if (const auto underway =
                 shelf_ != nullptr ? shelf_->find_underway(*link) : std::nullopt) {
    return open(underway->link, request.is_return);
  } else if (const auto day = day_of(*link); day && !day->is_replay) {
    if (const auto played = first_played(*day, household_)) return open(link_to(*played), false);
  }
  // Keep the link undated, since the opening may stay on the screen past midnight.
  link_ = request.link;
  opening_ = std::move(opening);
  return show({});
}

Reply<GameScreen> GamePage::begin(const GameChoices& answers) {
  if (!opening_) return tick();
  GameLink answered = link_;
  for (const FormField& field : opening_->fields) {
    answered =
        with_value(answered, field.key, value_for(field.key, answers.values).value_or(field.value));
  }
  const auto link = dated(answered, household_.today());
  if (!link) return std::unexpected(link.error());
  const auto plan = plan_of(*link);
  if (plan && plan->is_homework) return open_homework(*link, false);
  return day_of(*link) ? open(*link, false) : deal(*link);
}

/// A name that comes with a link may be a classmate's, so it only finds a game and begins none.
Reply<GameScreen> GamePage::open_homework(const GameLink& link, bool is_by_link) {
  const auto saved =
      shelf_ != nullptr && value_for("name", link.query) ? shelf_->find(link) : std::nullopt;
  if (saved && take_up(*saved)) return show({});
  if (!is_by_link) return deal(link);
  link_ = unanswered(link, household_);
  opening_ = opening_of(link_, household_);
  return show({});
}

/// Opens a link that has its date and all the answers to the opening's questions.
Reply<GameScreen> GamePage::open(GameLink link, bool is_return) {
  const auto day = day_of(link);
  const bool has_result = day && result_of(*day, household_);
  // No replay before the day has a result, or the player could preview the hands.
  if (day && !has_result) link = with_value(link, "replay", {});
  if (has_result && !day->is_replay && !(is_return && resume_for(link, is_return))) {
    link_ = link;
    opening_.reset();
    game_.reset();
    return show({});
  }
  return game_ || resume_for(link, is_return) ? show({}) : deal(link);
}

bool GamePage::resume_for(const GameLink& link, bool is_return) {
  const auto saved = shelf_ != nullptr ? shelf_->find(link) : std::nullopt;
  if (!saved || !shelf_->suits_the_house(*saved)) return false;
  // A daily game always resumes, so it can't be restarted by asking for another clock.
  const bool is_same = day_of(link) || (includes(saved->link, link) && includes(link, saved->link));
  if (!is_same || !take_up(*saved)) return false;
  if (is_return) return true;

  // Opening the link afresh starts a new game if the saved one is over, unless it ended today and
  // its finale is still to be dismissed.
  const View view = game_->view();
  const bool is_single_hand = plan_of(link).value().is_single_hand;
  const bool is_at_rest = view.phase == Phase::over || view.phase == Phase::finished;
  const bool is_played_out =
      is_single_hand ? is_at_rest
                     : view.phase == Phase::finished && saved->date != household_.today();
  is_played_out ? game_.reset() : bring_up_to_date(view);
  return !is_played_out;
}

/// Goes on to a hand that can be played, and follows what has been chosen in the settings since.
void GamePage::bring_up_to_date(const View& view) {
  const Choices own = household_.choices();
  const bool is_plain_practice = link_.query.empty() && game_->traits().is_free;
  const bool is_off_level = is_plain_practice && !is_underway(view) && view.round &&
                            view.round->facts.level && level_of(own.pace) &&
                            view.round->facts.level != level_of(own.pace);
  const bool is_over = view.phase == Phase::over && !view.is_decided;
  if ((is_over || is_off_level) && game_->act({Action::Kind::next})) begin_round();
  if (!descriptor_of(game_->mode()).always_merges && game_->input() != own.input) {
    game_->act({Action::Kind::switch_input});
  }
  save(true);
}

/// Without a clock to beat, whoever opens a paused game wants to go on.
bool GamePage::take_up(const SavedGame& saved) {
  if (!resume(saved)) return false;
  if (!game_->view().clock) game_->act({Action::Kind::resume});
  return true;
}

bool GamePage::resume(const SavedGame& saved) {
  auto game = make_game(saved.link, saved.seed);
  if (!game || !(*game)->resume(saved.snapshot)) return false;
  game_ = std::move(*game);
  link_ = saved.link;
  seed_ = saved.seed;
  round_key_ = saved.round_key;
  opening_.reset();
  earnings_ = {};
  last_tick_ = household_.environment().steady_clock();
  return true;
}

Reply<GameScreen> GamePage::deal(const GameLink& link) {
  // A player who came by a link has skipped the welcome question, which would have chosen merging.
  if (Choices own = household_.choices();
      !own.welcomed && !household_.history().has_played(household_.player())) {
    own.input = Input::merge;
    household_.change(own);
  }
  const std::uint64_t seed = seeds_.next();
  auto game = make_game(link, seed);
  if (!game) return std::unexpected(game.error());
  if (const auto fault = (*game)->start()) return std::unexpected(*fault);
  game_ = std::move(*game);
  link_ = link;
  seed_ = seed;
  round_key_ = fresh_key();
  opening_.reset();
  earnings_ = {};
  last_tick_ = household_.environment().steady_clock();
  save(true);
  return show({}, GameCue::deal);
}

Reply<std::unique_ptr<Game>> GamePage::make_game(const GameLink& link, std::uint64_t seed) {
  const auto plan = plan_of(link);
  if (!plan) return std::unexpected(plan.error());
  const ModeDescriptor& descriptor = *find_descriptor(link.screen);
  const Choices own = household_.choices();
  const auto day = day_of(link);
  house_ = own.house;
  Past past = household_.past();
  past.best_score =
      household_.history().best_score(household_.player(), descriptor.mode, own.house);
  return plan->make({.house = own.house,
                     .pace = own.pace,
                     .input = descriptor.always_merges ? Input::merge : own.input,
                     .seed = seed,
                     .date = day ? day->date : household_.today(),
                     .past = std::move(past),
                     .stop = household_.environment().stop});
}

Reply<GameScreen> GamePage::choose(const GameChoices& changed) {
  if (!game_ || !game_->traits().is_free) return tick();
  Choices own = household_.choices();
  for (const auto& [key, value] : changed.values) {
    const auto chosen = key == "pace" ? with_values(own, {{key, value}}) : std::nullopt;
    if (!chosen) return std::unexpected(message("That is not one of the choices."));
    own = *chosen;
  }
  if (own == household_.choices()) return tick();
  household_.change(own);
  end();
  return deal({link_.screen});
}

Reply<GameScreen> GamePage::sign(const GameSignature& given) {
  if (!game_ || !trim(value_for("name", link_.query).value_or("")).empty()) return tick();
  const GameLink link = with_value(link_, "name", given.name);
  const auto plan = plan_of(link);
  if (!plan) return std::unexpected(plan.error());
  const GameLink unsigned_link = link_;
  const bool moves = shelf_ != nullptr && plan->topic != plan_of(link_).value().topic;
  if (moves && shelf_->find(link))
    return std::unexpected(message("Somebody has begun this homework under that name here."));
  resume({.link = link, .seed = seed_, .round_key = round_key_, .snapshot = game_->snapshot()});
  save(true);
  if (moves) shelf_->remove(unsigned_link);
  return show({});
}

Reply<GameScreen> GamePage::again() {
  if (opening_ || (game_ && game_->view().phase != Phase::finished)) return tick();
  if (!day_of(link_)) return game_ ? deal(link_) : tick();
  const GameLink replay = with_value(link_, "replay", "1");
  if (game_) return deal(replay);
  // A stored result lacks the opening's answers, so go through the opening again.
  if (shelf_ != nullptr) shelf_->remove(replay);
  return start({replay});
}

Reply<GameScreen> GamePage::restart() {
  if (!game_ || day_of(link_)) return tick();
  end();
  return start({unanswered(link_, household_)});
}

/// A round in which the player has acted still counts.
void GamePage::end() {
  catch_up();
  game_->finish();
  store_records();
  game_.reset();
  if (shelf_ != nullptr) shelf_->remove(link_);
}

void GamePage::leave(const GameLeave& request) {
  if (game_ && shelf_ == nullptr) end();
  if (game_ && !follow_other_tabs()) {
    catch_up();
    if (game_->view().clock) game_->act({Action::Kind::pause});
    save(false);
  }
  if (game_ && request.is_done && game_->view().phase == Phase::finished &&
      !plan_of(link_).value().is_homework)
    shelf_->remove(link_);
  game_.reset();
  opening_.reset();
  link_ = {};
}

}  // namespace make24
