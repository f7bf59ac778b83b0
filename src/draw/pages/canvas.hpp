#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "school/worksheets/worksheet.hpp"

namespace make24 {

/// A part of a page. All lengths are in points.
struct Area {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;

  double right() const { return left + width; }
  double bottom() const { return top + height; }

  Area inset(double across, double down) const {
    return {left + across, top + down, width - (2 * across), height - (2 * down)};
  }

  // Each of these cuts a strip off one side, and returns it.
  Area cut_top(double length);
  Area cut_bottom(double length);
  Area cut_left(double length);
  Area cut_right(double length);

  /// One of `count` equal parts, side by side or one above the other, with gaps between them.
  Area column(std::size_t index, std::size_t count, double gap = 0) const;
  Area row(std::size_t index, std::size_t count, double gap = 0) const;
};

inline Area area_of(Paper paper) {
  return paper == Paper::letter ? Area{0, 0, 612, 792} : Area{0, 0, 595, 842};
}

/// Greys that survive a photocopier.
namespace grey {
inline constexpr std::string_view ink = "#000";
inline constexpr std::string_view soft = "#555";
inline constexpr std::string_view faint = "#aaa";
inline constexpr std::string_view tint = "#f2f2f2";
inline constexpr std::string_view paper = "#fff";
inline constexpr std::string_view none = "none";
}  // namespace grey

struct TextStyle {
  enum class Side : std::uint8_t { start, middle, end };

  double size = 11;
  bool bold = false;
  std::string_view colour = grey::ink;
  Side side = Side::start;

  double width_of(std::string_view text) const;
  /// When wrapped at this width.
  double height_of(std::string_view text, double width) const;
};

/// One page that is being written as SVG.
class PageCanvas {
 public:
  explicit PageCanvas(const Area& paper);

  /// Plain text on one line, centred in height, and made smaller where it would not fit.
  void write(const Area& area, std::string_view text, TextStyle style);
  /// The same on as many lines as suit the area.
  void write_wrapped(const Area& area, std::string_view text, TextStyle style);
  /// A line along the area's bottom.
  void underline(const Area& area, std::string_view colour, double thickness = 0.6);
  void frame(const Area& area, double radius, std::string_view line, std::string_view fill);
  /// Fits a whole <svg> into the area.
  void place(const Area& area, std::string_view picture);

  std::string finish() &&;

 private:
  std::string svg_;
};

}  // namespace make24
