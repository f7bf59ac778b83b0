#include "engine/text/pattern.hpp"

#include <algorithm>
#include <cstddef>

namespace make24 {

bool Pattern::matches(std::string_view text) const {
  constexpr std::size_t longest = 300;  // Matching backtracks, so this bounds its time.
  return text.size() <= longest && fits(text, {{&whole_, 1}});
}

/// Reads up to and including the bracket that closes the group.
Pattern::Part Pattern::read_group(std::string_view& notation) {
  const auto take = [&](std::string_view sign) {
    const bool is_next = notation.starts_with(sign);
    notation.remove_prefix(is_next ? sign.size() : 0);
    return is_next;
  };
  Part group;
  group.choices.emplace_back();
  while (!notation.empty() && !take(")")) {
    std::vector<Part>& parts = group.choices.back();
    if (take("|")) {
      group.choices.emplace_back();
    } else if (take("…")) {
      parts.push_back({.first_bytes = std::bitset<256>().set(), .may_be_empty = true});
    } else if (take("(")) {
      parts.push_back(read_group(notation));
    } else if (!take(" ") && !take("\n")) {
      if (parts.empty() || parts.back().letters.empty())
        parts.emplace_back().first_bytes.set(static_cast<unsigned char>(notation.front()));
      parts.back().letters += notation.front();
      notation.remove_prefix(1);
    }
  }
  group.repeats = take("*");
  group.may_be_empty = group.is_optional = group.repeats || take("?");
  for (const std::vector<Part>& choice : group.choices) {
    group.may_be_empty |= std::ranges::all_of(choice, [&](const Part& part) {
      group.first_bytes |= part.first_bytes;
      return part.may_be_empty;
    });
  }
  return group;
}

bool Pattern::fits(std::string_view text, Rest rest) {
  const auto may_start = [text](const Part& part) {
    return !text.empty() && part.first_bytes[static_cast<unsigned char>(text.front())];
  };
  while (rest.parts.empty() || !may_start(rest.parts.front())) {
    if (rest.parts.empty() && rest.outer == nullptr) return text.empty();
    if (!rest.parts.empty() && !rest.parts.front().may_be_empty) return false;
    rest = rest.parts.empty() ? *rest.outer : Rest{rest.parts.subspan(1), rest.outer};
  }
  const Part& part = rest.parts.front();
  const Rest after{rest.parts.subspan(1), rest.outer};
  if (!part.letters.empty())
    return text.starts_with(part.letters) && fits(text.substr(part.letters.size()), after);
  for (std::size_t gap = 0; part.choices.empty() && gap <= text.size(); ++gap) {
    if (fits(text.substr(gap), after)) return true;
  }
  for (const std::vector<Part>& choice : part.choices) {
    if (!may_start(choice.front()) && !choice.front().may_be_empty) continue;
    if (fits(text, {choice, part.repeats ? &rest : &after})) return true;
  }
  return part.is_optional && fits(text, after);
}

}  // namespace make24
