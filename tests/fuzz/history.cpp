#include <memory>

#include "fuzz.hpp"
#include "play/household/history/history_csv.hpp"
#include "play/household/history/memory_store.hpp"
#include "play/household/household_transfer.hpp"

using namespace make24;

// An imported file: a history, an export or settings.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  Household home({.store = std::make_shared<MemoryStore>(),
                  .calendar = [] { return Timestamp{.date = std::chrono::sys_days()}; }});
  const auto imported = import_file(home, as_text(bytes, size));
  if (!imported) require_safe(imported.error());
  for (const std::string& name : home.players()) {
    require(home.choices_of(name).house.is_valid());
    require(home.history().progress(name, home.today()).has_value());
    to_csv(name, home.history().rounds(name).value());
    home.history().badges(name);
  }
  require(import_file(home, export_all(home).value()).value().new_rounds == 0);
  require(home.take_warnings().empty());
  return 0;
}
