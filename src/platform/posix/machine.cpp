#include "platform/machine.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <ranges>
#include <set>
#include <utility>

namespace make24::platform {
namespace {

using std::filesystem::path;

path xdg_folder(const char* name, const char* under_home) {
  if (path given = variable({name}); given.is_absolute()) return given;
  if (const path home = variable({"HOME"}); !home.empty()) return home / under_home;
  const passwd* account = getpwuid(getuid());
  return path(account != nullptr ? account->pw_dir : ".") / under_home;
}

/// Wi-Fi and cables have names like wlan0 and enp3s0. Bridges and tunnels seldom lead to a class.
int unlikelihood_of(std::string_view interface) {
  if (interface.starts_with('w') && !interface.starts_with("wg")) return 0;
  return interface.starts_with('e') ? 1 : 2;
}

}  // namespace

std::string variable(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

path data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }

path settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

/// By gettext's rules.
std::vector<std::string> wanted_languages() {
  const std::string locale = variable({"LC_ALL", "LC_MESSAGES", "LANG"});
  // Scripts set these to be sure of English, whatever their user prefers.
  if (locale == "C" || locale == "POSIX") return {};
  const std::string preferred = variable({"LANGUAGE"});
  std::vector<std::string> codes;
  for (const auto code : std::views::split(preferred.empty() ? locale : preferred, ':')) {
    codes.emplace_back(code.begin(), code.end());
  }
  return codes;
}

std::chrono::year_month_day local_date(std::chrono::sys_seconds time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  localtime_r(&seconds, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

bool has_display() { return !variable({"DISPLAY", "WAYLAND_DISPLAY"}).empty(); }

bool is_ip_address(const std::string& text) {
  in6_addr read{};
  return inet_pton(AF_INET, text.c_str(), &read) == 1 ||
         inet_pton(AF_INET6, text.c_str(), &read) == 1;
}

std::vector<std::string> network_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  std::set<std::pair<int, std::string>> found;
  for (const ifaddrs* at = first; at != nullptr; at = at->ifa_next) {
    const bool is_up = (at->ifa_flags & IFF_RUNNING) != 0 && (at->ifa_flags & IFF_LOOPBACK) == 0;
    if (!is_up || at->ifa_addr == nullptr || at->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(at->ifa_addr)->sin_addr, text.data(),
              text.size());
    found.emplace(unlikelihood_of(at->ifa_name), text.data());
  }
  freeifaddrs(first);
  const auto addresses = std::views::values(found);
  return {addresses.begin(), addresses.end()};
}

bool must_ask_to_reuse_ports() { return true; }

std::size_t allow_open_files(std::size_t wanted) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{std::clamp<rlim_t>(wanted, files.rlim_cur, files.rlim_max), files.rlim_max};
  return std::min<rlim_t>(wanted,
                          (setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised : files).rlim_cur);
}

}  // namespace make24::platform
