#include "present/tools/knockout/knockout_page.hpp"

#include <algorithm>
#include <utility>

#include "draw/pages/certificate.hpp"
#include "present/protocol/form_fields.hpp"
#include "present/tools/knockout/umpire.hpp"
#include "present/tools/worksheet/worksheet_form.hpp"

namespace make24 {
namespace {

constexpr std::size_t rounds_on_a_page = 3;
constexpr std::size_t ties_on_a_page = 4;

std::vector<FormValue> duel_of(const Umpire& umpire, std::size_t tie, const BracketTie& shown) {
  const TieRules& rules = umpire.rules();
  std::vector<FormValue> query{{"tie", umpire.key_of(tie)},
                               {"first", shown.sides[0].name},
                               {"second", shown.sides[1].name},
                               {"points", std::to_string(rules.points)},
                               {"pace", std::string(name(umpire.level_of(tie)))},
                               {"cards", std::to_string(rules.house.cards)},
                               {"highest", std::to_string(rules.house.highest)}};
  for (FormValue& rule : unusual_rules(rules.house.rules)) query.push_back(std::move(rule));
  return query;
}

Message taking_back(const Umpire& umpire, std::size_t tie, const std::string& winner) {
  Umpire after = umpire;
  after.obey({.order = KnockoutOrder::take_back, .tie = tie});
  const std::size_t later =
      umpire.knockout().outcomes.size() - after.knockout().outcomes.size() - 1;
  return sentences({message("The win of {} will be taken back.", winner),
                    later > 0 ? plural("So will {} later tie that follows from it.",
                                       "So will {} later ties that follow from it.", later)
                              : Message{}});
}

BracketTie bracket_tie(const Umpire& umpire, std::size_t index) {
  const Tie& tie = umpire.bracket().ties()[index];
  const Knockout& knockout = umpire.knockout();
  const auto outcome = std::ranges::find(knockout.outcomes, index, &TieOutcome::tie);
  const bool is_played = outcome != knockout.outcomes.end();
  BracketTie shown{.round = umpire.bracket().name_of(tie.round),
                   .is_bye = tie.is_bye,
                   .is_ready = tie.is_ready()};
  for (const std::optional<std::size_t> entrant : tie.sides) {
    const std::size_t side = shown.sides.size();
    shown.sides.push_back(entrant ? BracketSide{knockout.names[*entrant], *entrant + 1}
                                  : BracketSide{});
    if (entrant && entrant == tie.winner) shown.winner = side;
    if (is_played && side < outcome->points.size())
      shown.sides.back().points = std::to_string(outcome->points[side]);
  }
  if (tie.is_ready()) shown.duel = duel_of(umpire, index, shown);
  if (is_played) shown.taking_back = taking_back(umpire, index, shown.sides[outcome->winner].name);
  return shown;
}

/// Each early round has pages of its own, and the last three share one.
std::vector<BracketPage> pages_of(const Bracket& bracket) {
  std::vector<BracketPage> pages;
  const std::size_t last_start = bracket.rounds() - std::min(bracket.rounds(), rounds_on_a_page);
  for (std::size_t start = 0; start <= last_start; ++start) {
    const std::size_t ties = bracket.first_of(start + 1) - bracket.first_of(start);
    const std::size_t width = std::min(ties, ties_on_a_page);
    const std::size_t earlier = pages.size();
    for (std::size_t first = 0; first < ties; first += width) {
      const auto own = std::span(bracket.ties()).subspan(bracket.first_of(start) + first, width);
      if (std::ranges::all_of(own, &Tie::is_bye)) continue;
      BracketPage& page = pages.emplace_back();
      // A page of an early round shows only where its winners go next.
      const std::size_t columns = start == last_start ? bracket.rounds() - start : 2;
      for (std::size_t step = 0; step < columns; ++step) {
        page.columns.push_back({bracket.name_of(start + step)});
        for (std::size_t at = 0; at < width >> step; ++at)
          page.columns.back().ties.push_back(bracket.first_of(start + step) + (first >> step) + at);
      }
    }
    for (std::size_t at = earlier; at < pages.size(); ++at) {
      pages[at].title = pages.size() - earlier == 1
                            ? bracket.name_of(start)
                            : message("{}, part {} of {}", bracket.name_of(start), at - earlier + 1,
                                      pages.size() - earlier);
    }
  }
  return pages;
}

CalledScreen called_screen(const Umpire& umpire, const CalledTie& called, const BracketTie& tie) {
  const Puzzle hand = umpire.hand();
  CalledScreen screen{.hand = board_hand({.hands = {hand}}, 0),
                      .sides = {{.who = 0,
                                 .name = verbatim(tie.sides[0].name),
                                 .team = 0,
                                 .score = static_cast<double>(called.first)},
                                {.who = 1,
                                 .name = verbatim(tie.sides[1].name),
                                 .team = 1,
                                 .score = static_cast<double>(called.second)}},
                      .winner = umpire.called_winner(),
                      .setup = {unusual_rules(hand.rules), umpire.knockout().hands.back()}};
  screen.hand.number = umpire.knockout().hands.size();
  screen.hand.progress = tie.round;
  if (called.is_revealed) screen.reveal = reveal_of(hand);
  return screen;
}

/// The entrants who are out or have won, with their places, best first.
std::vector<std::pair<std::size_t, std::size_t>> places_in(const Umpire& umpire) {
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (std::size_t entrant = 0; entrant < umpire.knockout().names.size(); ++entrant) {
    if (const auto place = umpire.bracket().place_of(entrant)) places.emplace_back(*place, entrant);
  }
  std::ranges::sort(places);
  return places;
}

Reply<KnockoutScreen> show_knockout(const KnockoutRequest& request, const Call& /*call*/) {
  auto umpire = Umpire::of(request.knockout);
  if (!umpire) return std::unexpected(umpire.error());
  umpire->obey(request);
  const Bracket& bracket = umpire->bracket();
  const Knockout& knockout = umpire->knockout();
  KnockoutScreen screen{.knockout = knockout,
                        .pages = pages_of(bracket),
                        .next = bracket.next_tie(),
                        .goal = plural("{} point wins.", "{} points win.", umpire->rules().points)};
  for (std::size_t tie = 0; tie < bracket.ties().size(); ++tie)
    screen.ties.push_back(bracket_tie(*umpire, tie));
  const auto page = std::ranges::find_if(screen.pages, [&](const BracketPage& one) {
    return std::ranges::count(one.columns.front().ties, screen.next) > 0;
  });
  screen.page =
      std::min(static_cast<std::size_t>(page - screen.pages.begin()), screen.pages.size() - 1);
  if (const auto& called = knockout.called)
    screen.called = called_screen(*umpire, *called, screen.ties[called->tie]);
  if (const auto champion = bracket.champion()) {
    screen.champion = message("{} is the champion!", knockout.names[*champion]);
    for (const auto& [place, entrant] : places_in(*umpire)) {
      if (place <= 3) screen.podium.push_back({entrant, place, verbatim(knockout.names[entrant])});
    }
  }
  return screen;
}

Reply<CertificateScreen> show_certificates(const CertificateRequest& request, const Call& call) {
  const auto umpire = Umpire::of(request.knockout);
  if (!umpire) return std::unexpected(umpire.error());
  const Knockout& knockout = umpire->knockout();
  CertificateScreen screen;
  FormFields fields(request.values, screen.fields);
  std::vector<FormChoice> takers{{"3", message("The first three places")}};
  if (knockout.names.size() > 8) takers.push_back({"5", message("The best eight")});
  if (knockout.names.size() > 4) takers.push_back({"64", message("Everyone")});
  const std::size_t last_place =
      std::stoul(fields.choice("takers", message("Certificates for"), takers));
  const Paper paper = ask_paper(fields);
  screen.paper = std::string(paper_names.of(paper)) + " landscape";
  for (const auto& [place, entrant] : places_in(*umpire)) {
    if (place > last_place) break;
    screen.pages.push_back(draw_certificate(
        {knockout.names[entrant], knockout.title, knockout.date, place, knockout.names.size()},
        paper, call.language));
  }
  return screen;
}

}  // namespace

void add_knockout_routes(Routes& routes) {
  routes.add<KnockoutChoices>("knockout.form", knockout_form);
  routes.add<KnockoutRequest>("knockout.show", show_knockout);
  routes.add<CertificateRequest>("knockout.certificates", show_certificates);
}

}  // namespace make24
