#include <algorithm>
#include <map>
#include <memory>

#include "tables/csv_records.hpp"
#include "tables/formats.hpp"
#include "tables/hand.hpp"
#include "tables/head.hpp"
#include "tables/json_records.hpp"
#include "tables/row_maker.hpp"

namespace make24 {
namespace {

NextRow plain_rows(std::unique_ptr<TextStream> text) {
  return [text = std::move(text)](Row& row) {
    while (true) {
      text->release();
      row.line = text->position().line;
      const auto line = text->next_line();
      if (!line) return false;
      if (line->size() > max_row_bytes) {
        row.fault = row_too_long();
      } else if (!read_simple_hand(*line, row.puzzle)) {
        if (is_filler(*line)) continue;
        row.fault = read_hand(*line, row.puzzle);
      }
      return true;
    }
  };
}

NextRow delimited_rows(std::unique_ptr<TextStream> text, char delimiter, Head::Finding finding) {
  auto records = std::make_unique<CsvRecords>(*text);
  records->fix_delimiter(delimiter);
  return [text = std::move(text), records = std::move(records), finding = std::move(finding),
          record = Record{}](Row& row) mutable {
    do {
      text->release();
      if (!records->next(record)) return false;
    } while (record.line < finding.first_line || is_padding(record, finding.layout));
    fill_row(record, finding.layout, Origin::delimited, row);
    return true;
  };
}

/// Each object names its own columns, though nearly always as the one before it did.
class JsonRows {
 public:
  JsonRows(std::unique_ptr<TextStream> text, JsonFraming framing, const TableOptions& options)
      : text_(std::move(text)), records_(*text_, framing), options_(options) {}

  bool operator()(Row& row) {
    if (!records_.next(record_)) return false;
    const std::vector<std::string>& keys = records_.keys();
    if (record_.fault.empty() && keys_ != keys) {
      keys_ = keys;
      const bool is_bare_hand = keys.empty() && !options_.with_answers;
      layout_ = is_bare_hand ? Layout{} : layout_of_header(keys, options_);
    }
    if (layout_) {
      fill_row(record_, *layout_, Origin::json, row);
      return true;
    }
    row.line = record_.line;
    row.fault = record_.fault.empty() ? layout_.error() : record_.fault;
    if (const auto id = std::ranges::find(keys, "id"); record_.fault.empty() && id != keys.end()) {
      fill_id(record_.cells.at(static_cast<std::size_t>(id - keys.begin())), row);
    }
    return true;
  }

 private:
  std::unique_ptr<TextStream> text_;
  JsonRecords records_;
  const TableOptions& options_;
  Record record_;
  std::optional<std::vector<std::string>> keys_;
  std::expected<Layout, Message> layout_;
};

bool starts_a_json_object(const Record& record) {
  return !record.cells.empty() && record.cells.front().text.starts_with("{\"");
}

}  // namespace

NextRow text_rows(Source& source, std::string start, const TableOptions& options) {
  auto text = std::make_unique<TextStream>(source, std::move(start));
  if (const auto framing = find_json_framing(*text))
    return JsonRows(std::move(text), *framing, options);

  // Read ahead until the layout is known, then go back to the first row.
  struct Seen {
    TextStream::Position start;
    char delimiter = ',';
  };
  std::map<std::size_t, Seen> seen;  // By line.
  const auto bytes_held = [&] {
    return seen.empty() ? 0 : text->position().offset - seen.begin()->second.start.offset;
  };
  Head head(options);
  CsvRecords records(*text);
  Record record;
  while (!head.has_seen_enough() && (!head.has_a_table() || text->ready()) &&
         bytes_held() < 2 * max_row_bytes) {
    if (seen.empty()) text->release();
    const TextStream::Position position = text->position();
    if (!records.next(record)) break;
    if (!is_blank(record)) seen[record.line] = {position, records.delimiter()};
    if (!head.has_hands() && starts_a_json_object(record)) {  // JSON Lines with a damaged start.
      text->seek(seen.begin()->second.start);
      return JsonRows(std::move(text), JsonFraming::lines, options);
    }
    head.see(record);
  }
  auto finding = head.conclude();
  if (!finding) source.fail(std::move(finding.error()));
  if (source.failure() || seen.empty()) return [](Row& /*row*/) { return false; };

  // Titles are left behind: their quotes may read otherwise with the table's own delimiter.
  text->seek(seen.lower_bound(std::min(finding->first_line, finding->model_line))->second.start);
  if (finding->layout.cards.empty()) return plain_rows(std::move(text));
  return delimited_rows(std::move(text), seen.at(finding->model_line).delimiter,
                        std::move(*finding));
}

}  // namespace make24
