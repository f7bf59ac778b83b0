#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"

namespace make24 {

/// A parsed JSON value that keeps numbers as text, since a library's tree would round a long id. It
/// is parsed with RapidJSON, because nlohmann's parser, used elsewhere, takes three times as long.
struct JsonValue {
  enum class Kind : std::uint8_t { null, literal, text, list, object };

  Kind kind = Kind::null;
  std::string key;   ///< Its key, if it is a member of an object.
  std::string text;  ///< A string's content, or a literal as it was written.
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
