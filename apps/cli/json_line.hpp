#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <string>
#include <string_view>

#include "files/writing/json_text.hpp"

namespace make24::cli {

/// Appends one JSON object and a line end to a string, with no tree in between:
///
///     JsonLine(out).add("cards", puzzle.cards).add("solvable", true).end();
///
/// A value is a bool, a number, text, `nullptr`, or an optional or a range of those.
class JsonLine {
 public:
  explicit JsonLine(std::string& out) : out_(out) { out_ += '{'; }

  template <class T>
  JsonLine& add(std::string_view key, const T& value) {
    start(key);
    write(value);
    return *this;
  }
  /// A value that is JSON already.
  JsonLine& add_json(std::string_view key, std::string_view json) {
    start(key);
    out_ += json;
    return *this;
  }
  /// The keys up to `close` go into an object of their own.
  JsonLine& open(std::string_view key) { return add_json(key, "{"); }
  JsonLine& close() {
    out_ += '}';
    return *this;
  }
  void end() { out_ += "}\n"; }

 private:
  void start(std::string_view key) {
    // One resize instead of three appends, which would take 5% of the time of grading.
    const std::size_t at = out_.size() + (out_.back() == '{' ? 0 : 1);
    const std::size_t size = at + key.size() + 3;
    out_.resize_and_overwrite(size, [&, old = out_.size()](char* text, std::size_t) {
      text[old] = ',';
      text[at] = text[size - 2] = '"';
      text[size - 1] = ':';
      key.copy(text + at + 1, key.size());
      return size;
    });
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::same_as<T, std::nullptr_t>) {
      out_ += "null";
    } else if constexpr (std::same_as<T, bool>) {
      out_ += value ? "true" : "false";
    } else if constexpr (std::integral<T> || std::floating_point<T>) {
      std::array<char, 32> digits;
      out_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      append_json_string(value, out_);
    } else if constexpr (std::ranges::range<T>) {
      out_ += '[';
      for (const auto& item : value) {
        if (out_.back() != '[') out_ += ',';
        write(item);
      }
      out_ += ']';
    } else if (value) {
      write(*value);
    } else {
      write(nullptr);
    }
  }

  std::string& out_;
};

}  // namespace make24::cli
