#include "files/formats/json_value.hpp"

#include <rapidjson/reader.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/text/unicode.hpp"
#include "files/formats/limits.hpp"
#include "files/formats/record.hpp"
#include "files/writing/json_text.hpp"

namespace make24 {
namespace {

using Kind = JsonValue::Kind;

/// Builds the tree from the parser's events. It overwrites the last row's tree to reuse its memory.
class Builder : public rapidjson::BaseReaderHandler<> {
 public:
  explicit Builder(JsonValue& root) : root_(root) {}

  // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): a handler hides the defaults.
  bool Null() { return add(Kind::null, "null"); }
  bool Bool(bool value) { return add(Kind::literal, value ? "true" : "false"); }
  /// NaN and Infinity, which Python writes, become null.
  bool RawNumber(const char* text, std::size_t size, bool /*copy*/) {
    return is_digit(text[size - 1]) ? add(Kind::literal, {text, size}) : Null();
  }
  bool String(const char* text, std::size_t size, bool /*copy*/) {
    return add(Kind::text, {text, size});
  }
  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    upcoming().key.assign(text, size);
    return open_.at(depth_ - 1).size < max_columns || refuse(too_many_columns());
  }
  bool StartObject() { return open(Kind::object); }
  bool StartArray() { return open(Kind::list); }
  bool EndObject(std::size_t size) { return EndArray(size); }
  bool EndArray(std::size_t size) {
    open_.at(--depth_).value->items.resize(size);
    return true;
  }
  // NOLINTEND(bugprone-derived-method-shadowing-base-method)

  Message fault;

 private:
  struct Open {
    JsonValue* value;
    std::size_t size;
  };

  JsonValue& upcoming() {
    if (depth_ == 0) return root_;
    const auto [parent, size] = open_.at(depth_ - 1);
    return size < parent->items.size() ? parent->items[size] : parent->items.emplace_back();
  }
  JsonValue& take(Kind kind, std::string_view text) {
    JsonValue& value = upcoming();
    if (depth_ > 0) ++open_.at(depth_ - 1).size;
    value.kind = kind;
    value.text = text;
    return value;
  }
  bool add(Kind kind, std::string_view text) {
    take(kind, text).items.clear();
    return true;
  }
  bool open(Kind kind) {
    if (depth_ == max_json_depth)
      return refuse(message("The JSON is nested more than {} deep.", max_json_depth));
    JsonValue& value = take(kind, "");
    open_.at(depth_++) = {&value, 0};
    return true;
  }
  bool refuse(Message cause) {
    fault = std::move(cause);
    return false;
  }

  JsonValue& root_;
  std::array<Open, max_json_depth> open_;
  std::size_t depth_ = 0;
};

/// Replaces each lone surrogate escape with U+FFFD. A response that was cut off may end in one.
void mend_surrogates(std::string& json) {
  const auto is_half = [&](std::size_t at, std::string_view third_digits) {
    return at + 6 <= json.size() && json.compare(at, 2, "\\u") == 0 &&
           (json[at + 2] | 0x20) == 'd' && third_digits.contains(json[at + 3]);
  };
  for (std::size_t at = json.find('\\'); at < json.size(); at = json.find('\\', at + 2)) {
    if (is_half(at, "89abAB") && is_half(at + 6, "cdefCDEF")) {
      at += 6;
    } else if (is_half(at, "89abcdefABCDEF")) {
      json.replace(at + 2, 4, "fffd");
    }
  }
}

}  // namespace

Message parse_json(std::string_view json, JsonValue& value) {
  std::string text(json);  // The parser works in place.
  mend_surrogates(text);
  Builder builder(value);
  rapidjson::InsituStringStream stream(text.data());
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNanAndInfFlag |
                             rapidjson::kParseNumbersAsStringsFlag;
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, builder);
  if (!result.IsError() || !builder.fault.empty()) return std::move(builder.fault);
  constexpr std::size_t shown = 12;
  return message(
      "This is not valid JSON at byte {}, near “{}”.", result.Offset() + 1,
      printable(json.substr(result.Offset() - std::min(result.Offset(), shown), 2 * shown)));
}

const JsonValue* JsonValue::find(std::string_view step) const {
  if (kind == Kind::object) {
    const auto member = std::ranges::find(items, step, &JsonValue::key);
    return member == items.end() ? nullptr : &*member;
  }
  std::ptrdiff_t index = 0;
  const auto [stop, error] = std::from_chars(step.data(), step.data() + step.size(), index);
  if (error != std::errc{} || stop != step.data() + step.size()) return nullptr;
  if (index < 0) index += std::ssize(items);
  return index >= 0 && index < std::ssize(items) ? items.data() + index : nullptr;
}

void append_json(const JsonValue& value, std::string& out) {
  if (value.kind == Kind::text) return append_json_string(value.text, out);
  out += value.text;
  if (value.kind < Kind::list) return;
  const bool is_object = value.kind == Kind::object;
  out += is_object ? '{' : '[';
  for (const JsonValue& item : value.items) {
    if (&item != value.items.data()) out += ',';
    if (is_object) append_json_string(item.key, out);
    if (is_object) out += ':';
    append_json(item, out);
  }
  out += is_object ? '}' : ']';
}

bool starts_a_json_object(std::string_view line) {
  line = trim(line);
  return line.starts_with('{') && trim(line.substr(1)).starts_with('"') && line.contains(':');
}

std::vector<std::string> steps_of_path(std::string_view path) {
  std::vector<std::string> steps(path.empty() ? 0 : 1);
  for (const char byte : path) {
    if (byte == '.' || byte == '[') {
      steps.emplace_back();
    } else if (byte != ']') {
      steps.back() += byte;
    }
  }
  return steps;
}

}  // namespace make24
