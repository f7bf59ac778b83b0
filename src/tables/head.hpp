#pragma once

#include <cstddef>
#include <expected>
#include <optional>

#include "tables/layout.hpp"

namespace make24 {

/// Looks at the first records of a table to tell its titles from its header and its rows.
class Head {
 public:
  struct Finding {
    Layout layout;
    std::size_t first_line = 0;  ///< Records before this line are not rows.
    std::size_t model_line = 0;  ///< The record that the layout comes from.
  };

  explicit Head(const TableOptions& options) : options_(options) {}

  void see(const Record& record);
  /// Whether a header or a row was seen. If so, waiting for more would keep that row unanswered.
  bool has_a_table() const { return evidence_.names_cards || first_row_line_; }
  bool has_seen_enough() const;
  /// Whether a header names the cards or some row holds a hand.
  bool has_hands() const { return evidence_.names_cards || first_hand_; }

  std::expected<Finding, Message> conclude() const;

 private:
  bool has_unknown_titles() const;
  std::expected<Layout, Message> layout_without_header() const;

  const TableOptions& options_;
  std::size_t records_ = 0;
  std::size_t cells_ = 0;
  std::size_t hands_ = 0;
  HeaderEvidence evidence_;
  std::optional<Record> header_;
  std::optional<Record> last_title_;
  std::optional<Record> first_hand_;
  std::optional<std::size_t> first_row_line_;
};

/// The record's cells with a space after each.
std::string joined(const Record& record);

}  // namespace make24
