#pragma once

#include "files/formats/record.hpp"

namespace make24 {

/// Fills the cell's text or samples from a JSON list or object: a list of texts, a conversation, a
/// message, or an API response that wraps one of these. False if it is none of them.
bool read_json_answer(const JsonValue& value, bool join_lists, Cell& cell);

/// Whether an object is a chat message or an API response, rather than a group of the row's fields.
bool holds_text(const JsonValue& object);

}  // namespace make24
