#include "present/tools/worksheet/worksheet_form.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/dealing/dealer.hpp"
#include "engine/dealing/tiles.hpp"
#include "engine/puzzle/rule_fields.hpp"
#include "play/game/house_rules.hpp"

namespace make24 {
namespace {

SheetLayout ask_layout(FormFields& fields) {
  const auto option = [](SheetLayout layout, Message label) {
    return FormChoice{std::string(sheet_layout_names.of(layout)), std::move(label)};
  };
  return *sheet_layout_names.find(
      fields.choice("layout", message_in("worksheet", "Layout"),
                    {option(SheetLayout::cards, message_in("worksheet", "Lines")),
                     option(SheetLayout::steps, message_in("worksheet", "Steps")),
                     option(SheetLayout::numbers, message_in("worksheet", "Numbers only"))}));
}

void ask_sheet(FormFields fields, bool is_dealt, WorksheetOptions& options) {
  SheetStyle& style = options.style;
  style.layout = ask_layout(fields);
  if (is_dealt) {
    options.deal.count = fields.number("count", message_in("worksheet", "Hands on a sheet"),
                                       usual_sheet_hands(style.layout), 1, max_worksheet_hands);
  }
  options.versions = fields.number("versions", message_in("worksheet", "Versions"),
                                   options.versions, 1, max_versions);
  style.paper = ask_paper(fields);
  if (style.layout != SheetLayout::numbers) {
    style.in_colour = fields.toggle("colour", message_in("worksheet", "In colour"));
  }
}

/// The name of a preset.
std::string ask_game(FormFields& fields) {
  return fields.choice("preset", message_in("worksheet", "Game"),
                       {{"classic", message_in("rules", "Classic")},
                        {"signed", message_in("rules", "Below zero")},
                        {"krypto", message("Krypto")},
                        {"make10", message_in("rules", "Make 10")}});
}

std::optional<Strategy> ask_strategy(FormFields& fields, const DealOptions& deal) {
  std::vector<FormChoice> options{{"", message_in("worksheet", "Any strategy")}};
  for (const Strategy strategy : every_strategy()) {
    if (may_work(strategy, deal))
      options.push_back({std::string(name(strategy)), to_message(strategy)});
  }
  return read_strategy(fields.choice("strategy", message_in("worksheet", "Strategy to practise"),
                                     std::move(options)));
}

std::optional<Level> ask_level(FormFields& fields) {
  return read_level(fields.choice("level", message_in("worksheet", "Level"),
                                  {{"", message_in("worksheet", "Mixed")},
                                   {"easy", message_in("level", "Easy")},
                                   {"medium", message_in("level", "Medium")},
                                   {"hard", message_in("level", "Hard")},
                                   {"expert", message_in("level", "Expert")}}));
}

std::optional<std::size_t> ask_large_tiles(FormFields& fields) {
  std::vector<FormChoice> options{{"", message_in("worksheet", "By chance")}};
  for (std::size_t count = 0; count <= most_large_tiles; ++count) {
    options.push_back({std::to_string(count), verbatim(std::to_string(count))});
  }
  const std::string count =
      fields.choice("large", message_in("worksheet", "Large tiles"), std::move(options));
  if (count.empty()) return std::nullopt;
  return std::stoul(count);
}

double ask_impossible_share(FormFields& fields) {
  std::vector<FormChoice> options{{"0", message_in("worksheet", "None")}};
  for (const std::string percent : {"10", "20", "30"}) {
    options.push_back({percent, verbatim(percent + "%")});
  }
  return std::stoi(fields.choice("impossible", message_in("worksheet", "Hands with no solution"),
                                 std::move(options))) /
         100.0;
}

void ask_deal(FormFields& fields, WorksheetOptions& options) {
  DealOptions& deal = options.deal;
  if (deal.tiles) {
    deal.large_tiles = ask_large_tiles(fields);
  } else if (has_playing_cards(deal)) {
    deal.size = fields.number("size", message_in("worksheet", "Cards in a hand"), deal.size,
                              min_cards, max_cards);
    deal.highest = fields.number("highest", message_in("worksheet", "Highest card"), deal.highest,
                                 1, max_card);
    options.strategy = ask_strategy(fields, deal);
  }
  if (!options.strategy) deal.level = ask_level(fields);
  deal.impossible_share = ask_impossible_share(fields);
}

TargetRange ask_targets(FormFields& fields, TargetRange usual) {
  const auto from = fields.number("lowest_target", message_in("worksheet", "Lowest target"),
                                  usual.from, -max_target, max_target);
  return {from, fields.number("highest_target", message_in("worksheet", "Highest target"), usual.to,
                              from, max_target)};
}

void ask_rules(FormFields fields, std::string_view source, WorksheetOptions& options) {
  constexpr TargetRange usual_targets{10, 50};
  DealOptions& deal = options.deal;
  std::vector<std::string_view> settled;
  if (deal.tiles) {
    deal.targets = ask_targets(fields, countdown_targets);
    for (const RuleField& rule : rule_fields()) {
      if (rule.get(deal.rules) != rule.get({})) settled.push_back(rule.key);
    }
  } else if (source != "own" && has_playing_cards(deal) && !options.strategy &&
             fields.toggle("targets", message_in("worksheet", "Another target for each hand"))) {
    deal.targets = ask_targets(fields, usual_targets);
  }
  if (deal.targets) settled.emplace_back("target");
  if (!has_playing_cards(deal) || deal.highest < jack) settled.emplace_back("faces");
  if (!has_playing_cards(deal) || source == "signed") settled.emplace_back("red_negative");
  // A preset keeps what it is named for.
  if (source == "signed") settled.emplace_back("no_negatives");
  if (source == "krypto") settled.emplace_back("whole_steps");
  if (source == "make10") settled.emplace_back("target");
  deal.rules = fields.rules(deal.rules, settled);
}

}  // namespace

Paper ask_paper(FormFields& fields) {
  return *paper_names.find(
      fields.choice("paper", message_in("worksheet", "Paper"),
                    {{"a4", verbatim("A4")}, {"letter", verbatim("US Letter")}}));
}

WorksheetSettings read_worksheet_form(const std::vector<FormValue>& values) {
  WorksheetSettings settings;
  auto& [form, options] = settings;
  FormFields hands(values, form.hands);
  std::string source = hands.choice("source", message_in("worksheet", "Take the hands from"),
                                    {{"deck", message_in("worksheet", "A deck")},
                                     {"countdown", message_in("sheet", "Countdown")},
                                     {"own", message_in("worksheet", "My list")}});
  form.takes_own_hands = source == "own";
  if (source == "countdown") options.deal = countdown_deal();
  if (source == "deck") source = ask_game(hands);
  if (const Preset* preset = find_preset(source)) options.deal = preset->house.deal_options();
  // The strategies on offer depend on the rules, which are asked for further down.
  if (std::vector<FormField> unshown; source == "classic") {
    options.deal.rules = FormFields(values, unshown).rules({}, {"faces"});
  }
  if (!form.takes_own_hands) ask_deal(hands, options);
  ask_rules({values, form.rules}, source, options);
  ask_sheet({values, form.sheet}, !form.takes_own_hands, options);
  return settings;
}

}  // namespace make24
