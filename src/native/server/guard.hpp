#pragma once

#include <string>
#include <string_view>

#include "native/server/web.hpp"

namespace make24 {

/// 128 bits from the system's generator, as hexadecimal digits.
std::string random_key();

/// Compares in constant time.
bool is_same_key(std::string_view given, std::string_view key);

/// Whether the Origin header names this server. A page cannot forge that header.
bool is_from_own_page(const WebRequest& request);

/// Whether the request comes over loopback with a local Host name, which stops DNS rebinding.
bool is_from_this_computer(const WebRequest& request);

/// Whether the request is from the owner's page: local, from this origin, and with the key.
bool is_from_owner(const WebRequest& request, std::string_view key);

}  // namespace make24
