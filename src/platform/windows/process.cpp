#include "platform/process.hpp"

#include "platform/windows/system.hpp"

// These need <windows.h> first.
#include <objbase.h>
#include <shellapi.h>

namespace make24::platform {

std::vector<std::string> arguments_of(std::span<char*> /*in_the_code_page*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> words(
      CommandLineToArgvW(GetCommandLineW(), &count), &LocalFree);
  std::vector<std::string> arguments;
  for (int at = 1; at < count; ++at) arguments.push_back(narrowed(words.get()[at]));
  return arguments;
}

bool has_own_console() {
  DWORD first = 0;
  return GetConsoleProcessList(&first, 1) == 1;
}

/// make24.exe is the only file.
Companion find_companion(std::string_view /*name*/) { return {}; }

std::function<bool()> open_in_browser(const std::string& address) {
  constexpr std::intptr_t highest_error = 32;
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  const auto outcome = reinterpret_cast<std::intptr_t>(
      ShellExecuteW(nullptr, L"open", widened(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL));
  return [outcome] { return outcome <= highest_error; };
}

}  // namespace make24::platform
