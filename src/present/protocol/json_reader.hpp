#pragma once

#include <concepts>
#include <cstddef>
#include <expected>
#include <functional>
#include <limits>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <type_traits>

#include "present/protocol/fields.hpp"

namespace make24 {

/// Reads values of the protocol from parsed JSON. A key that is left out keeps the field's default.
/// An unknown key, or a value of another type or out of range, is a fault.
class JsonReader {
 public:
  /// Parses the text and hands it to `use`. Returns the first fault, or an empty message.
  static Message parse(std::string_view text, const std::function<void(const JsonReader&)>& use);

  template <class T>
  void read(T& value) const {
    if constexpr (HasFields<T>) {
      read_fields(value);
    } else if constexpr (is_a<T, std::optional>) {
      is_null() ? value.reset() : read(value.emplace());
    } else if constexpr (is_a<T, std::vector>) {
      value.resize(length());
      for (std::size_t at = 0; at < value.size(); ++at) item(at).read(value[at]);
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(choice(choices(value)));
    } else if constexpr (std::integral<T> && !std::same_as<T, bool>) {
      value = static_cast<T>(whole(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
    } else {
      read_leaf(value);
    }
  }

  /// Returns nullopt if this is no object, or has no such key.
  std::optional<JsonReader> member(std::string_view key) const;
  bool has_failed() const { return !fault_->empty(); }

 private:
  JsonReader(const nlohmann::json& json, std::string_view key, Message& fault)
      : json_(&json), key_(key), fault_(&fault) {}

  template <class T>
  void read_fields(T& structure) const {
    expect_keys(T::field_names);
    for_each_field(structure, [this](std::string_view name, auto& field) {
      if (const auto found = member(name)) found->read(field);
    });
  }

  void expect_keys(std::string_view names) const;
  bool is_null() const;
  std::size_t length() const;
  JsonReader item(std::size_t at) const;
  std::size_t choice(std::span<const std::string_view> names) const;
  std::int64_t whole(std::int64_t lowest, std::uint64_t highest) const;
  void read_leaf(bool& flag) const;
  void read_leaf(double& number) const;
  void read_leaf(std::string& text) const;
  void read_leaf(Bytes& bytes) const;
  void fail() const;

  const nlohmann::json* json_;
  std::string_view key_;  // The nearest enclosing key, for error messages.
  Message* fault_;
};

template <class T>
std::expected<T, Message> read_json(std::string_view text) {
  T value{};
  Message fault = JsonReader::parse(text, [&](const JsonReader& json) { json.read(value); });
  if (!fault.empty()) return std::unexpected(std::move(fault));
  return value;
}

}  // namespace make24
