#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

/// Who a row says that its answers are from. Any part may be blank.
struct PupilName {
  std::string name;
  std::string class_name;
  std::string number;

  bool operator==(const PupilName&) const = default;
};

/// Identifies pupils by name, class and number. A row with a blank class or number can still match.
class Roster {
 public:
  /// The pupil's place in the list, to which they are added if they are new.
  std::size_t place_of(const PupilName& pupil);
  /// Adds a new pupil without looking for a match.
  std::size_t add(const PupilName& pupil);
  const std::vector<PupilName>& pupils() const { return pupils_; }

 private:
  std::vector<PupilName> pupils_;
  std::map<std::string, std::size_t> by_all_parts_;
  std::map<std::string, std::optional<std::size_t>> by_name_;  // Empty if several share it.
  std::size_t latest_ = 0;
};

/// Folded, without the brackets and the unit that may or may not be written: `三（1）班` is `三1`.
std::string label_key(std::string_view label);
/// The same, for a number that a spreadsheet may have turned from `07` into `7` or `7.0`.
std::string number_key(std::string_view number);

/// Whether a name cell is only dashes, a ditto mark or the like. A word like `Pass` may be a name.
bool names_nobody(std::string_view text);

}  // namespace make24
