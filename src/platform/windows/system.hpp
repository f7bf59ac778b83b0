#pragma once

#include <windows.h>

#include <string>
#include <string_view>
#include <system_error>

namespace make24::platform {

/// The system speaks UTF-16. Its narrow functions would use the country's code page, not UTF-8.
inline std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), 0);
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
  return wide;
}

inline std::string narrowed(std::wstring_view wide) {
  std::string text(3 * wide.size(), 0);
  text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  text.data(), static_cast<int>(text.size()), nullptr, nullptr));
  return text;
}

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline std::error_code error_of(BOOL has_worked) {
  return has_worked != 0 ? std::error_code() : last_error();
}

}  // namespace make24::platform
