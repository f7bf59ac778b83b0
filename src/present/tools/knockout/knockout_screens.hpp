#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "present/tools/contest/board.hpp"
#include "present/tools/contest/setup.hpp"

namespace make24 {

struct TieOutcome {
  std::size_t tie = 0;
  std::size_t winner = 0;  ///< The side.
  /// Of both sides, or empty if the teacher only named the winner.
  std::vector<std::uint8_t> points;
  MAKE24_FIELDS(TieOutcome, tie, winner, points)
};

/// A tie in which the pupils call out their answers.
struct CalledTie {
  std::size_t tie = 0;
  std::uint8_t first = 0;
  std::uint8_t second = 0;
  bool is_revealed = false;
  MAKE24_FIELDS(CalledTie, tie, first, second, is_revealed)
};

/// All of a knockout. The page keeps it in the store, so later releases must be able to read it.
struct Knockout {
  std::string title;
  std::string date;
  std::uint32_t seed = 0;
  std::vector<std::string> names;  ///< By seed.
  std::vector<FormValue> values;   ///< Of the form, all spelled out.
  std::vector<TieOutcome> outcomes;
  std::optional<CalledTie> called;
  std::vector<std::string> hands;  ///< Those that were called, so that none comes twice.
  MAKE24_FIELDS(Knockout, title, date, seed, names, values, outcomes, called, hands)
};

/// "knockout.form".
struct KnockoutChoices {
  std::string title;
  std::string names;  ///< A list, best first.
  std::vector<FormValue> values;
  std::string today;
  std::uint32_t seed = 0;
  MAKE24_FIELDS(KnockoutChoices, title, names, values, today, seed)
};

struct KnockoutForm {
  std::vector<FormField> draw;
  std::vector<FormField> ties;
  std::vector<FormField> rules;
  std::optional<Knockout> knockout;  ///< Empty if it cannot begin like this.
  Message summary;                   ///< Or the reason.
  MAKE24_FIELDS(KnockoutForm, draw, ties, rules, knockout, summary)
};

MAKE24_ENUM(KnockoutOrder, look, decide, take_back, report, call, give_point, take_point, reveal,
            next_hand, put_away)

/// "knockout.show". An order that no longer applies changes nothing.
struct KnockoutRequest {
  Knockout knockout;
  KnockoutOrder order = KnockoutOrder::look;
  std::size_t tie = 0;
  std::size_t side = 0;
  std::vector<FormValue> report;  ///< The query of the link by which a duel comes back.
  MAKE24_FIELDS(KnockoutRequest, knockout, order, tie, side, report)
};

struct BracketSide {
  std::string name;  ///< Empty if it is not known yet, or there is a bye.
  std::size_t seed = 0;
  std::string points;
  MAKE24_FIELDS(BracketSide, name, seed, points)
};

struct BracketTie {
  Message round;
  std::vector<BracketSide> sides;
  std::optional<std::size_t> winner;  ///< The side.
  bool is_bye = false;
  bool is_ready = false;
  std::vector<FormValue> duel;  ///< The query of its duel's link, if it is ready.
  Message taking_back;          ///< If it has an outcome, what would be lost with it.
  MAKE24_FIELDS(BracketTie, round, sides, winner, is_bye, is_ready, duel, taking_back)
};

struct BracketColumn {
  Message round;
  std::vector<std::size_t> ties;
  MAKE24_FIELDS(BracketColumn, round, ties)
};

/// At most eight names and where they lead, which is what the back row can read.
struct BracketPage {
  Message title;
  std::vector<BracketColumn> columns;
  MAKE24_FIELDS(BracketPage, title, columns)
};

struct CalledScreen {
  BoardHand hand;
  std::optional<BoardReveal> reveal;
  std::vector<BoardScore> sides;
  std::optional<std::size_t> winner;  ///< The side that has enough points.
  ContestSetup setup;                 ///< For "projector.judge".
  MAKE24_FIELDS(CalledScreen, hand, reveal, sides, winner, setup)
};

struct KnockoutScreen {
  Knockout knockout;  ///< After the order.
  std::vector<BracketTie> ties;
  std::vector<BracketPage> pages;
  std::size_t page = 0;  ///< The one with the next tie.
  std::optional<std::size_t> next;
  Message goal;
  std::optional<CalledScreen> called;
  Message champion;
  std::vector<BoardScore> podium;
  MAKE24_FIELDS(KnockoutScreen, knockout, ties, pages, page, next, goal, called, champion, podium)
};

/// "knockout.certificates".
struct CertificateRequest {
  Knockout knockout;
  std::vector<FormValue> values;
  MAKE24_FIELDS(CertificateRequest, knockout, values)
};

struct CertificateScreen {
  std::vector<FormField> fields;
  std::vector<std::string> pages;
  std::string paper;  ///< As CSS names it.
  MAKE24_FIELDS(CertificateScreen, fields, pages, paper)
};

}  // namespace make24
