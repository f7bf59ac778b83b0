#pragma once

#include <bitset>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

/// A set of short phrases, written like a regular expression: `a|b`, `(a)`, `(a)?`, `(a)*`, and `…`
/// for any text. Spaces only help whoever reads the pattern. std::regex would add a quarter to the
/// game's download.
class Pattern {
 public:
  explicit Pattern(std::string_view notation) : whole_(read_group(notation)) {}

  /// Whether the whole text, which must have no spaces, matches. A very long text never does.
  bool matches(std::string_view text) const;

 private:
  /// Literal letters, a group of choices, or, if both are empty, the gap `…`.
  struct Part {
    std::string letters;
    std::vector<std::vector<Part>> choices;
    std::bitset<256> first_bytes;  ///< The bytes that it can start with, to fail early.
    bool may_be_empty = false;
    bool is_optional = false;
    bool repeats = false;
  };
  /// What is still to be matched: these parts, and then those of the groups round them.
  struct Rest {
    std::span<const Part> parts;
    const Rest* outer = nullptr;
  };

  static Part read_group(std::string_view& notation);
  static bool fits(std::string_view text, Rest rest);

  Part whole_;
};

}  // namespace make24
