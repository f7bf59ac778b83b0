#pragma once

#include <optional>
#include <string>

#include "play/game/modes/set.hpp"
#include "present/game/game_screen.hpp"

// Sending hands to a friend, and playing those that a friend has sent.
namespace make24 {

/// After a round of practice, or at the end of a game whose hands can be sent.
bool can_challenge(const Game& game, const View& view);
ChallengeScreen challenge_screen(const Game& game, const std::string& player,
                                 std::optional<std::size_t> hands);

/// To the level that has these hands, so that its goal holds, or else to the set.
GameLink link_to_challenge(const SetResult& rival);
Message title_of_challenge(const SetResult& rival);

/// For a game with a rival: their time on each hand, and at the end the two side by side.
void dress_challenge(GameScreen& screen, const SetGame& game, const View& view);

}  // namespace make24
