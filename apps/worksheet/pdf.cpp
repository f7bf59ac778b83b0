#include "worksheet/pdf.hpp"

#include <cairo-pdf.h>
#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>

#include <memory>
#include <set>

#include "engine/text/unicode.hpp"

namespace make24 {
namespace {

constexpr double points_per_inch = 72;

template <class T, class Release>
std::unique_ptr<T, Release> owned(T* pointer, Release release) {
  return {pointer, release};
}

cairo_status_t append(void* pdf, const unsigned char* bytes, unsigned length) {
  static_cast<std::string*>(pdf)->append(reinterpret_cast<const char*>(bytes), length);
  return CAIRO_STATUS_SUCCESS;
}

bool add_page(std::string_view svg, cairo_surface_t* surface, GError** error) {
  const auto picture = owned(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(svg.data()), svg.size(), error),
      g_object_unref);
  if (!picture) return false;
  RsvgRectangle page{};
  rsvg_handle_set_dpi(picture.get(), points_per_inch);
  rsvg_handle_get_intrinsic_size_in_pixels(picture.get(), &page.width, &page.height);
  cairo_pdf_surface_set_size(surface, page.width, page.height);
  const auto pen = owned(cairo_create(surface), cairo_destroy);
  if (rsvg_handle_render_document(picture.get(), pen.get(), &page, error) == FALSE) return false;
  cairo_show_page(pen.get());
  return true;
}

}  // namespace

std::string unprintable_characters(std::string_view text) {
  const auto context =
      owned(pango_font_map_create_context(pango_cairo_font_map_get_default()), g_object_unref);
  const auto layout = owned(pango_layout_new(context.get()), g_object_unref);
  std::set<char32_t> tried;
  std::string unprintable;
  while (!text.empty()) {
    const auto [code, bytes] = first_character(text);
    if (tried.insert(code).second && g_unichar_isspace(code) == FALSE) {
      const std::string character(text.substr(0, bytes));
      pango_layout_set_text(layout.get(), character.c_str(), -1);
      if (pango_layout_get_unknown_glyphs_count(layout.get()) > 0) unprintable += character;
    }
    text.remove_prefix(bytes);
  }
  return unprintable;
}

std::expected<std::string, std::string> to_pdf(std::span<const std::string> pages,
                                               const std::string& title) {
  std::string pdf;
  const auto surface =
      owned(cairo_pdf_surface_create_for_stream(append, &pdf, 1, 1), cairo_surface_destroy);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, title.c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "make24");
  for (const std::string& page : pages) {
    GError* error = nullptr;
    if (!add_page(page, surface.get(), &error)) {
      return std::unexpected(std::string(owned(error, g_error_free)->message));
    }
  }
  cairo_surface_finish(surface.get());
  const cairo_status_t status = cairo_surface_status(surface.get());
  if (status != CAIRO_STATUS_SUCCESS) return std::unexpected(cairo_status_to_string(status));
  return pdf;
}

}  // namespace make24
