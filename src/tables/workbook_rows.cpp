#include <memory>

#include "tables/formats.hpp"
#include "tables/head.hpp"
#include "tables/row_maker.hpp"
#include "tables/sheet_records.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

struct Candidate {
  std::string name;
  std::unique_ptr<SheetRecords> records;
  std::expected<Head::Finding, Message> finding;
  int promise = 0;  ///< 3 with a usable header, 2 with a usable hand, 1 with any hand.
};

Candidate examine(const Workbook::Sheet& sheet, Workbook& workbook, Source& source,
                  const TableOptions& options) {
  auto records = std::make_unique<SheetRecords>(source, workbook, sheet.part);
  Head head(options);
  for (Record record; !head.has_seen_enough() && records->next(record);) head.see(record);
  records->rewind();
  auto finding = head.conclude();
  const int promise = !head.has_hands() ? 0 : !finding ? 1 : finding->layout.titles.empty() ? 2 : 3;
  return {sheet.name, std::move(records), std::move(finding), promise};
}

/// Covers, notes and hidden sheets are passed over. Two sheets of hands are not guessed between.
std::expected<Candidate, Message> choose_sheet(Workbook& workbook, Source& source,
                                               const TableOptions& options) {
  std::optional<Candidate> best;
  std::optional<std::string> rival;
  for (const Workbook::Sheet& sheet : workbook.sheets) {
    if (options.sheet.empty() ? sheet.hidden : sheet.name != options.sheet) continue;
    Candidate candidate = examine(sheet, workbook, source, options);
    if (!best || candidate.promise > best->promise) {
      best = std::move(candidate);
      rival.reset();
    } else if (candidate.promise == best->promise && candidate.promise > 1 && !rival) {
      rival = sheet.name;
    }
  }
  if (!best) {
    return std::unexpected(
        options.sheet.empty()
            ? message("The workbook has no sheet.", "工作簿里没有工作表。")
            : message("There is no sheet “{}”.", "没有“{}”这个工作表。", excerpt(options.sheet)));
  }
  if (rival) {
    return std::unexpected(message(
        "The sheets “{}” and “{}” both hold hands. Choose with --sheet, or hide all but one.",
        "工作表“{}”和“{}”里都有题目。请用 --sheet 指定，或只留一个不隐藏。", excerpt(best->name),
        excerpt(*rival)));
  }
  if (!best->finding) return std::unexpected(std::move(best->finding.error()));
  return std::move(*best);
}

}  // namespace

NextRow workbook_rows(Source& source, std::string start, const TableOptions& options) {
  // A zip file's index is at its end.
  while (source.read_into(start)) {
    if (start.size() > max_workbook_bytes) source.fail(workbook_too_large());
  }
  auto workbook = std::make_unique<Workbook>(source, std::move(start));
  auto sheet = choose_sheet(*workbook, source, options);
  if (!sheet) source.fail(std::move(sheet.error()));
  if (source.failure()) return {};

  return [workbook = std::move(workbook), records = std::move(sheet->records),
          finding = std::move(*sheet->finding), record = Record{}](Row& row) mutable {
    do {
      if (!records->next(record)) return false;
    } while (record.line < finding.first_line || is_padding(record, finding.layout));
    fill_row(record, finding.layout, Origin::workbook, row);
    return true;
  };
}

}  // namespace make24
