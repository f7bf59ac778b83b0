#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/expression/lexer.hpp"

namespace make24 {

// The lexer's tables of characters, words and LaTeX commands.

/// The sign, bracket or punctuation that a character in its plain form stands for; else a mark.
Symbol symbol_for(char32_t code);

/// A sign written as a word at the start of the text, like `乘以`, if an operand follows it. Its
/// span is from 0.
std::optional<Symbol> leading_sign_word(std::string_view text);

bool starts_with_operand(std::string_view text);

enum class LatexCommand : std::uint8_t { fraction, box, wrapper, environment, layout, other };

/// The meaning of a command, named without its backslash. For `other`, see `latex_symbol`.
LatexCommand latex_command(std::string_view name);

/// The sign that a command stands for; else a word.
Symbol latex_symbol(std::string_view name);

}  // namespace make24
