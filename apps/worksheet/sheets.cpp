#include "worksheet/sheets.hpp"

#include <QBuffer>
#include <QFile>
#include <QPageSize>
#include <QPdfWriter>

#include "tables/save_file.hpp"
#include "text/unicode.hpp"
#include "worksheet/page_painter.hpp"

namespace make24::sheets {
namespace {

QPageSize page_size(Paper paper) {
  return {paper == Paper::letter ? QPageSize::Letter : QPageSize::A4};
}

Message missing_font(const QString& text) {
  return message(
      "No installed font can print “{}”. Worksheets use the packages fonts-quicksand and "
      "fonts-wqy-microhei.",
      "已安装的字体印不出“{}”。练习卷需要 fonts-quicksand 和 fonts-wqy-microhei 这两个软件包。",
      excerpt(text.toStdString()));
}

std::expected<QByteArray, Message> to_pdf(const Worksheet& worksheet) {
  const QSizeF points = page_size(worksheet.paper).size(QPageSize::Point);
  QBuffer buffer;
  buffer.open(QIODevice::WriteOnly);
  QPdfWriter writer(&buffer);
  writer.setTitle(QString::fromStdString(worksheet.title));
  writer.setCreator("make24");
  writer.setPageSize(page_size(worksheet.paper));
  writer.setPageMargins({});

  Canvas canvas(writer, points);
  const std::vector<Page> pages = paginate(worksheet);
  for (const Page& page : pages) {
    if (&page != &pages.front()) writer.newPage();
    paint_page(canvas, worksheet, page);
    if (!canvas.unprintable().isEmpty()) return std::unexpected(missing_font(canvas.unprintable()));
  }
  canvas.painter().end();
  return buffer.data();
}

}  // namespace

std::size_t page_count(const Worksheet& worksheet) { return paginate(worksheet).size(); }

std::expected<QImage, Message> render_page(const Worksheet& worksheet, std::size_t page,
                                           int width) {
  const QSizeF points = page_size(worksheet.paper).size(QPageSize::Point);
  QImage image(width, qRound(width * points.height() / points.width()), QImage::Format_RGB32);
  image.fill(Qt::white);
  Canvas canvas(image, points);
  paint_page(canvas, worksheet, paginate(worksheet).at(page));
  if (!canvas.unprintable().isEmpty()) return std::unexpected(missing_font(canvas.unprintable()));
  canvas.painter().end();
  return image;
}

std::expected<void, Message> write_pdf(const Worksheet& worksheet, const QString& path) {
  const auto pdf = to_pdf(worksheet);
  if (!pdf) return std::unexpected(pdf.error());
  return save_file(QFile::encodeName(path).toStdString(), pdf->toStdString());
}

}  // namespace make24::sheets
