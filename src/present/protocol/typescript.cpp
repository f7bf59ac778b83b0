#include "present/protocol/typescript.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

namespace make24 {

bool TypeScript::begin(std::string_view name, std::string_view field_names) {
  const auto [found, is_new] = declarations_.try_emplace(name, Declaration{field_names});
  if (found->second.field_names != field_names) {
    throw std::logic_error(fmt::format("two structures of the protocol are named {}", name));
  }
  return is_new;
}

void TypeScript::add_field(std::string_view structure, std::string_view name,
                           std::string_view type) {
  declarations_[structure].body += fmt::format("  {}: {};\n", name, type);
}

void TypeScript::add_route(std::string_view name, std::string_view request,
                           std::string_view reply) {
  routes_ +=
      fmt::format("  \"{}\": {{ request: Partial<{}>; reply: {} }};\n", name, request, reply);
}

std::string TypeScript::or_null(std::string_view type) { return fmt::format("{} | null", type); }

std::string TypeScript::array_of(std::string_view type) { return fmt::format("Array<{}>", type); }

std::string TypeScript::literals(std::span<const std::string_view> names) {
  return fmt::format("\"{}\"", fmt::join(names, "\" | \""));
}

std::string TypeScript::source() const {
  std::string text = "// The build writes this file from the structures in src/present.\n";
  for (const auto& [name, declaration] : declarations_) {
    text += fmt::format("\nexport interface {} {{\n{}}}\n", name, declaration.body);
  }
  return text + fmt::format("\nexport interface Routes {{\n{}}}\n", routes_);
}

}  // namespace make24
