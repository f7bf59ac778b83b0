#pragma once

#include <QString>
#include <QVariant>
#include <optional>
#include <span>
#include <string_view>

#include "expression/expression.hpp"
#include "expression/token.hpp"
#include "game/house_rules.hpp"
#include "text/message.hpp"

namespace make24::desktop {

// The library's values as QML sees them.

inline QString qt(std::string_view text) { return QString::fromUtf8(QByteArrayView(text)); }

/// `{en, zh}`, of which QML shows one; null for no message.
QVariant qt(const Message& message);
QVariant qt(const std::optional<Message>& message);

/// `{parts, text}`: the symbols to draw, and the expression in ASCII.
QVariantMap qt(std::span<const Token> tokens);
QVariantMap qt(const Expression& expression);

/// The symbols of `8 ÷ 3 = 8/3`.
QStringList qt(const Step& step);

/// Settings by the keys of their file.
QVariantMap qt(const HouseRules& house);
QVariantMap settings_map(std::string_view json);
std::string to_json(const QVariantMap& settings);
/// The house rules that a map of settings gives, if they are valid.
std::optional<HouseRules> house_rules(const QVariantMap& settings);

template <class Range, class Convert>
QVariantList list_of(const Range& items, Convert convert) {
  QVariantList list;
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

template <class Range>
QVariantList list_of(const Range& items) {
  return list_of(items, [](const auto& item) { return qt(item); });
}

}  // namespace make24::desktop
