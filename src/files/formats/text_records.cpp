#include "files/formats/text_records.hpp"

#include <new>
#include <utility>

#include "engine/text/unicode.hpp"

namespace make24 {

TextRecords::TextRecords(Source& source, std::string start, std::string_view encoding,
                         std::string_view rows, Merit merit)
    : text_(source, std::move(start), encoding), json_(text_, rows), merit_(std::move(merit)) {}

bool TextRecords::next(Record& record) {
  if (!record.fault.empty()) record.fault = {};
  if (json_.spans_lines()) return json_.next(record);
  text_.release();
  record.line = text_.position().line;
  const auto line = text_.next_line();
  if (!line) return false;

  // Unless a header was found, any line that looks like a JSON object is read as JSON.
  if (is_json_ || (start_ != Start::header && starts_a_json_object(*line))) {
    is_json_ = is_json_ || !start_;
    if (const std::string_view json = trim(*line);
        !json.empty() && json != "\x1A" && !is_comment(json)) {
      json_.parse(json, record);
      return true;
    }
  }
  record.json.reset();
  if (!is_json_) require_text(*line);
  if (line->size() > max_row_bytes) {
    record.cells.clear();
    record.fault = row_too_long();
  } else if (start_ == Start::hands || is_json_ ||
             (!start_ && line->starts_with("[\"") && line->ends_with(']'))) {
    record.cells.resize(1);
    record.cells.front().text = *line;
    record.cells.front().kind = Cell::Kind::typed;
  } else if (start_) {
    split(*line, record);
  } else {
    choose_delimiter(std::string(*line), record);
  }
  return !text_.source().failure();
}

void TextRecords::require_text(std::string_view line) {
  if (auto failure = text_.find_stray_bytes(line)) {
    failure->cause = at_line(text_.position().line - 1, failure->cause);
    text_.source().fail(std::move(*failure));
  }
}

/// Tries each delimiter and keeps the best split. Counting delimiters would mislead, since headings
/// hold commas and answers hold semicolons.
void TextRecords::choose_delimiter(const std::string& line, Record& record) {
  const TextStream::Position second = text_.position();
  const auto split_at = [&](char delimiter) {
    text_.seek(second);
    delimiter_ = delimiter;
    split(line, record);
  };
  std::pair<std::size_t, char> best{0, ','};
  for (const char delimiter : {'\t', ';', '|', ','}) {
    if (!line.contains(delimiter) && !line.contains('"')) continue;
    split_at(delimiter);
    const std::size_t merit = record.cells.size() > 1 ? 1 + merit_(record) : 0;
    if (merit > best.first) best = {merit, delimiter};
  }
  split_at(best.second);
}

void TextRecords::split(std::string_view line, Record& record) {
  restart(record, true);
  Progress progress = feed(line);
  if (progress == Progress::misquoted) {
    // As spreadsheets do, take a quote in the middle of a cell for text.
    restart(record, false);
    progress = feed(line);
  } else if (progress == Progress::inside_quotes && finish_quotes()) {
    progress = Progress::complete;
  }
  if (progress != Progress::complete && record.fault.empty()) {
    record.fault = message("A quotation mark is never closed.");
  }
}

bool TextRecords::finish_quotes() {
  const TextStream::Position second = text_.position();
  Progress progress = Progress::inside_quotes;
  std::size_t bytes = 0;
  while (progress == Progress::inside_quotes && bytes <= max_skipped_bytes) {
    const auto line = text_.next_line();
    if (!line) break;
    require_text(*line);
    bytes = text_.position().offset - second.offset;
    progress = feed(*line);
  }
  if (progress != Progress::complete) {
    text_.seek(second);
    return false;
  }
  if (bytes > max_row_bytes) record_->fault = row_too_long();
  return true;
}

void TextRecords::restart(Record& record, bool strict) {
  record_ = &record;
  record.cells.clear();
  if (!record.fault.empty()) record.fault = {};
  // csv_fini resets the parser but keeps its buffer.
  if (parser_.entry_buf == nullptr) csv_init(&parser_, 0);
  csv_set_opts(&parser_, 0);
  csv_fini(&parser_, nullptr, nullptr, nullptr);
  csv_set_opts(&parser_, CSV_REPALL_NL | (strict ? CSV_STRICT : 0));
  csv_set_delim(&parser_, static_cast<unsigned char>(delimiter_));
  csv_set_blk_size(&parser_, std::size_t{1} << 18);
  complete_ = false;
}

TextRecords::Progress TextRecords::feed(std::string_view line) {
  const auto on_cell = [](void* text, std::size_t size, void* self) {
    Record& record = *static_cast<TextRecords*>(self)->record_;
    if (record.cells.size() < max_columns) {
      // Built in place, which makes grading about 3% faster.
      Cell& cell = record.cells.emplace_back();
      cell.text.append(static_cast<const char*>(text), size);
      if (cell.text.contains('\'')) cell = cell_of(cell.text);
    } else if (record.fault.empty()) {
      record.fault = too_many_columns();
    }
  };
  const auto on_row = [](int /*end*/, void* self) {
    static_cast<TextRecords*>(self)->complete_ = true;
  };
  for (const std::string_view part : {line, {"\n"}}) {
    if (csv_parse(&parser_, part.data(), part.size(), on_cell, on_row, this) == part.size())
      continue;
    if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
    return Progress::misquoted;
  }
  return complete_ ? Progress::complete : Progress::inside_quotes;
}

}  // namespace make24
