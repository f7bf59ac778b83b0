#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "play/game/view.hpp"
#include "present/table/table_screen.hpp"

namespace make24 {

using Allows = std::function<bool(const Action&)>;

Action action_of(const Move& move);

/// A button for the action, enabled if that is allowed.
Offer offer_of(const Action& action, Message label, const Allows& allows);

enum class CardLook : std::uint8_t { playing_card, numeral, tile };

/// As SVG.
std::string picture_of(const Card& card, Faces faces, CardLook look);

/// The cards, with those lit that the notice speaks of.
std::vector<TableCard> table_cards(const EntryView& entry, const Notice& notice,
                                   const Allows& allows, CardLook look = CardLook::playing_card);

TableScreen table_screen(const EntryView& entry, const Notice& notice, const Allows& allows,
                         CardLook look = CardLook::playing_card);

/// What differs from the classic game, in whole sentences.
Message rules_note(const Rules& rules);

/// Each token as people write it.
std::vector<std::string> pieces_of(std::span<const Token> tokens);

StepTile step_tile(const Step& step);

/// The expression and its steps, which follow its brackets.
WorkingScreen working_screen(const Expression& expression, Message caption = {}, Message note = {});

}  // namespace make24
