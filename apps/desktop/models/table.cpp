#include "desktop/models/table.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "desktop/models/variants.hpp"
#include "desktop/models/view_map.hpp"

namespace make24::desktop {

using Kind = Action::Kind;

Table::Table(SessionThread& session) : session_(session) {
  connect(&session_, &SessionThread::view_arrived, this, &Table::show_view);
  ticker_.setInterval(std::chrono::milliseconds(100));
  connect(&ticker_, &QTimer::timeout, this, [this] {
    if (!session_.is_idle()) return;
    session_.post([](Session& running) {
      running.tick();
      return nullptr;
    });
  });
  show_view();
}

void Table::show_view() {
  const std::optional<View>& view = session_.view();
  const int time_left = view && view->time_left ? static_cast<int>(view->time_left->count()) : -1;
  const bool clock_runs = time_left >= 0 && view->phase == Phase::playing;
  if (clock_runs != ticker_.isActive()) clock_runs ? ticker_.start() : ticker_.stop();

  const QVariantMap map = view_map(view);
  if (std::exchange(view_, map) != map) emit viewChanged();
  if (std::exchange(time_left_, time_left) != time_left) emit timeLeftChanged();
}

void Table::start(const QString& mode) {
  const Mode chosen = mode_names.find(mode.toStdString()).value_or(Mode::practice);
  session_.post([this, chosen](Session& session) {
    return [this, fault = session.start(chosen)] {
      fault ? emit session_.announced(*fault, true) : emit started();
    };
  });
}

void Table::leave() {
  session_.post([](Session& session) {
    session.leave();
    return nullptr;
  });
}

void Table::act(const QString& actions) {
  std::vector<Action> named;
  for (const QString& name : actions.split(' ')) {
    if (auto action = action_named(name)) named.push_back(std::move(*action));
  }
  act_on_first(std::move(named));
}

void Table::type(const QString& character) {
  act_on_first({{.kind = Kind::type, .text = character.toStdString()}});
}

void Table::paste() {
  session_.post([text = QGuiApplication::clipboard()->text().toStdString()](Session& session) {
    // What the keys could have entered goes on the keypad, where the player can go on with it.
    const bool on_keypad = session.act({.kind = Kind::write, .text = text});
    session.act(on_keypad ? Action{Kind::done} : Action{.kind = Kind::answer, .text = text});
    return nullptr;
  });
}

QVariant Table::setCards(const QString& cards) {
  auto read = read_playing_cards(cards.toStdString(), session_.settings().house.cards);
  if (!read) return qt(read.error());
  act_on_first({{.kind = Kind::set_cards, .cards = std::move(*read)}});
  return qt(Message{});
}

void Table::act_on_first(std::vector<Action> actions) {
  session_.post([actions = std::move(actions)](Session& session) {
    for (const Action& action : actions) {
      if (!session.act(action)) continue;
      if (action.kind == Kind::switch_input) {
        Settings remembered = session.settings();
        remembered.input = session.view()->input;
        session.change(remembered);
      }
      break;
    }
    return nullptr;
  });
}

}  // namespace make24::desktop
