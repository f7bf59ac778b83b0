#pragma once

#include <cstddef>
#include <expected>
#include <span>
#include <string>
#include <vector>

#include "school/book/book.hpp"

// Changes to a class's list. A refused one changes nothing.
namespace make24 {

/// `Mia (12)`.
std::string numbered_label(const ListedPupil& pupil);
/// The names, with the number behind those of namesakes.
std::vector<std::string> labels_of(const SchoolClass& group);

/// Adds those who are not in the class yet, so that a longer list can be pasted over a shorter.
/// Returns how many they are.
std::expected<std::size_t, Message> add_pupils(SchoolClass& group, std::span<const PupilName> list,
                                               Occasion& occasion);
/// Adds one, even beside a namesake.
Message add_pupil(SchoolClass& group, const PupilName& pupil, Occasion& occasion);
Message rename_pupil(SchoolClass& group, ListedPupil& pupil, const PupilName& typed);
/// Their results stay with the tasks of the class that they leave, and still count as theirs.
Message move_pupil(SchoolClass& from, const std::string& key, SchoolClass& to,
                   const Occasion& occasion);
/// With all their results.
void remove_pupil(Book& book, SchoolClass& group, const std::string& key);

}  // namespace make24
