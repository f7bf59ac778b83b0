#include "platform/machine.hpp"

// The sockets' headers must come before the others.
// clang-format off
#include <winsock2.h>
#include <ws2tcpip.h>
#include <iphlpapi.h>
#include <shlobj.h>
// clang-format on

#include <array>
#include <ctime>
#include <ranges>
#include <set>
#include <utility>

#include "platform/windows/system.hpp"

namespace make24::platform {
namespace {

/// The adapters of virtual machines call themselves cables, but have no gateway.
int unlikelihood_of(const IP_ADAPTER_ADDRESSES& adapter) {
  const int kind = adapter.IfType == IF_TYPE_IEEE80211         ? 0
                   : adapter.IfType == IF_TYPE_ETHERNET_CSMACD ? 1
                                                               : 4;
  return kind + (adapter.FirstGatewayAddress == nullptr ? 2 : 0);
}

}  // namespace

std::string variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const wchar_t* value = _wgetenv(widened(name).c_str());
    if (value != nullptr && *value != 0) return narrowed(value);
  }
  return {};
}

/// The roaming one, which follows a pupil to another of the school's computers.
std::filesystem::path data_folder() {
  std::array<wchar_t, MAX_PATH> folder{};
  SHGetFolderPathW(nullptr, CSIDL_APPDATA | CSIDL_FLAG_DONT_VERIFY, nullptr, SHGFP_TYPE_CURRENT,
                   folder.data());
  return folder.data();
}

std::filesystem::path settings_folder() { return data_folder(); }

std::vector<std::string> wanted_languages() {
  std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
  LCIDToLocaleName(GetUserDefaultUILanguage(), name.data(), name.size(), 0);
  return {narrowed(name.data())};
}

std::chrono::year_month_day local_date(std::chrono::sys_seconds time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_s(&local, &seconds);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

/// A service or a remote shell has none.
bool has_display() {
  USEROBJECTFLAGS station{};
  GetUserObjectInformationW(GetProcessWindowStation(), UOI_FLAGS, &station, sizeof(station),
                            nullptr);
  return (station.dwFlags & WSF_VISIBLE) != 0;
}

bool is_ip_address(const std::string& text) {
  in6_addr read{};
  return inet_pton(AF_INET, text.c_str(), &read) == 1 ||
         inet_pton(AF_INET6, text.c_str(), &read) == 1;
}

std::vector<std::string> network_addresses() {
  ULONG size = 1U << 18U;
  std::vector<IP_ADAPTER_ADDRESSES> adapters(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
  if (GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, nullptr, adapters.data(), &size) !=
      0)
    return {};
  std::set<std::pair<int, std::string>> found;
  for (const auto* adapter = adapters.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    for (const auto* at = adapter->FirstUnicastAddress; at != nullptr; at = at->Next) {
      std::array<char, INET_ADDRSTRLEN> text{};
      inet_ntop(AF_INET, &reinterpret_cast<sockaddr_in*>(at->Address.lpSockaddr)->sin_addr,
                text.data(), text.size());
      found.emplace(unlikelihood_of(*adapter), text.data());
    }
  }
  const auto addresses = std::views::values(found);
  return {addresses.begin(), addresses.end()};
}

/// Windows gives a port back at once, and reuse would let two programs listen on it.
bool must_ask_to_reuse_ports() { return false; }

/// Windows has no such limit.
std::size_t allow_open_files(std::size_t wanted) { return wanted; }

}  // namespace make24::platform
