#include "files/rows/table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/text/unicode.hpp"
#include "files/formats/file_kind.hpp"
#include "files/formats/sheet_records.hpp"
#include "files/formats/text_records.hpp"
#include "files/rows/plan.hpp"

namespace make24 {

Table::Table(std::unique_ptr<ByteStream> stream, TableOptions options)
    : options_(std::move(options)),
      source_(std::move(stream), options_.before_waiting, options_.has_flags) {}

Table::~Table() = default;

Sections::Next Table::next() {
  if (!sections_ && !failure()) open(false);
  const Sections::Next next = failure() ? Sections::Next{} : sections_->next();
  return failure() ? Sections::Next{} : next;
}

void Table::open(bool is_unpacked) {
  std::string start = read_start(source_);
  if (Message advice = advice_on_converting(start); !advice.empty())
    return source_.fail(std::move(advice));
  if (!is_a_zip_file(start)) {
    sections_ = std::make_unique<Sections>(
        std::make_unique<TextRecords>(source_, std::move(start), options_.encoding, options_.rows,
                                      merit_of),
        options_, true);
    return;
  }
  archive_ = std::make_unique<Archive>(source_, std::move(start));
  if (const auto part = archive_->only_part(); part && !is_unpacked && !part->ends_with(".xml")) {
    source_.replace(archive_->unpack(*part));
    return open(true);
  }
  workbook_ = std::make_unique<Workbook>(source_, *archive_);
  choose_sheet();
}

/// Picks the visible sheet that looks most like a table, or the one named. A tie is a failure.
void Table::choose_sheet() {
  std::tuple<bool, bool, bool, bool> best;  // Is a table, has rows, is clear, has titles.
  std::optional<std::string> rival;
  for (const Workbook::Sheet& sheet : workbook_->sheets) {
    if (!sheet.hidden) sheets_.push_back(sheet.name);
    if (options_.sheet.empty() ? sheet.hidden : sheet.name != options_.sheet) continue;
    auto sections = std::make_unique<Sections>(
        std::make_unique<SheetRecords>(source_, *workbook_, sheet.part), options_, false);
    decltype(best) promise;
    if (const Header* header = sections->look_ahead()) {
      const Plan plan = plan_columns(*header, {&header->model, 1}, options_);
      const bool is_clear = std::ranges::all_of(plan.doubts, [](const Plan::Doubt& doubt) {
        return doubt.column.has_value() || doubt.failure.doubt == TableFailure::Doubt::hands;
      });
      promise = {true, header->titles.empty() || header->model.line > 0, is_clear,
                 !header->titles.empty()};
    }
    if (!sections_ || promise > best) {
      std::tie(sections_, sheet_, best) = std::tuple(std::move(sections), sheet.name, promise);
      rival.reset();
    } else if (promise == best && std::get<1>(promise) && !rival) {
      rival = sheet.name;
    }
  }
  if (!sections_) {
    source_.fail(options_.sheet.empty()
                     ? message("The workbook has no sheet.")
                     : message("There is no sheet “{}”.", excerpt(options_.sheet)));
  } else if (rival) {
    source_.fail({.cause = message("The sheets “{}” and “{}” both hold a table.",
                                   excerpt(std::exchange(sheet_, {})), excerpt(*rival)),
                  .flag_advice = message("Choose with --sheet, or hide all but one."),
                  .doubt = TableFailure::Doubt::sheet});
  }
}

}  // namespace make24
