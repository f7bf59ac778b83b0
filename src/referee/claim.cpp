#include <algorithm>
#include <array>
#include <string>

#include "referee/referee.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

// Whole answers only: a sentence that merely contains one of these could also offer a solution.
constexpr std::array claims{"none"sv,
                            "nosolution"sv,
                            "nosolutions"sv,
                            "nosolutionexists"sv,
                            "thereisnosolution"sv,
                            "impossible"sv,
                            "notpossible"sv,
                            "无解"sv,
                            "無解"sv,
                            "此题无解"sv,
                            "没有解"sv};

/// The answer's words run together, without LaTeX commands, emphasis or punctuation.
std::string bare_words(std::string_view answer) {
  std::string words;
  bool in_command = false;
  while (!answer.empty()) {
    const Character next = first_character(answer);
    const char32_t code = plain_form(next.code);
    const bool is_letter = (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
    in_command = code == '\\' || (in_command && is_letter);
    if (!in_command && !U" .!。\"'“”`*_${}()[]"sv.contains(code)) {
      words += is_letter ? std::string{static_cast<char>(code)} : answer.substr(0, next.bytes);
    }
    answer.remove_prefix(next.bytes);
  }
  return ascii_lowercase(words);
}

}  // namespace

bool claims_no_solution(std::string_view answer) {
  return answer.size() <= max_expression_bytes &&
         std::ranges::find(claims, bare_words(answer)) != claims.end();
}

}  // namespace make24
