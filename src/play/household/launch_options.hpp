#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "play/household/household.hpp"
#include "present/protocol/fields.hpp"

namespace make24 {

/// A setting or a choice from the command line, spelled as in `SettingValues`.
struct LaunchOption {
  std::string key;
  std::string value;
  MAKE24_FIELDS(LaunchOption, key, value)
};

/// What `make24` hands to `make24-host`, as JSON in its one argument.
struct Launch {
  std::string language;  ///< Of what it prints.
  bool json = false;
  /// `make24 serve`: the class may come in from the start, and the contest page opens.
  bool serves_class = false;
  std::optional<std::string> class_address;
  std::optional<std::uint16_t> port;
  std::optional<std::string> seed;  ///< In digits, since the protocol's numbers end at 2⁵³.
  std::vector<LaunchOption> options;
  std::string window;  ///< The path of the window's program. Without it, the browser.
  /// The command that takes over if neither window nor browser opens. Without it, the host waits
  /// for its address to be opened.
  std::vector<std::string> last_resort;
  MAKE24_FIELDS(Launch, language, json, serves_class, class_address, port, seed, options, window,
                last_resort)
};

/// Whether a window or a browser could be shown.
bool has_display();

/// Before any game. Nothing is saved.
void adopt_options(Household& household, const std::vector<LaunchOption>& options);

/// Forgets the options that the player has overruled, so that a reload does not bring them back.
void drop_overruled(std::vector<LaunchOption>& options, Household& household);

}  // namespace make24
