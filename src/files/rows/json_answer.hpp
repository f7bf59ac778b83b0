#pragma once

#include "files/formats/record.hpp"

namespace make24 {

/// Reads the cell's text or samples from a JSON list or object: a list of texts, a conversation, a
/// message, or an API's reply round these. False if it is none of them.
bool read_json_answer(const JsonValue& value, bool join_lists, Cell& cell);

/// Whether an object is a message or a reply, rather than more keys of the row.
bool holds_text(const JsonValue& object);

}  // namespace make24
