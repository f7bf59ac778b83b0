#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "play/household/settings.hpp"

namespace make24::host {

struct Launch {
  enum class Purpose : std::uint8_t {
    window,     ///< Falls back to the browser.
    browser,    ///< Prints the address, and opens it if there is a display.
    classroom,  ///< Like `browser`, for the contest page, with pupils let in at once.
  };

  Purpose purpose = Purpose::window;
  Language language = Language::english;  ///< Of what it prints.
  bool json = false;
  std::optional<std::string> class_address;
  std::optional<std::uint16_t> port;
  std::optional<std::uint64_t> seed;
  SettingValues options;
};

enum class Shown : std::uint8_t {
  done,
  failed,
  nowhere,  ///< Neither the window nor a browser opens.
  not_built,
};

/// Serves the interface until its window closes or a signal comes.
Shown show(const Launch& launch);

}  // namespace make24::host
