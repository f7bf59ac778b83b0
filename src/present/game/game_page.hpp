#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/game/game.hpp"
#include "present/game/earnings.hpp"
#include "present/game/game_shelf.hpp"
#include "present/protocol/routes.hpp"
#include "present/table/stacks.hpp"

namespace make24 {

/// A game joined to the household's clock, choices and history. Each round is stored as it ends.
/// game_screen.hpp says what each request does; a refused one changes nothing.
class GamePage {
 public:
  /// `most_cards` is for a hand that the player sets. With a shelf, the game is saved there after
  /// each move; without one, leaving ends it.
  GamePage(Household& household, std::size_t most_cards, GameShelf* shelf = nullptr);
  GamePage(const GamePage&) = delete;
  GamePage& operator=(const GamePage&) = delete;
  ~GamePage();

  // game_page_opening.cpp: which game is on the table.
  Reply<GameScreen> start(const GameStart& request);
  Reply<GameScreen> begin(const GameChoices& answers);
  Reply<GameScreen> choose(const GameChoices& changed);
  Reply<GameScreen> sign(const GameSignature& given);
  Reply<GameScreen> again();
  Reply<GameScreen> restart();
  void leave(const GameLeave& request = {});

  // game_page.cpp: playing it.
  Reply<GameScreen> move(const Move& move);
  Reply<GameScreen> enter();
  Reply<GameScreen> tick();
  Reply<GameScreen> set_cards(const GameCards& chosen);
  Reply<StacksScreen> explain(const GameExplain& request) const;
  Reply<SolutionsScreen> solutions(const Budget& budget) const;
  Reply<ChallengeScreen> challenge(const GameChallenge& request) const;

 private:
  Reply<GameScreen> open(GameLink link, bool is_return);
  Reply<GameScreen> open_homework(const GameLink& link, bool is_by_link);
  bool resume(const SavedGame& saved);
  bool take_up(const SavedGame& saved);
  bool resume_for(const GameLink& link, bool is_return);
  void bring_up_to_date(const View& view);
  Reply<GameScreen> deal(const GameLink& link);
  Reply<std::unique_ptr<Game>> make_game(const GameLink& link, std::uint64_t seed);
  void end();

  bool follow_other_tabs();
  void catch_up();
  void store_records();
  void begin_round();
  bool turn_to_other_practice(const GameLink& left);
  void save(bool has_acted);
  bool is_underway(const View& view) const;
  /// `before` is the view that the player last saw.
  Reply<GameScreen> show(const std::optional<View>& before, GameCue cue = GameCue::none);

  Household& household_;
  std::size_t most_cards_;
  GameShelf* shelf_;
  Random seeds_;
  GameLink link_;
  std::uint64_t seed_ = 0;
  HouseRules house_;  ///< The player's when the game was opened. Another tab may change them.
  std::string round_key_;
  /// If there is neither an opening nor a game, the page shows the result of the link's day.
  std::optional<GameOpening> opening_;
  std::unique_ptr<Game> game_;
  Duration last_tick_{};
  Earnings earnings_;  ///< Since the round began, or the last one ended.
};

}  // namespace make24
