#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/game/journey/map.hpp"
#include "present/game/player/prizes_screen.hpp"
#include "present/protocol/rules_form.hpp"
#include "present/table/table_screen.hpp"

namespace make24 {

inline std::span<const std::string_view> choices(Land /*any*/) { return land_names.names; }

// ---- Requests. Each gives a GameScreen, unless it says otherwise.

using LinkValues = std::vector<FormValue>;

/// Such as `#/play?cards=3,3,8,8` or `#/lesson?key=first`.
struct GameLink {
  std::string screen;  ///< That of a `ModeDescriptor`.
  LinkValues query;
  MAKE24_FIELDS(GameLink, screen, query)
};

/// "game.start": takes up the player's saved game for the link, or else begins one.
struct GameStart {
  GameLink link;
  bool is_return = false;  ///< By a reload or Back, so the screen should be just as it was left.
  MAKE24_FIELDS(GameStart, link, is_return)
};

/// "game.leave" puts the game away, and gives Nothing.
struct GameLeave {
  bool is_done = false;  ///< The player has dismissed its finale, if it has one.
  MAKE24_FIELDS(GameLeave, is_done)
};

/// "game.adopt" takes a saved game that a browser holds outside the store, and gives Nothing.
struct GameAdopt {
  std::string saved;
  MAKE24_FIELDS(GameAdopt, saved)
};

/// "game.begin" answers the opening's questions; "game.choose" changes practice's pace.
struct GameChoices {
  std::vector<FormValue> values;
  MAKE24_FIELDS(GameChoices, values)
};

/// "game.sign" puts a name to a set's result that has none.
struct GameSignature {
  std::string name;
  MAKE24_FIELDS(GameSignature, name)
};

/// "game.set_cards".
struct GameCards {
  std::string cards;
  MAKE24_FIELDS(GameCards, cards)
};

// "game.move" takes a Move. One that is no longer allowed changes nothing, and is no error.
// "game.enter" takes the default, whatever the screen. "game.tick" lets the clock catch up.
// "game.again" plays a finished game once more. "game.restart" drops an unfinished one, and goes
// back to its opening.

/// "game.explain": the two stacks for one of the screen's workings, as a StacksScreen.
struct GameExplain {
  std::size_t working = 0;
  MAKE24_FIELDS(GameExplain, working)
};

// "game.solutions" gives a SolutionsScreen.

/// "game.challenge" gives a ChallengeScreen.
struct GameChallenge {
  std::optional<std::size_t> hands;  ///< In practice, how many of the latest, if not five.
  MAKE24_FIELDS(GameChallenge, hands)
};

// ---- What a mode may add to the table.

MAKE24_ENUM(ScoreIcon, star, flame, search, clock)

struct ScorePart {
  ScoreIcon icon = ScoreIcon::star;
  std::string figure;
  Message label;   ///< The figure in words: "17 points".
  Message detail;  ///< "Best: 7", or nothing.
  MAKE24_FIELDS(ScorePart, icon, figure, label, detail)
};

MAKE24_ENUM(HandMark, won, hinted, missed, current, ahead)

struct FoundPart {
  std::vector<std::string> found;
  std::vector<std::string> missed;      ///< After giving up.
  std::optional<std::size_t> repeated;  ///< Which found answer came again.
  std::string repeat;                   ///< How it was written that time.
  MAKE24_FIELDS(FoundPart, found, missed, repeated, repeat)
};

struct DuelSide {
  Message name;
  int points = 0;
  bool answering = false;
  Offer buzzer;
  bool is_owl = false;  ///< It is `answering` for as long as it thinks.
  MAKE24_FIELDS(DuelSide, name, points, answering, buzzer, is_owl)
};

struct DuelPart {
  std::vector<DuelSide> sides;
  int points_to_win = 0;
  MAKE24_FIELDS(DuelPart, sides, points_to_win)
};

/// The interface draws whichever of these are given, and need not know the mode.
struct ModePart {
  std::optional<ScorePart> score;
  std::vector<HandMark> marks;
  Message progress;               ///< The marks or the found answers in words: "Hand 2 of 5".
  std::optional<FormField> pace;  ///< Which hands are dealt, for "game.choose".
  std::optional<FoundPart> found;
  std::optional<DuelPart> duel;
  std::optional<Land> land;  ///< The world whose look and sound the table takes.
  Message note;              ///< For the coach to say when it has nothing else.
  bool guided = false;       ///< The lit card or sign is the next to tap, and the notice says so.
  std::string skip_link;     ///< Leads past the game.
  int small_wins = 0;        ///< Each further one gets a small cheer, while play goes on.
  bool ends_abruptly =
      false;  ///< A clock may bring the result under a finger that is still playing.
  MAKE24_FIELDS(ModePart, score, marks, progress, pace, found, duel, land, note, guided, skip_link,
                small_wins, ends_abruptly)
};

// ---- The screen.

/// One picture of a worked example. Its cards are drawn as on the table, and can't be tapped.
struct ExampleFrame {
  std::vector<TableCard> cards;
  Message text;
  std::optional<StepTile> step;  ///< The one that has just been made.
  MAKE24_FIELDS(ExampleFrame, cards, text, step)
};

struct LinkOffer {
  Message label;
  std::string link;
  MAKE24_FIELDS(LinkOffer, label, link)
};

/// What comes before the first hand: questions, or a lesson's worked example.
struct GameOpening {
  Message text;
  std::vector<FormField> fields;
  std::vector<ExampleFrame> example;
  Message begin;                  ///< The button.
  std::vector<LinkOffer> others;  ///< Other games of its kind.
  MAKE24_FIELDS(GameOpening, text, fields, example, begin, others)
};

struct EarnedBadge {
  std::string key;
  Message title;
  MAKE24_FIELDS(EarnedBadge, key, title)
};

struct RoundEnding {
  bool won = false;
  Message headline;
  Message detail;              ///< The time, or the points.
  int cheer = 0;               ///< 0 for none, up to 4 for the hardest hands.
  bool has_solutions = false;  ///< Whether to offer "game.solutions".
  MAKE24_FIELDS(RoundEnding, won, headline, detail, cheer, has_solutions)
};

struct MissedHand {
  std::string cards;
  Message solution;
  std::string link;  ///< To try it again.
  MAKE24_FIELDS(MissedHand, cards, solution, link)
};

/// Each kind of win has its own picture, shower and tune.
MAKE24_ENUM(Triumph, none, lesson, level, world, record, daily, duel, owl, challenge, set)

/// One hand of a challenge, or with no cards its totals.
struct VersusRow {
  std::string cards;
  std::vector<std::string> results;  ///< The player's and the friend's; empty if it was not solved.
  std::optional<std::size_t> better;
  MAKE24_FIELDS(VersusRow, cards, results, better)
};

struct VersusTable {
  std::vector<Message> names;
  std::vector<VersusRow> hands;
  VersusRow total;
  MAKE24_FIELDS(VersusTable, names, hands, total)
};

/// The end of a game that has one.
struct GameFinale {
  Triumph triumph = Triumph::none;
  Message headline;
  std::string figure;  ///< The score, to show large; may be empty.
  Message text;
  std::optional<int> stars;  ///< Out of three.
  int cheer = 0;
  Message share;           ///< A text to share, or nothing.
  std::string share_link;  ///< To the same hands.
  std::vector<MissedHand> review;
  std::vector<ScorePart> facts;  ///< Such as the run of days.
  std::optional<VersusTable> versus;
  std::optional<LinkOffer> onward;  ///< The main action, if there is one.
  std::optional<LinkOffer> other;
  Message again;  ///< The button for "game.again", or nothing.
  /// A set's result, to send to the teacher. It is empty until "game.sign" has given a name.
  std::optional<Message> hand_in;
  bool is_onward_only = false;  ///< The result must go there, so every way out leads there.
  MAKE24_FIELDS(GameFinale, triumph, headline, figure, text, stars, cheer, share, share_link,
                review, facts, versus, onward, other, again, hand_in, is_onward_only)
};

/// `opening` and `finished` have no table. Nor have `paused`, and `starting`, in which the clock
/// counts down to the first hand. `over` is the end of a round.
MAKE24_ENUM(GamePhase, opening, starting, playing, paused, over, finished)

/// What has just happened, for a sound.
MAKE24_ENUM(GameCue, none, deal, tap, merge, undo, refuse, hint, wrong, right, win, lose, buzz,
            finale)

struct GameScreen {
  Message title;
  std::vector<FormValue> query;  ///< Of the link that names this game, for the address bar.
  GamePhase phase = GamePhase::opening;
  std::size_t round = 0;  ///< Changes when new cards are dealt.
  Message level;          ///< Of the hand, or nothing.
  ModePart part;
  std::optional<GameClock> clock;
  std::optional<GameOpening> opening;
  std::optional<TableScreen> table;
  /// The player's own steps after a wrong answer. When the round is over, theirs or a solution's.
  std::vector<WorkingScreen> workings;
  std::optional<RoundEnding> ending;
  std::optional<GameFinale> finale;
  std::vector<EarnedBadge> badges;  ///< Earned in this round.
  Message rank;                     ///< If its stars have earned a new one,
  std::vector<PrizeView> prizes;    ///< or any of these.

  std::optional<Offer> main;   ///< The one main action: Done, Try again, Next hand, Go on.
  std::vector<Offer> helpers;  ///< Hint, No solution, Give up and the like: those that apply.
  std::optional<Offer> switch_input;
  std::optional<Offer> pause;    ///< Where a clock runs. Send it also when the page is hidden.
  std::size_t cards_to_set = 0;  ///< How many "game.set_cards" expects; 0 if it is not offered.
  std::string link;              ///< To share this hand, or nothing.
  bool can_challenge = false;    ///< Whether "game.challenge" is offered.
  Message restart;               ///< If "game.restart" is offered, the question to ask first.

  GameCue cue = GameCue::none;
  std::optional<std::int64_t> tick_ms;  ///< Send "game.tick" after this long.
  MAKE24_FIELDS(GameScreen, title, query, phase, round, level, part, clock, opening, table,
                workings, ending, finale, badges, rank, prizes, main, helpers, switch_input, pause,
                cards_to_set, link, can_challenge, restart, cue, tick_ms)
};

struct ChallengeScreen {
  Message text;  ///< To send, followed by the link or, where a link would not work, by the code.
  std::string link;
  Message code;
  std::size_t hands = 0;
  std::vector<std::size_t> lengths;  ///< In practice, the numbers of hands that can be sent.
  MAKE24_FIELDS(ChallengeScreen, text, link, code, hands, lengths)
};

struct SolutionsScreen {
  Message heading;
  std::vector<WorkingScreen> solutions;  ///< A caption marks the player's own.
  MAKE24_FIELDS(SolutionsScreen, heading, solutions)
};

}  // namespace make24
