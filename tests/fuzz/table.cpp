#include "engine/text/unicode.hpp"
#include "files/writing/csv_line.hpp"
#include "read_table.hpp"

using namespace make24;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  read_table(text);

  // Whatever we write as a cell stays one cell.
  std::string csv = csv_header({"id", "cards"});
  CsvLine(csv).add(text).add("4 6").end();
  RowReader table(stream_of(csv), {});
  const Row* row = table.next();
  require(row != nullptr && row->fault.empty() && row->line == 2);
  require(trim(row->id.value_or("")) == trim(printable(text)) && table.next() == nullptr);
  return 0;
}
