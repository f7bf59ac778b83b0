#pragma once

#include <cstddef>
#include <expected>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tables/record.hpp"
#include "tables/table.hpp"

namespace make24 {

/// Which cells of a record hold what.
struct Layout {
  std::vector<std::size_t> cards;  ///< Empty if the whole row is a hand.
  std::optional<std::size_t> target;
  std::optional<std::size_t> answer;
  std::optional<std::size_t> name;
  std::optional<std::size_t> id;
  std::vector<std::string> titles;  ///< Empty without a header.
};

/// How much a row of titles looks like a header.
struct HeaderEvidence {
  bool names_cards = false;
  std::size_t other_columns = 0;  ///< Of target, answer and name, how many it names.

  auto operator<=>(const HeaderEvidence&) const = default;
};

HeaderEvidence weigh_header(std::span<const std::string> titles, const TableOptions& options);

/// Finds the columns by their titles. One that is needed must be there, and only once.
std::expected<Layout, Message> layout_of_header(std::span<const std::string> titles,
                                                const TableOptions& options);

/// For a table with no header: finds the columns by what a row holds, if that leaves no doubt.
std::expected<Layout, Message> layout_of_content(const Record& record, const TableOptions& options);

/// The cells that hold the record's hand, going by content alone. Empty if none do.
std::vector<std::size_t> find_hand(const Record& record);

}  // namespace make24
