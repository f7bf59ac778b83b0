#include "desktop/models/worksheet_preview.hpp"

#include <QPainter>
#include <QQmlEngine>
#include <QQuickWindow>

#include "coach/difficulty.hpp"
#include "desktop/models/session_thread.hpp"
#include "desktop/models/variants.hpp"
#include "puzzle/error_message.hpp"
#include "worksheet/plan.hpp"
#include "worksheet/sheets.hpp"

namespace make24::desktop {
namespace {

WorksheetOptions read_options(const QVariantMap& map) {
  WorksheetOptions options{
      .deal = house_rules(map).value_or(HouseRules{}).deal_options(),
      .versions = map["versions"].toUInt(),
      .title = map["title"].toString().toStdString(),
      .language = map["language"] == "zh" ? Language::chinese : Language::english,
      .paper = map["paper"] == "letter" ? Paper::letter : Paper::a4};
  options.deal.count = map["count"].toUInt();
  options.deal.seed = map["seed"].toULongLong();
  options.deal.level = read_level(map["level"].toString().toStdString());
  return options;
}

}  // namespace

WorksheetPreview::WorksheetPreview(QQuickItem* parent) : QQuickPaintedItem(parent) {
  // Typing a title or dragging the window's edge redraws once, when it pauses.
  settled_.setSingleShot(true);
  settled_.setInterval(std::chrono::milliseconds(60));
  connect(&settled_, &QTimer::timeout, this, &WorksheetPreview::refresh);
  connect(this, &QQuickItem::widthChanged, &settled_, qOverload<>(&QTimer::start));
  connect(this, &WorksheetPreview::pageChanged, &settled_, qOverload<>(&QTimer::start));
  connect(this, &WorksheetPreview::optionsChanged, this, [this] {
    background_.stop();
    worksheet_.reset();
    emit planChanged();
    settled_.start();
  });
}

void WorksheetPreview::refresh() {
  const qreal density = window() != nullptr ? window()->effectiveDevicePixelRatio() : 1;
  const int pixels = std::max(1, qRound(width() * density));
  background_.start([this, planned = worksheet_, options = read_options(options_), page = page_,
                     pixels](const std::stop_token& stop, const Background::Deliver& deliver) {
    auto worksheet = planned;
    if (!worksheet) {
      auto plan = plan_worksheet(options, {.stop = stop});
      if (!plan) return deliver([this, why = to_message(plan.error())] { show({}, {}, why); });
      worksheet = std::make_shared<const Worksheet>(std::move(plan->worksheet));
    }
    const auto shown = std::min<std::size_t>(page, sheets::page_count(*worksheet) - 1);
    deliver([this, worksheet, picture = sheets::render_page(*worksheet, shown, pixels)] {
      show(worksheet, picture.value_or(QImage()), picture ? Message{} : picture.error());
    });
  });
}

void WorksheetPreview::show(std::shared_ptr<const Worksheet> worksheet, QImage picture,
                            const Message& fault) {
  worksheet_ = std::move(worksheet);
  picture_ = std::move(picture);
  fault_ = qt(fault);
  page_count_ = worksheet_ ? static_cast<int>(sheets::page_count(*worksheet_)) : 0;
  if (page_ > 0 && page_ >= page_count_) {
    page_ = std::max(0, page_count_ - 1);
    emit pageChanged();
  }
  emit planChanged();
  update();
}

void WorksheetPreview::save(const QString& path) const {
  if (!ready()) return;
  SessionThread& thread = SessionThread::of(*qmlEngine(this));
  thread.post([&thread, worksheet = worksheet_, path](Session&) {
    return thread.announce_saving(path.toStdString(), sheets::write_pdf(*worksheet, path));
  });
}

void WorksheetPreview::paint(QPainter* painter) {
  painter->setRenderHint(QPainter::SmoothPixmapTransform);
  painter->drawImage(boundingRect(), picture_);
}

}  // namespace make24::desktop
