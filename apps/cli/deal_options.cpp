#include "cli/deal_options.hpp"

#include "cli/rows.hpp"
#include "coach/difficulty.hpp"
#include "text/unicode.hpp"

namespace make24::cli {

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

Exit read_hands(const Invocation& invocation, const Option& file,
                const std::function<bool(const Puzzle&)>& take) {
  const std::string path = *invocation.text(file);
  Table table(path, table_options(invocation));
  while (const Row* row = table.next()) {
    if (!row->fault.empty()) {
      return invocation.fail(
          message("{}: {}", "{}：{}", printable(path), at_line(row->line, row->fault)));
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
      return invocation.misuse(
          message("{} does not go with {}.", "{} 不能和 {} 一起用。", other.name, option.name));
    }
  }
  return Exit::yes;
}

}  // namespace make24::cli
