#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "engine/text/message.hpp"
#include "school/marking/roster.hpp"

namespace make24 {

/// With plain digits, commas, brackets and spaces. Tabs stay.
std::string plain_text(std::string_view text);
/// Whether it starts with a Chinese character.
bool is_han(std::string_view word);

/// The name and the number as they may be kept, or why they cannot.
std::expected<PupilName, Message> tidy_pupil(const PupilName& typed);

/// Parts `12 Mia`, `12号李明` or `Mia (12)`, and with `is_bare_too` also `Mia 12`.
PupilName split_number(std::string_view typed, bool is_bare_too);

}  // namespace make24
