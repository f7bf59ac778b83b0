#include <pwd.h>
#include <unistd.h>

#include <cstdlib>
#include <ctime>
#include <random>

#include "files/rows/titles.hpp"
#include "native/store/file_store.hpp"

namespace make24 {
namespace {

using std::filesystem::path;
using namespace std::chrono;

path variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

path home() {
  if (path given = variable("HOME"); !given.empty()) return given;
  const passwd* account = getpwuid(getuid());
  return account != nullptr ? account->pw_dir : ".";
}

path folder(const char* xdg_variable, const char* under_home) {
  if (path given = variable("MAKE24_HOME"); !given.empty()) return given;
  const path xdg = variable(xdg_variable);
  return (xdg.is_absolute() ? xdg : home() / under_home) / "make24";
}

Timestamp local_time() {
  const auto now = floor<seconds>(system_clock::now());
  const std::time_t time = system_clock::to_time_t(now);
  std::tm local{};
  localtime_r(&time, &local);
  return {now, year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday};
}

}  // namespace

path data_folder() { return folder("XDG_DATA_HOME", ".local/share"); }

Environment environment_of_this_computer(std::optional<std::uint64_t> chosen_seed) {
  std::random_device entropy;
  return {.store = std::make_shared<FileStore>(data_folder(), folder("XDG_CONFIG_HOME", ".config")),
          .seed = chosen_seed.value_or(std::uint64_t{entropy()} << 32U | entropy()),
          .repeatable = chosen_seed.has_value(),
          .steady_clock = [] { return floor<Duration>(steady_clock::now().time_since_epoch()); },
          .calendar = local_time,
          .likeness = folded};
}

}  // namespace make24
