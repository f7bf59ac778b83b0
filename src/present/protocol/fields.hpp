#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"

// Requests and screens are plain structures that name their fields. Their JSON and their TypeScript
// both follow from that, so the two sides of the protocol cannot drift apart.
//
// A field is a bool, a number, a string, a Message (sent in the request's language), Bytes, an
// enum, another such structure, or an optional or a vector of these.

/// Stands last in a structure: `MAKE24_FIELDS(Point, x, y)`.
#define MAKE24_FIELDS(Type, ...)                                        \
  [[maybe_unused]] static constexpr std::string_view type_name = #Type; \
  static constexpr const char* field_names = #__VA_ARGS__;              \
  void visit_fields(auto&& visit_all) { visit_all(__VA_ARGS__); }       \
  void visit_fields(auto&& visit_all) const { visit_all(__VA_ARGS__); }

/// Declares an enum that is sent by its values' names. Another enum can be sent once `choices` is
/// overloaded for it.
#define MAKE24_ENUM(Type, ...)                                     \
  enum class Type : std::uint8_t { __VA_ARGS__ };                  \
  inline std::span<const std::string_view> choices(Type) {         \
    static const auto names = ::make24::split_names(#__VA_ARGS__); \
    return names;                                                  \
  }

namespace make24 {

/// A file's content, sent as base64.
struct Bytes {
  std::string content;
};

/// A request or a reply with nothing in it.
struct Nothing {
  MAKE24_FIELDS(Nothing)
};

/// Removes the first name from a list like `x, y`, and returns it.
std::string_view take_name(std::string_view& names);
std::vector<std::string_view> split_names(std::string_view names);

template <class T>
concept HasFields = requires { T::field_names; };

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <class... Parts, template <class...> class Template>
inline constexpr bool is_a<Template<Parts...>, Template> = true;

/// Calls `visit(name, field)` for each field in turn.
template <class Structure>
void for_each_field(Structure& structure, auto&& visit) {
  std::string_view names = Structure::field_names;
  structure.visit_fields([&](auto&... fields) { (visit(take_name(names), fields), ...); });
}

}  // namespace make24
