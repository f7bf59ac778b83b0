#include "cli/deal_options.hpp"

#include <array>
#include <utility>

#include "cli/options.hpp"
#include "cli/rows.hpp"
#include "engine/coach/rating/difficulty.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/text/unicode.hpp"
#include "native/store/open_input.hpp"

namespace make24::cli {
namespace {

/// Reads `10-100`, or `24` for that target alone.
std::optional<TargetRange> read_range(std::string_view text) {
  const std::size_t dash = text.find('-');
  const auto from = parse_whole(text.substr(0, dash));
  const auto to = dash == std::string_view::npos ? from : parse_whole(text.substr(dash + 1));
  if (!from || !to || *from > *to || *to > max_target) return std::nullopt;
  return TargetRange{static_cast<std::int64_t>(*from), static_cast<std::int64_t>(*to)};
}

}  // namespace

DealOptions read_deal_options(const Invocation& invocation, DealOptions base) {
  base.count = invocation.whole(count_option).value_or(base.count);
  base.seed = invocation.whole(seed_option).value_or(base.seed);
  base.size = invocation.whole(size_option).value_or(base.size);
  base.highest = static_cast<std::int64_t>(invocation.whole(highest_option).value_or(base.highest));
  if (const auto level = invocation.text(level_option)) base.level = read_level(*level);
  base.impossible_share = invocation.decimal(impossible_option).value_or(base.impossible_share);
  base.rules = invocation.rules(base.rules);
  return base;
}

std::expected<DealOptions, Exit> with_tiles_and_targets(const Invocation& invocation,
                                                        DealOptions options) {
  const Option target_option = rule_option("target");
  if (invocation.has(countdown_option)) {
    const std::array deck{size_option, highest_option};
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
