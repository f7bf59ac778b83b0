#pragma once

#include <QImage>
#include <QString>
#include <cstddef>
#include <expected>

#include "text/message.hpp"
#include "worksheet/worksheet.hpp"

namespace make24::sheets {

// These need a QGuiApplication, and may run on any thread.

std::size_t page_count(const Worksheet& worksheet);

/// A page as a picture so many pixels wide, counting from 0. Fails if a font is missing.
std::expected<QImage, Message> render_page(const Worksheet& worksheet, std::size_t page, int width);

/// Fails if a font is missing or the file can't be written; an earlier file is then left as it was.
std::expected<void, Message> write_pdf(const Worksheet& worksheet, const QString& path);

}  // namespace make24::sheets
