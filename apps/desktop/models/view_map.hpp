#pragma once

#include <QVariantMap>
#include <optional>

#include "game/view.hpp"

namespace make24::desktop {

/// The view for QML. With no game it has the same keys, and an empty mode.
QVariantMap view_map(const std::optional<View>& game);

/// `done`, `give_up` and so on, as Action::Kind spells them; `card0`; `buzz1`; `+`.
std::optional<Action> action_named(const QString& name);

}  // namespace make24::desktop
