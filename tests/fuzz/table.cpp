#include "read_table.hpp"
#include "tables/csv_line.hpp"

using namespace make24;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  read_table(text);

  // Whatever we write as a cell stays one cell.
  std::string csv = csv_header({"id", "cards"});
  CsvLine(csv).add(text).add("4 6").end();
  Table table = Table::of_bytes(csv, {});
  const Row* row = table.next();
  require(row != nullptr && row->fault.empty() && row->line == 2 && table.next() == nullptr);
  return 0;
}
