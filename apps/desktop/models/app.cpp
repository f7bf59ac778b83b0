#include "desktop/models/app.hpp"

#include <QClipboard>
#include <QGuiApplication>
#include <QLocale>

#include "desktop/models/variants.hpp"
#include "expression/grammar.hpp"
#include "expression/printer.hpp"
#include "expression/trace.hpp"
#include "puzzle/error_message.hpp"

namespace make24::desktop {
namespace {

QStringList school_signs(const std::vector<std::string>& stack) {
  QStringList signs;
  for (const std::string& item : stack) {
    const bool is_operator = item.size() == 1 && std::string_view("+-*/").contains(item.front());
    signs << (is_operator ? qt(print(static_cast<Operator>(item.front()), Notation::school))
                          : qt(item).replace('-', "−"));
  }
  return signs;
}

QVariantMap frame_map(const TraceFrame& frame) {
  return {{"position", static_cast<int>(frame.position)},
          {"action", qt(name(frame.row.action))},
          {"operators", school_signs(frame.row.operators)},
          {"operands", school_signs(frame.row.operands)},
          {"story", qt(narrate(frame))}};
}

}  // namespace

App::App(QQmlEngine& engine) : session_(SessionThread::of(engine)) {
  follow_language();
  connect(&session_, &SessionThread::settings_changed, this, [this, &engine] {
    if (follow_language()) {
      emit languageChanged();
      engine.retranslate();
    }
    emit settingsChanged();
  });
  connect(&session_, &SessionThread::announced, this,
          [this](const Message& text, bool is_warning) { emit announced(qt(text), is_warning); });
}

bool App::follow_language() {
  const LanguageChoice choice = session_.settings().language;
  const bool is_chinese = choice == LanguageChoice::system
                              ? QLocale::system().uiLanguages().value(0).startsWith("zh")
                              : choice == LanguageChoice::chinese;
  if (is_chinese == (language_ == "zh")) return false;
  language_ = is_chinese ? "zh" : "en";
  if (is_chinese && chinese_.load(":/i18n/chinese.qm")) {
    QCoreApplication::installTranslator(&chinese_);
  } else {
    QCoreApplication::removeTranslator(&chinese_);
  }
  return true;
}

QVariantMap App::settings() const { return settings_map(make24::to_json(session_.settings())); }

QVariantMap App::presets() {
  QVariantMap houses;
  for (const auto& [name, house] : make24::presets) houses[qt(name)] = qt(house);
  return houses;
}

QVariantMap App::limits() {
  QVariantList sizes;
  for (auto cards = HouseRules::fewest_cards; cards <= HouseRules::most_cards; ++cards) {
    sizes << static_cast<int>(cards);
  }
  return {{"cards", sizes},
          {"highest", list_of(HouseRules::highest_choices,
                              [](std::int64_t rank) { return static_cast<int>(rank); })},
          {"target", static_cast<int>(HouseRules::highest_target)}};
}

void App::change(const QVariantMap& changes) {
  session_.post([json = to_json(changes)](Session& session) {
    if (const auto changed = with_json(session.settings(), json)) session.change(*changed);
    return nullptr;
  });
}

void App::copy(const QString& text) { QGuiApplication::clipboard()->setText(text); }

QVariantMap App::trace(const QString& expression) {
  const auto tokens = read_tokens(expression.toStdString());
  if (!tokens) return {{"parts", QStringList()}, {"frames", QVariantList()}};
  const std::vector<TraceFrame> frames = make24::trace(*tokens);
  QVariantList shown = list_of(frames, frame_map);
  if (frames.back().row.action != StackAction::done) {
    QVariantMap stop = frame_map(frames.back());
    stop["action"] = "stop";
    stop["story"] = qt(to_message(Error{ErrorCode::division_by_zero}));
    shown << stop;
  }
  return {{"parts", qt(*tokens)["parts"]}, {"frames", shown}};
}

}  // namespace make24::desktop
