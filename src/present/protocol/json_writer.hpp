#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "present/protocol/fields.hpp"

namespace make24 {

/// Writes values of the protocol as JSON, with their messages in one language.
class JsonWriter {
 public:
  explicit JsonWriter(Language language) : language_(language) {}

  template <class T>
  void write(const T& value) {
    if constexpr (HasFields<T>) {
      open('{');
      write_fields(value);
      close('}');
    } else if constexpr (is_a<T, std::optional>) {
      value ? write(*value) : write_raw("null");
    } else if constexpr (is_a<T, std::vector>) {
      open('[');
      for (const typename T::value_type& item : value) write(item);
      close(']');
    } else if constexpr (std::is_enum_v<T>) {
      write_leaf(choices(value)[std::to_underlying(value)]);
    } else if constexpr (std::same_as<T, bool>) {
      write_raw(value ? "true" : "false");
    } else if constexpr (std::integral<T>) {
      write_leaf(static_cast<std::int64_t>(value));
    } else {
      write_leaf(value);
    }
  }

  /// JSON that is written already.
  void write_raw(std::string_view json);
  void open(char bracket);
  void key(std::string_view name);
  void close(char bracket);

  std::string take() { return std::move(out_); }

 private:
  void write_fields(const auto& structure) {
    for_each_field(structure, [this](std::string_view name, const auto& field) {
      key(name);
      write(field);
    });
  }

  void write_leaf(std::int64_t number);
  void write_leaf(double number);
  void write_leaf(std::string_view text);
  void write_leaf(const Message& text);
  void write_leaf(const Bytes& bytes);
  void separate();

  Language language_;
  std::string out_;
};

std::string write_json(const auto& value, Language language = Language::english) {
  JsonWriter writer(language);
  writer.write(value);
  return writer.take();
}

}  // namespace make24
