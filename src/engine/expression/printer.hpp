#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "engine/expression/expression.hpp"
#include "engine/expression/token.hpp"

namespace make24 {

enum class Notation : std::uint8_t {
  ascii,   ///< `8/(3-8/3)`, for programs.
  school,  ///< `8 ÷ (3 − 8 ÷ 3)`, for people.
};

/// The expression written out with as few brackets as it needs.
std::vector<Token> to_tokens(const Expression& expression);

std::string print(Operator op, Notation notation);
std::string print(const Fraction& number, Notation notation);
std::string print(const Token& token, Notation notation);
std::string print(std::span<const Token> tokens, Notation notation);
std::string print(const Expression& expression, Notation notation = Notation::ascii);
/// `8 ÷ (1/3) = 24`.
std::string print(const Step& step, Notation notation);

// The same at the end of a long text.
void append_number(const Fraction& number, Notation notation, std::string& text);
void append_step(const Step& step, Notation notation, std::string& text);

/// ASCII with brackets round every operation: `(5*(5-(1/5)))`.
std::string print_fully_bracketed(const Expression& expression);

}  // namespace make24
