#include "files/writing/spreadsheet.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

bool is_month(std::string_view word) {
  constexpr std::array months{"january"sv,   "february"sv, "march"sv,    "april"sv,
                              "may"sv,       "june"sv,     "july"sv,     "august"sv,
                              "september"sv, "october"sv,  "november"sv, "december"sv};
  return word.size() >= 3 && std::ranges::any_of(months, [&](std::string_view month) {
           return month.starts_with(word);
         });
}

/// The text with a letter for each part, so that `8-Mar-2024` is `n-M-Y`: `Y` is a year, `z` a
/// number with a leading zero, `n` any other, `M` a month or a Chinese unit of time, `w` a word
/// that numbers and times contain, and `$` a currency. Empty if it holds anything else.
std::string shape_of(std::string_view text) {
  std::string shape;
  while (!text.empty()) {
    const auto peek = [&] { return text.empty() ? 0 : plain_form(first_character(text).code); };
    const auto take_while = [&](bool (*wanted)(char32_t)) {
      std::string run;
      for (; wanted(peek()); text.remove_prefix(first_character(text).bytes)) {
        run += static_cast<char>(peek() | 0x20U);
      }
      return run;
    };
    const char32_t code = peek();
    if (is_digit(code)) {
      const std::string digits = take_while(is_digit);
      const bool is_year =
          digits.size() == 4 && (digits.starts_with("19") || digits.starts_with("20"));
      shape += is_year ? 'Y' : digits.size() > 1 && digits.front() == '0' ? 'z' : 'n';
    } else if (is_letter(code)) {
      const std::string word = take_while(is_letter);
      if (!is_month(word) && !" e t z a p am pm "sv.contains(' ' + word + ' ')) return {};
      shape += is_month(word) ? 'M' : 'w';
    } else {
      if (U" +-/:.,%()"sv.contains(code)) {
        shape += static_cast<char>(code);
      } else if (U"年月日时分秒"sv.contains(code)) {
        shape += 'M';
      } else if (U"$¥￥€£"sv.contains(code)) {
        shape += '$';
      } else {
        return {};
      }
      text.remove_prefix(first_character(text).bytes);
    }
  }
  return shape;
}

bool has_a_number(std::string_view shape) {
  return shape.find_first_of("Yzn") != std::string::npos;
}

}  // namespace

bool would_be_converted(std::string_view text) {
  text = trim(text);
  if (text.empty()) return false;
  if (U"=+-@"sv.contains(plain_form(first_character(text).code))) return true;

  std::string shape = shape_of(text);
  constexpr std::size_t digits_shown = 11;  // Longer numbers become 1.23E+11.
  if (shape == "n" || shape == "Y") return text.size() > digits_shown;
  if (shape == "nw" && is_digit(text[text.size() - 2])) return false;  // A class: 3a, but not 3am.
  if (shape.contains(' ') && shape.find_first_not_of("nY w") == std::string::npos) return false;
  if (shape.starts_with('(') && shape.ends_with(')')) shape = shape.substr(1, shape.size() - 2);
  const bool is_a_sum = shape.contains('+') && !shape.contains("w+");
  return has_a_number(shape) && !is_a_sum && shape.find_first_of("()") == std::string::npos;
}

bool looks_like_a_date(std::string_view text, bool however_short) {
  constexpr std::size_t longest = 40;
  if (text.size() > longest || text.contains('*') || text.contains('(')) return false;
  text = trim(text);
  std::string shape = shape_of(text);
  if (shape.contains('M')) return has_a_number(shape);
  if (shape.contains(":z") && shape.find_first_not_of("nz: w") == std::string::npos) return true;

  std::ranges::replace(shape, 'z', 'n');
  if (shape == "n/n/n" || shape == "n-n-n" || shape == "n.n.n")
    return however_short && text.size() <= "31/12/26"sv.size() && is_digit(text[text.size() - 2]);
  constexpr std::array dates{"Y-n-n"sv, "Y/n/n"sv, "Y.n.n"sv, "n-n-Y"sv, "n/n/Y"sv, "n.n.Y"sv};
  const std::string_view date = std::string_view(shape).substr(0, shape.find_first_of(" w"));
  return std::ranges::find(dates, date) != dates.end() && (date == shape || shape.contains(':'));
}

bool is_a_formula_error(std::string_view text) {
  constexpr std::array errors{"#NAME?"sv,  "#VALUE!"sv, "#DIV/0!"sv,
                              "#ERROR!"sv, "#NUM!"sv,   "#REF!"sv};
  return std::ranges::find(errors, text) != errors.end() ||
         (text.starts_with("Err:5") && text.size() == 7);
}

std::string plain_number(std::string_view saved) {
  if (saved.size() > 1 && saved.front() == '-' && is_digit(saved[1]))
    return '-' + plain_number(saved.substr(1));
  if (saved.ends_with(",0") || saved.ends_with(",00")) {
    const std::string_view whole = saved.substr(0, saved.rfind(','));
    if (std::ranges::all_of(whole, is_digit)) return std::string(whole);
  }
  const std::size_t letter = saved.find_first_of("Ee");
  if (letter == std::string_view::npos) return std::string(saved);
  std::string_view exponent = saved.substr(letter + 1);
  if (exponent.starts_with('+')) exponent.remove_prefix(1);
  std::size_t places = 0;
  const auto [stop, error] =
      std::from_chars(exponent.data(), exponent.data() + exponent.size(), places);

  constexpr std::size_t most_digits = 15;  // A spreadsheet keeps no more.
  const std::size_t point = std::min(saved.find('.'), letter);
  std::string digits(saved.substr(0, letter));
  digits.erase(point, 1);
  if (error != std::errc{} || stop != exponent.data() + exponent.size() || places > most_digits ||
      digits.empty() || !std::ranges::all_of(digits, is_digit) ||
      digits.find_first_not_of('0', point + places) != std::string::npos) {
    return std::string(saved);
  }
  digits.resize(point + places, '0');
  digits.erase(0, digits.find_first_not_of('0'));
  return digits.size() > most_digits ? std::string(saved) : digits.empty() ? "0" : digits;
}

bool is_date_format(std::string_view format) {
  for (std::size_t at = 0; at < format.size(); ++at) {
    const char sign = format[at];
    if (sign == '"' || sign == '[') {
      at = std::min(format.find(sign == '"' ? '"' : ']', at + 1), format.size());
    } else if ("\\_*"sv.contains(sign)) {
      ++at;
    } else if ("ymdhsYMDHS"sv.contains(sign)) {
      return true;
    }
  }
  return false;
}

}  // namespace make24
