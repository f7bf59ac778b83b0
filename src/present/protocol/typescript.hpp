#pragma once

#include <concepts>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>

#include "present/protocol/fields.hpp"

namespace make24 {

/// Collects the protocol's types as TypeScript declarations.
class TypeScript {
 public:
  /// How TypeScript spells the type. Its structures are declared on the way.
  template <class T>
  std::string type() {
    if constexpr (HasFields<T>) {
      if (begin(T::type_name, T::field_names)) {
        const T sample{};
        for_each_field(sample, [this]<class Field>(std::string_view name, const Field&) {
          add_field(T::type_name, name, type<Field>());
        });
      }
      return std::string(T::type_name);
    } else if constexpr (is_a<T, std::optional>) {
      return or_null(type<typename T::value_type>());
    } else if constexpr (is_a<T, std::vector>) {
      return array_of(type<typename T::value_type>());
    } else if constexpr (std::is_enum_v<T>) {
      return literals(choices(T{}));
    } else if constexpr (std::same_as<T, bool>) {
      return "boolean";
    } else {
      return std::is_arithmetic_v<T> ? "number" : "string";
    }
  }

  void add_route(std::string_view name, std::string_view request, std::string_view reply);
  /// A module that exports each structure, and `Routes`.
  std::string source() const;

 private:
  struct Declaration {
    std::string_view field_names;
    std::string body;
  };

  /// False if the structure is declared already. Throws if its name belongs to another.
  bool begin(std::string_view name, std::string_view field_names);
  void add_field(std::string_view structure, std::string_view name, std::string_view type);
  static std::string or_null(std::string_view type);
  static std::string array_of(std::string_view type);
  static std::string literals(std::span<const std::string_view> names);

  std::map<std::string_view, Declaration> declarations_;
  std::string routes_;
};

}  // namespace make24
