#include "present/table/hand_link.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "present/protocol/rules_form.hpp"

namespace make24 {
namespace {

/// For a query, in which a bare `+` would be a space.
std::string escaped(std::string_view text) {
  std::string out;
  for (const char sign : text) out += sign == '+' ? "%2B" : std::string(1, sign);
  return out;
}

}  // namespace

std::string link_to(const Puzzle& puzzle) {
  std::string link = fmt::format("#/play?cards={}", fmt::join(puzzle.cards, ","));
  for (const auto& [key, value] : unusual_rules(puzzle.rules))
    link += fmt::format("&{}={}", key, escaped(value));
  return link;
}

}  // namespace make24
