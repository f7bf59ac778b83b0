#include "desktop/driver.hpp"

#include <QTest>
#include <algorithm>

#include "make24/solve.hpp"
#include "support/environment.hpp"

namespace make24::desktop {
namespace {

void collect(QQuickItem* item, std::vector<QQuickItem*>& items) {
  if (!item->isVisible()) return;
  items.push_back(item);
  for (QQuickItem* child : item->childItems()) collect(child, items);
}

/// As a player would, with the wheel.
void scroll_to(QQuickItem* item) {
  for (QQuickItem* above = item->parentItem(); above != nullptr; above = above->parentItem()) {
    if (!above->inherits("QQuickFlickable")) continue;
    const qreal top = item->mapToItem(above, {0, 0}).y();
    const qreal hidden = top < 0 ? top : std::max(0.0, top + item->height() - above->height());
    above->setProperty("contentY", above->property("contentY").toReal() + hidden);
  }
}

}  // namespace

void Driver::open(const std::string& settings, QSize size) {
  window_.reset();
  window_ = std::make_unique<Window>(environment_in(sandbox_), settings);
  if (window_->quick_window() == nullptr) throw std::runtime_error("The window did not load.");
  window().resize(size);
  EXPECT_TRUE(QTest::qWaitForWindowActive(&window()));
  settle();
}

void Driver::wait_until(const std::function<bool()>& condition) {
  constexpr int hung_after_ms = 60'000;
  const QDeadlineTimer deadline(hung_after_ms);
  while (QCoreApplication::processEvents(), !condition()) {
    if (deadline.hasExpired()) throw std::runtime_error("The window never got there.");
    QTest::qSleep(1);
  }
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Driver::settle() {
  // Layouts are worked out just before a frame is drawn.
  for (int pass = 0; pass < 2; ++pass) {
    wait_until([this] { return window_->session_thread().is_idle(); });
    if (!window().isVisible()) return;
    bool drawn = false;
    const QObject listener;
    QObject::connect(&window(), &QQuickWindow::afterAnimating, &listener, [&] { drawn = true; });
    window().update();
    wait_until([&] { return drawn; });
  }
}

std::vector<QQuickItem*> Driver::items_in_sight() const {
  std::vector<QQuickItem*> items;
  collect(window().contentItem(), items);
  QQuickItem* top_dialog = nullptr;
  for (QQuickItem* item : items) {
    if (item->inherits("QQuickPopupItem") && item->parent()->property("modal").toBool()) {
      top_dialog = item;
    }
  }
  if (top_dialog != nullptr) {
    items.clear();
    collect(top_dialog, items);
  }
  return items;
}

QQuickItem* Driver::find(const QString& name) const {
  const std::vector<QQuickItem*> items = items_in_sight();
  const auto found = std::ranges::find(items, name, &QObject::objectName);
  return found == items.end() ? nullptr : *found;
}

std::string Driver::text(const QString& name) const {
  std::vector<QQuickItem*> items;
  if (QQuickItem* item = find(name)) collect(item, items);
  QStringList words;
  for (const QQuickItem* item : items) {
    if (item->inherits("QQuickText")) words << item->property("text").toString();
  }
  return words.join(' ').toStdString();
}

void Driver::click(const QString& name) {
  QQuickItem* item = find(name);
  if (item == nullptr || !item->isEnabled()) {
    throw std::runtime_error("There is nothing to click called " + name.toStdString());
  }
  scroll_to(item);
  const QPoint middle = item->mapToScene(item->boundingRect().center()).toPoint();
  QTest::mouseClick(&window(), Qt::LeftButton, {}, middle);
  QTest::mouseMove(&window(), {0, 0});
  settle();
}

void Driver::click_each(const QString& names) {
  for (const QString& name : names.split(' ')) click(name);
}

void Driver::type(const QString& text) {
  for (const QChar character : text) {
    const auto key = static_cast<Qt::Key>(character.toUpper().unicode());
    QTest::sendKeyEvent(QTest::Click, &window(), key, QString(character), {});
  }
  settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  QTest::keyClick(&window(), key, modifiers);
  settle();
}

void Driver::set_cards(const QString& cards) {
  click("set_cards");
  type(cards);
  press(Qt::Key_Return);
}

void Driver::solve_hand(std::size_t which) {
  type(QString::fromStdString(solve(view().puzzle, {.all = true})->expressions.at(which)));
  press(Qt::Key_Return);
}

void Driver::pass(Duration time) {
  sandbox_.pass(time);
  window_->session_thread().post([](Session& session) {
    session.tick();
    return nullptr;
  });
  settle();
}

}  // namespace make24::desktop
