#include <random>

#include "files/rows/titles.hpp"
#include "native/store/file_store.hpp"
#include "platform/file.hpp"
#include "platform/machine.hpp"

namespace make24 {
namespace {

using std::filesystem::path;
using namespace std::chrono;

path own_folder(path (*usual)()) {
  const path given = platform::path_named(platform::variable({"MAKE24_HOME"}));
  return given.empty() ? usual() / "make24" : given;
}

Timestamp local_time() {
  const auto now = floor<seconds>(system_clock::now());
  return {now, platform::local_date(now)};
}

}  // namespace

path data_folder() { return own_folder(platform::data_folder); }

Environment environment_of_this_computer(std::optional<std::uint64_t> chosen_seed) {
  std::random_device entropy;
  return {
      .store = std::make_shared<FileStore>(data_folder(), own_folder(platform::settings_folder)),
      .seed = chosen_seed.value_or(std::uint64_t{entropy()} << 32U | entropy()),
      .repeatable = chosen_seed.has_value(),
      .steady_clock = [] { return floor<Duration>(steady_clock::now().time_since_epoch()); },
      .calendar = local_time,
      .likeness = folded};
}

}  // namespace make24
