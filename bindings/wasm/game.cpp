#include <array>
#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "exchange.hpp"
#include "play/household/history/memory_store.hpp"
#include "play/household/history/transfer.hpp"
#include "present/game/game_facade.hpp"

/// Since the page began.
MAKE24_IMPORT(milliseconds) double host_milliseconds();
MAKE24_IMPORT(unixSeconds) double host_unix_seconds();
MAKE24_IMPORT(minutesBehindUtc) int host_minutes_behind_utc();
/// Leaves the folded name in the input buffer.
MAKE24_IMPORT(fold) void host_fold(const char* name, std::size_t size);
MAKE24_IMPORT(changed)
void host_changed(const char* name, std::size_t name_size, const char* bytes, std::size_t size);
MAKE24_IMPORT(damaged)
void host_damaged(const char* name, std::size_t name_size, const char* bytes, std::size_t size);

namespace make24 {
namespace {

Timestamp local_time() {
  using namespace std::chrono;
  const sys_seconds now{seconds(static_cast<std::int64_t>(host_unix_seconds()))};
  return {now, floor<days>(now - minutes(host_minutes_behind_utc()))};
}

std::string likeness(std::string_view name) {
  host_fold(name.data(), name.size());
  return take_input();
}

constexpr std::array parts{Store::Part::history, Store::Part::settings};
constexpr std::string_view kept_folder = "kept/";

void tell_change(std::string_view name, std::string_view bytes) {
  host_changed(name.data(), name.size(), bytes.data(), bytes.size());
}

Environment environment;
std::shared_ptr<MemoryStore> store;

}  // namespace

/// Must be called first.
MAKE24_EXPORT(start) void start_game(std::uint64_t seed, bool repeatable) {
  store = std::make_shared<MemoryStore>();
  environment = {
      .store = store,
      .seed = seed,
      .repeatable = repeatable,
      .steady_clock = [] { return Duration(static_cast<std::int64_t>(host_milliseconds())); },
      .calendar = local_time,
      .likeness = likeness};
}

/// The input is a file's name, and then its bytes.
MAKE24_EXPORT(load) void load_file(std::size_t name_size) {
  const std::string input = take_input();
  const std::string name = input.substr(0, name_size);
  const std::string_view bytes = std::string_view(input).substr(name_size);
  for (const Store::Part part : parts) {
    if (name == store->name_of(part)) store->load(part, bytes);
  }
  if (name.starts_with(kept_folder)) {
    store->load_kept(name.substr(kept_folder.size()), std::string(bytes));
  }
}

MAKE24_EXPORT(forgetKept) void forget_kept() { store->forget_kept(); }

/// Adds the results of another image to the history, which counts as a change.
MAKE24_EXPORT(merge) void merge_history() {
  History history(store);
  if (const auto other = read_export(take_input())) import_history(history, other->players);
}

MAKE24_EXPORT(answer) void answer_game() {
  static GameFacade facade(environment);  // Built on first use, after the settings are loaded.
  answer_input(facade.routes());
  for (const auto& [part, name, bytes] : store->take_damaged()) {
    host_damaged(name.data(), name.size(), bytes.data(), bytes.size());
  }
  for (const Store::Part part : parts) {
    if (store->take_change(part)) tell_change(store->name_of(part), store->bytes(part));
  }
  for (const auto& [name, text] : store->take_kept_changes()) {
    tell_change(std::string(kept_folder) + name, text);
  }
}

}  // namespace make24
