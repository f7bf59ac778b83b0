#pragma once

#include <compare>
#include <expected>
#include <span>
#include <string>
#include <string_view>

#include "play/game/sets/set.hpp"
#include "play/game/snapshot.hpp"

// A challenge is a result that is sent to a friend, who then plays its set.
namespace make24 {

/// A wrong try is no answer, since trying was free. Nor is a win with a hint.
SetAnswer answer_in(const PlayedRound& round);

/// The latest rounds that fit in one set, and at most `most` of them. It may have no hands.
SetResult latest_result(std::span<const PlayedRound> played, std::size_t most = most_set_hands);

/// The code of a result whose player may have no name.
std::string challenge_code(SetResult result);
/// The last result in a message or a link. Its answers are judged afresh.
std::expected<SetResult, Message> find_challenge(std::string_view text);

/// More right answers are better, and of as many the quicker ones.
std::strong_ordering compare(const std::vector<SetAnswer>& one,
                             const std::vector<SetAnswer>& other);

}  // namespace make24
