#include "desktop/models/variants.hpp"

#include <QJsonDocument>

#include "expression/printer.hpp"
#include "session/settings.hpp"

namespace make24::desktop {

QVariant qt(const Message& message) {
  if (message.empty()) return QVariant::fromValue(nullptr);
  return QVariantMap{{"en", qt(message.english)}, {"zh", qt(message.chinese)}};
}

QVariant qt(const std::optional<Message>& message) { return qt(message.value_or(Message{})); }

QVariantMap qt(std::span<const Token> tokens) {
  QStringList parts;
  for (const Token& token : tokens) {
    // A fraction is drawn stacked, and so needs no brackets.
    parts << qt(token.kind == Token::Kind::number ? print(token.value, Notation::school)
                                                  : print(token, Notation::school));
  }
  return {{"parts", parts}, {"text", qt(print(tokens, Notation::ascii))}};
}

QVariantMap qt(const Expression& expression) { return qt(to_tokens(expression)); }

QStringList qt(const Step& step) {
  const auto symbol = [](const auto& part) { return qt(print(part, Notation::school)); };
  const QString right = symbol(step.right);
  return QStringList{symbol(step.left), symbol(step.op)} +
         (step.right.is_negative() ? QStringList{"(", right, ")"} : QStringList{right}) +
         QStringList{"=", symbol(step.value)};
}

QVariantMap settings_map(std::string_view json) {
  return QJsonDocument::fromJson(qt(json).toUtf8()).toVariant().toMap();
}

QVariantMap qt(const HouseRules& house) { return settings_map(make24::to_json(house)); }

std::string to_json(const QVariantMap& settings) {
  return QJsonDocument::fromVariant(settings).toJson().toStdString();
}

std::optional<HouseRules> house_rules(const QVariantMap& settings) {
  const auto read = with_json({}, to_json(settings));
  return read ? std::optional(read->house) : std::nullopt;
}

}  // namespace make24::desktop
