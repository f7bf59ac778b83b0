#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"

namespace make24 {

/// A row as RapidJSON found it. nlohmann's parser, which reads everything else, takes three times
/// as long, and the tree of either library would round a long id.
struct JsonValue {
  enum class Kind : std::uint8_t { null, literal, text, list, object };

  Kind kind = Kind::null;
  std::string key;   ///< Under which its object holds it.
  std::string text;  ///< Of a literal, as it was written.
  std::vector<JsonValue> items;

  /// The member with this key, or in a list the item with this number: from 0, or from -1 for the
  /// last. Null if there is none.
  const JsonValue* find(std::string_view step) const;
};

/// Returns the fault, or an empty message.
Message parse_json(std::string_view json, JsonValue& value);

void append_json(const JsonValue& value, std::string& out);

bool starts_a_json_object(std::string_view line);

/// The steps of a path like `runs.0.text` or `runs[-1].text`.
std::vector<std::string> steps_of_path(std::string_view path);

}  // namespace make24
