#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "school/book/book.hpp"

namespace make24 {

/// Places in the class's list.
struct NameMatch {
  std::optional<std::size_t> sure;
  /// If nobody is sure, these are for the teacher to choose from.
  std::vector<std::size_t> likely;
  bool is_a_listed_name = false;  ///< The doubt is about namesakes or a number.
};

/// Tells whose a result is. Only the whole name, or one that the teacher has explained, is sure.
class NameMatcher {
 public:
  explicit NameMatcher(const SchoolClass& group);

  NameMatch match(const PupilName& given) const;

 private:
  struct Spelling {
    std::string name;
    std::string number;
    std::set<std::string> words;  ///< Without accents or punctuation.
    std::vector<std::string> aliases;
  };

  static Spelling spelling_of(const std::string& name, const std::string& number);
  std::vector<std::size_t> places_where(const auto& holds) const;

  std::vector<Spelling> pupils_;
};

}  // namespace make24
