#include "present/tools/contest/projector.hpp"

#include <utility>

#include "engine/dealing/hand_filter.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/random.hpp"
#include "engine/referee/referee.hpp"
#include "files/rows/hand.hpp"

namespace make24 {
namespace {

Reply<ContestForm> show_form(const ContestRequest& request, const Call& /*call*/) {
  return read_contest_form(request.values, request.can_serve).form;
}

Reply<ContestDeal> deal_hands(const ContestRequest& request, const Call& call) {
  ContestSettings settings = read_contest_form(request.values, request.can_serve);
  settings.deal.seed = request.seed;
  const bool are_own = settings.form.takes_own_hands;
  const auto hands = are_own ? read_contest_hands(request.own_hands, settings.deal.rules)
                             : deal_contest(settings.deal);
  if (!hands) return std::unexpected(hands.error());

  ContestDeal deal{.setup = setup_of(settings.form, *hands)};
  if (settings.form.takes_class) deal.setup.pupils = request.pupils;
  Random(request.seed).shuffle(std::span(deal.setup.pupils));
  for (const Puzzle& hand : *hands) {
    deal.hands.push_back(print_hand(hand));
    if (are_own && !is_solvable(hand, call.budget).value_or(true)) {
      deal.notes.push_back(
          message("{} has no solution. Saying so is the right answer.", deal.hands.back()));
    }
  }
  if (!are_own && hands->size() < settings.deal.count) {
    deal.notes.push_back(
        plural("These rules give only {} hand.", "These rules give only {} hands.", hands->size()));
  }
  return deal;
}

Reply<ContestPlan> plan_with(const ContestSetup& setup, std::size_t hand) {
  auto plan = plan_of(setup);
  if (plan && hand >= plan->hands.size()) return std::unexpected(message("This contest is over."));
  return plan;
}

Reply<ProjectorScreen> show_hand(const ProjectorRequest& request, const Call& /*call*/) {
  const auto plan = plan_with(request.setup, request.hand);
  if (!plan) return std::unexpected(plan.error());
  ProjectorScreen screen{.hand = board_hand(*plan, request.hand),
                         .is_last = request.hand + 1 == plan->hands.size(),
                         .total_ms = plan->time.count()};
  if (request.revealed) screen.reveal = reveal_of(plan->hands[request.hand]);

  std::vector<Standing> teams;
  teams.reserve(plan->teams);
  for (std::size_t team = 0; team < plan->teams; ++team) {
    teams.push_back({team, team < request.points.size() ? request.points[team] : 0.0});
  }
  for (const Standing& team : ranked(std::move(teams))) screen.teams.push_back(team_score(team));
  if (!plan->pupils.empty()) screen.members.resize(plan->teams);
  for (std::size_t at = 0; at < plan->pupils.size() && plan->teams > 0; ++at)
    screen.members[at % plan->teams].push_back(plan->pupils[at]);
  screen.winners = winners_of(screen.teams);
  return screen;
}

Reply<TableNotice> judge_answer(const CalledAnswer& called, const Call& call) {
  const auto plan = plan_with(called.setup, called.hand);
  if (!plan) return std::unexpected(plan.error());
  const Puzzle& hand = plan->hands[called.hand];
  const auto judgement = check(hand, called.answer, {.budget = call.budget});
  if (!judgement) return std::unexpected(to_message(judgement.error()));
  return TableNotice{
      .tone = judgement->verdict == Verdict::correct ? NoticeTone::right : NoticeTone::wrong,
      .text = to_message(*judgement, hand.rules)};
}

}  // namespace

void add_projector_routes(Routes& routes) {
  routes.add<ContestRequest>("projector.form", show_form);
  routes.add<ContestRequest>("projector.deal", deal_hands);
  routes.add<ProjectorRequest>("projector.show", show_hand);
  routes.add<CalledAnswer>("projector.judge", judge_answer);
}

}  // namespace make24
