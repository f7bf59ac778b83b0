#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <string>
#include <string_view>

#include "engine/text/message.hpp"

namespace make24 {

inline constexpr std::size_t most_contestant_characters = 24;

/// The name with single spaces, or why it cannot be one.
std::expected<std::string, Message> tidy_name(
    std::string_view typed, std::size_t most_characters = most_contestant_characters);

/// A key that is equal for names which differ only in spaces, case, width or Unicode form.
std::string likeness_of_name(std::string_view name);

/// A name like "Brave Panda" that `is_free` accepts. It gets a number once the plain ones run out.
std::string make_up_name(std::uint64_t seed, Language language,
                         const std::function<bool(const std::string&)>& is_free);

/// "Red team", from 0 and below `most_teams`.
Message team_name(std::size_t team);

}  // namespace make24
