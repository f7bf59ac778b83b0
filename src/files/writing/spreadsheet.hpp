#pragma once

#include <string>
#include <string_view>

namespace make24 {

// What spreadsheets do to text that is typed into them or opened as CSV.

/// Whether a spreadsheet would take the text for a formula, a date, a time or another number.
bool would_be_converted(std::string_view text);

/// Whether the text is a date or time as spreadsheets save them: `2024/3/8`, `8-Mar`, `3月8日`.
/// With `however_short`, `8/4/26` counts too, although it may be arithmetic.
bool looks_like_a_date(std::string_view text, bool however_short = false);

/// Whether the text stands for a formula that failed: `#NAME?`, `Err:509`.
bool is_a_formula_error(std::string_view text);

/// Rewrites a whole number saved as `1.2E+1` or `12,0` in plain digits. Other text is unchanged.
std::string plain_number(std::string_view saved);

/// Whether a number format such as `d-mmm` shows a date or a time.
bool is_date_format(std::string_view format);

}  // namespace make24
