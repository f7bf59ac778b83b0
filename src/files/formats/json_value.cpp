#include "files/formats/json_value.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <nlohmann/json.hpp>

#include "engine/text/unicode.hpp"
#include "files/formats/limits.hpp"
#include "files/formats/record.hpp"
#include "files/writing/json_text.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

using Kind = JsonValue::Kind;

/// Receives the parser's events. It overwrites the last row's tree, whose memory mostly fits.
class Builder {
 public:
  explicit Builder(JsonValue& root) : root_(root) {}

  bool null() { return add(Kind::null, "null"); }
  bool boolean(bool value) { return add(Kind::literal, value ? "true" : "false"); }
  bool number_integer(std::int64_t value) {
    return add(Kind::literal, fmt::format_int(value).str());
  }
  bool number_unsigned(std::uint64_t value) {
    return add(Kind::literal, fmt::format_int(value).str());
  }
  bool number_float(double /*value*/, std::string text) {
    std::ranges::replace(text, ',', '.');  // The parser writes the locale's decimal point.
    return add(Kind::literal, text);
  }
  bool string(const std::string& text) { return add(Kind::text, text); }
  static bool binary(const nlohmann::json::binary_t& /*value*/) { return false; }

  bool key(const std::string& name) {
    upcoming().key = name;
    return open_.at(depth_ - 1).size < max_columns || refuse(too_many_columns());
  }
  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool start_array(std::size_t /*size*/) { return open(Kind::list); }
  bool end_object() { return end_array(); }
  bool end_array() {
    const Open& last = open_.at(--depth_);
    last.value->items.resize(last.size);
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& token, const std::exception& /*error*/) {
    constexpr std::size_t shown = 24;
    return refuse(message("This is not valid JSON at byte {}, near “{}”.", byte,
                          printable(token.substr(token.size() - std::min(token.size(), shown)))));
  }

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

Message parse_strictly(std::string_view json, JsonValue& value) {
  Builder builder(value);
  nlohmann::json::sax_parse(json.data(), json.data() + json.size(), &builder);
  return std::move(builder.fault);
}

bool starts_with_surrogate(std::string_view text, std::string_view third_digits) {
  return text.size() >= 6 && (text.starts_with("\\ud") || text.starts_with("\\uD")) &&
         third_digits.contains(text[3]);
}

/// Python writes NaN and Infinity, and a response that was cut off may end in half a character.
/// These become null and the replacement character.
std::string with_log_faults_mended(std::string_view json) {
  std::string mended;
  bool in_string = false;
  while (!json.empty()) {
    std::size_t length = json.front() == '\\' ? 2 : 1;
    std::string_view replacement;
    if (starts_with_surrogate(json, "89abAB") &&
        starts_with_surrogate(json.substr(6), "cdefCDEF")) {
      length = 12;
    } else if (starts_with_surrogate(json, "89abcdefABCDEF")) {
      length = 6;
      replacement = "\\ufffd";
    } else if (!in_string) {
      for (const std::string_view word : {"NaN"sv, "Infinity"sv, "-Infinity"sv}) {
        if (!json.starts_with(word)) continue;
        length = word.size();
        replacement = "null";
      }
    }
    in_string ^= json.front() == '"';
    mended += replacement.empty() ? json.substr(0, length) : replacement;
    json.remove_prefix(std::min(length, json.size()));
  }
  return mended;
}

}  // namespace

Message parse_json(std::string_view json, JsonValue& value) {
  const Message fault = parse_strictly(json, value);
  return fault.empty() ? fault : parse_strictly(with_log_faults_mended(json), value);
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
