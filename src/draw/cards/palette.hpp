#pragma once

#include <string_view>

namespace make24 {

struct CardPalette {
  std::string_view paper = "#fffdf8";
  std::string_view edge = "#d9cdb8";
  std::string_view line = "#232a45";
  std::string_view suit;  ///< The pips and the index.
  std::string_view tint;  ///< Behind a portrait.
  std::string_view robe;
  std::string_view hair;
  std::string_view skin;
  std::string_view cheek = "#ff9d8f";
  std::string_view gold = "#ffc63f";
};

}  // namespace make24
