#include "present/tools/knockout/knockout_form.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/dealing/table_deal.hpp"
#include "engine/text/unicode.hpp"
#include "play/game/modes/duel.hpp"
#include "present/protocol/form_fields.hpp"
#include "school/book/class_list.hpp"
#include "school/book/pupils.hpp"
#include "school/knockout/bracket.hpp"

namespace make24 {
namespace {

Reply<TieRules> ask_tie_rules(const std::vector<FormValue>& values, KnockoutForm& form) {
  FormFields ties(values, form.ties);
  TieRules rules;
  rules.points = ties.number("points", message("Points to win a tie"), 2, 1, DuelGame::most_points);
  rules.level = ask_rising_level(ties);
  rules.house.cards =
      ties.number("cards", message_in("worksheet", "Cards in a hand"), rules.house.cards,
                  HouseRules::fewest_cards, HouseRules::most_cards);
  std::vector<FormChoice> decks;
  decks.reserve(HouseRules::highest_choices.size());
  for (const std::int64_t highest : HouseRules::highest_choices)
    decks.push_back({std::to_string(highest), verbatim(std::to_string(highest))});
  rules.house.highest = std::stoi(
      ties.choice("highest", message_in("worksheet", "Highest card"), std::move(decks), 1));
  rules.house.rules = FormFields(values, form.rules).rules({}, {"faces"});
  if (!rules.house.is_valid())
    return std::unexpected(message("The number to make is between {} and {}.",
                                   -HouseRules::highest_target, HouseRules::highest_target));
  if (const auto fault = why_no_hand(rules.house.deal_options())) return std::unexpected(*fault);
  return rules;
}

/// As the book would show them, so that namesakes are apart.
Reply<std::vector<std::string>> read_entrants(std::string_view text) {
  const auto list = read_class_list(text);
  if (!list) return std::unexpected(list.error());
  SchoolClass group;
  Occasion occasion;
  const auto added = add_pupils(group, *list, occasion);
  if (!added) return std::unexpected(added.error());
  if (*added < fewest_entrants)
    return std::unexpected(message("A knockout needs at least {} names.", fewest_entrants));
  // Where only some have a number, it tells them from a namesake who is not playing.
  std::vector<std::string> labels = labels_of(group);
  if (std::ranges::count(*list, "", &PupilName::number) == 0) return labels;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    if (!(*list)[at].number.empty()) labels[at] = numbered_label(group.pupils[at]);
  }
  return labels;
}

}  // namespace

Level TieRules::level_with(std::size_t left) const {
  return level.value_or(left == 0 ? Level::hard : left <= 2 ? Level::medium : Level::easy);
}

Reply<TieRules> read_tie_rules(const std::vector<FormValue>& values) {
  KnockoutForm unshown;
  return ask_tie_rules(values, unshown);
}

Reply<KnockoutForm> knockout_form(const KnockoutChoices& choices, const Call& call) {
  KnockoutForm form;
  const auto rules = ask_tie_rules(choices.values, form);
  auto names = read_entrants(choices.names);
  const std::string title = printable(trim(choices.title));
  form.summary = !names   ? names.error()
                 : !rules ? rules.error()
                          : find_fault_in_title(title).value_or(Message{});
  if (!names) return form;

  FormFields draw(choices.values, form.draw);
  const std::size_t most = std::min(names->size(), most_entrants);
  const std::size_t listed = names->size();
  names->resize(draw.number("entrants", message("How many from the top of the list"), most,
                            fewest_entrants, static_cast<std::int64_t>(most)));
  if (draw.choice("draw", message("Who meets whom"),
                  {{"random", message("By lot")}, {"seeded", message("Seeded, best first")}}) ==
      "random") {
    Random(choices.seed).shuffle(std::span(*names));
  }
  if (!form.summary.empty()) return form;

  const std::size_t byes = std::bit_ceil(names->size()) - names->size();
  form.summary = sentences({plural("{1} pupils play {0} tie.", "{1} pupils play {0} ties.",
                                   names->size() - 1, names->size()),
                            byes > 0 ? plural("{} has a bye.", "{} have a bye.", byes) : Message{},
                            listed > names->size() ? plural("The last {} of the list is left out.",
                                                            "The last {} of the list are left out.",
                                                            listed - names->size())
                                                   : Message{}});
  form.knockout = {.title = title.empty() ? message("Knockout").in(call.language) : title,
                   .date = choices.today,
                   .seed = choices.seed,
                   .names = std::move(*names)};
  for (const auto* part : {&form.ties, &form.rules}) {
    for (const FormField& field : *part) form.knockout->values.push_back({field.key, field.value});
  }
  return form;
}

}  // namespace make24
