#pragma once

#include <expected>
#include <span>
#include <string>
#include <string_view>

namespace make24 {

/// Each character of the text that no installed font has, once. It would be printed as a box, with
/// no error.
std::string unprintable_characters(std::string_view text);

/// A PDF with a page for each SVG picture, of that picture's size, with embedded fonts and text
/// that can be searched. The error is librsvg's or cairo's, in English.
std::expected<std::string, std::string> to_pdf(std::span<const std::string> pages,
                                               const std::string& title);

}  // namespace make24
