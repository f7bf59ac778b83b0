#include <string>

#include "files/rows/rows.hpp"
#include "fuzz.hpp"

using namespace make24;

// Whatever stands between two good rows of a log disturbs neither.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string log = "{\"cards\": [4, 6], \"answer\": \"4×6\"}\n" +
                          std::string(as_text(bytes, size)) +
                          "\n{\"id\": \"last\", \"cards\": [3, 8], \"answer\": \"3×8\"}\n";
  RowReader table(stream_of(log), {.need = Need::answers, .limits = Limits::referee});
  const Row* row = table.next();
  require(row != nullptr && row->fault.empty() && row->answer == "4×6");
  Row last;
  while ((row = table.next()) != nullptr) {
    if (!row->fault.empty()) require_safe(row->fault);
    last = *row;
  }
  require(!table.failure() && last.fault.empty() && last.id == "last" && last.answer == "3×8");
  return 0;
}
