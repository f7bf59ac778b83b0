#include "cli/deal_options.hpp"

#include <array>
#include <utility>

#include "cli/rows.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "native/store/open_input.hpp"
#include "play/game/house_rules.hpp"

namespace make24::cli {
namespace {

/// Reads `10-100` or `-9--1`, or `24` for that number alone.
std::optional<TargetRange> read_range(std::string_view text) {
  const std::size_t dash = text.find('-', 1);
  const auto from = parse_signed(text.substr(0, dash));
  const auto to = dash == std::string_view::npos ? from : parse_signed(text.substr(dash + 1));
  if (!from || !to || *from > *to) return std::nullopt;
  return TargetRange{*from, *to};
}

std::expected<DealOptions, Exit> with_tiles_and_targets(const Invocation& invocation,
                                                        DealOptions options) {
  const Option target_option = rule_option("target");
  if (invocation.has(countdown_option)) {
    const std::array deck{size_option, lowest_option, highest_option, preset_option()};
    if (const Exit exit = refuse_together(invocation, countdown_option, deck); exit != Exit::yes) {
      invocation.tell(message("For cards under its rules, write --spare --whole --no-negatives."));
      return std::unexpected(exit);
    }
    options.tiles = true;
    options.large_tiles = invocation.whole(large_option);
    if (!invocation.has(target_option)) options.targets = countdown_targets;
  } else if (invocation.has(large_option)) {
    return std::unexpected(invocation.misuse(message("--large needs --countdown.")));
  }
  if (const auto text = invocation.text(targets_option)) {
    const Exit exit = refuse_together(invocation, targets_option, std::array{target_option});
    if (exit != Exit::yes) return std::unexpected(exit);
    options.targets = read_range(*text);
    if (!options.targets) {
      return std::unexpected(invocation.misuse(message(
          "--targets takes the lowest and the highest target, like 10-100, up to {}; not “{}”.",
          max_target, excerpt(*text))));
    }
  }
  return options;
}

}  // namespace

std::expected<DealOptions, Exit> read_deal_options(const Invocation& invocation, std::size_t count,
                                                   std::uint64_t seed) {
  const Preset* preset = find_preset(invocation.text(preset_option()).value_or(""));
  DealOptions options = preset != nullptr ? preset->house.deal_options() : DealOptions{};
  if (options.krypto) {
    const Exit exit =
        refuse_together(invocation, preset_option(),
                        std::array{lowest_option, highest_option, rule_option("faces"),
                                   rule_option("red_negative")});
    if (exit != Exit::yes) return std::unexpected(exit);
    if (invocation.has(rule_option("target"))) options.targets.reset();
  }
  if (const auto text = invocation.text(size_option)) {
    const auto sizes = read_range(*text);
    if (!sizes || std::cmp_less(sizes->from, min_cards) || std::cmp_greater(sizes->to, max_cards)) {
      return std::unexpected(invocation.misuse(
          message("--size takes a whole number from {} to {}, or a range like 3-4; not “{}”.",
                  min_cards, max_cards, excerpt(*text))));
    }
    options.size = static_cast<std::size_t>(sizes->from);
    if (sizes->to > sizes->from) options.largest_size = sizes->to;
  }
  options.count = invocation.whole(count_option).value_or(count);
  options.seed = invocation.whole(seed_option).value_or(seed);
  options.lowest = invocation.signed_whole(lowest_option).value_or(options.lowest);
  options.highest = invocation.signed_whole(highest_option).value_or(options.highest);
  if (const auto level = invocation.text(level_option)) options.level = read_level(*level);
  options.impossible_share =
      invocation.decimal(impossible_option).value_or(options.impossible_share);
  options.rules = invocation.rules(options.rules);
  if (options.highest < options.lowest) {
    return std::unexpected(invocation.misuse(message(
        "The lowest card is {}, so --highest cannot be {}.", options.lowest, options.highest)));
  }
  if (options.lowest < 0 && has_negative_suits(options.rules)) {
    return std::unexpected(invocation.misuse(
        message("With --red-negative the colour gives the sign, so --lowest cannot be below 0.")));
  }
  return with_tiles_and_targets(invocation, options);
}

Exit read_hands(const Invocation& invocation, const Option& file,
                const std::function<bool(const Puzzle&)>& take) {
  const std::string path = *invocation.text(file);
  TableOptions options = table_options(invocation);
  // Hands are excluded by their cards alone, so a missing target is no error.
  if (file.name == exclude_option.name) options.fixed_rules.emplace_back("target");
  RowReader table(open_input(path), std::move(options));
  while (const Row* row = table.next()) {
    if (!row->fault.empty()) {
      return invocation.fail(message("{}: {}", printable(path), at_line(row->line, row->fault)));
    }
    if (!take(row->puzzle)) break;
  }
  return table.failure() ? report(invocation, *table.failure()) : Exit::yes;
}

std::expected<HandSet, Exit> read_excluded(const Invocation& invocation) {
  HandSet excluded;
  if (!invocation.has(exclude_option)) return excluded;
  const Exit exit = read_hands(invocation, exclude_option, [&](const Puzzle& puzzle) {
    excluded.insert(puzzle.cards);
    return true;
  });
  if (exit != Exit::yes) return std::unexpected(exit);
  return excluded;
}

Exit refuse_together(const Invocation& invocation, const Option& option,
                     std::span<const Option> others) {
  for (const Option& other : others) {
    if (invocation.has(option) && invocation.has(other)) {
      return invocation.misuse(message("{} does not go with {}.", other.name, option.name));
    }
  }
  return Exit::yes;
}

}  // namespace make24::cli
