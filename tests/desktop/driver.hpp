#pragma once

#include <gtest/gtest.h>

#include <QQuickItem>
#include <QString>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "desktop/window.hpp"
#include "support/sandbox.hpp"

namespace make24::desktop {

/// Uses the real window as a player does: with the mouse and the keyboard, on what is in sight.
/// Items go by their objectName.
class Driver : public testing::Test {
 protected:
  /// Opens the window, or closes it and opens it again.
  void open(const std::string& settings = R"({"less_motion": true})", QSize size = {360, 640});
  QQuickWindow& window() const { return *window_->quick_window(); }
  /// What the game holds, for finding out what to click.
  View view() const { return window_->session_thread().view().value(); }

  void click(const QString& name);
  /// Names split by spaces.
  void click_each(const QString& names);
  void type(const QString& text);
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void set_cards(const QString& cards);
  /// Types the first solution, or the one at that place in the list of all.
  void solve_hand(std::size_t which = 0);
  void pass(Duration time);
  /// Until the session has answered and the layout has settled.
  void settle();
  void wait_until(const std::function<bool()>& condition);

  /// What can be seen, with only the top dialog if one is open.
  std::vector<QQuickItem*> items_in_sight() const;
  /// Null if nothing in sight has that name.
  QQuickItem* find(const QString& name) const;
  bool shows(const QString& name) const { return find(name) != nullptr; }
  bool is_enabled(const QString& name) const { return shows(name) && find(name)->isEnabled(); }
  /// All the words and symbols in the item, joined by spaces.
  std::string text(const QString& name) const;

  Sandbox sandbox_;

 private:
  void TearDown() override { window_.reset(); }

  std::unique_ptr<Window> window_;
};

}  // namespace make24::desktop
