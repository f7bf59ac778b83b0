#include "tables/table.hpp"

#include <algorithm>
#include <utility>

#include "tables/decoder.hpp"
#include "tables/formats.hpp"

namespace make24 {
namespace {

bool is_binary(std::string_view start) {
  start = start.substr(0, 1024);
  const auto controls =
      static_cast<std::size_t>(std::ranges::count_if(start, [](unsigned char byte) {
        return byte < '\t' || (byte > '\r' && byte < ' ' && byte != '\x1B');
      }));
  return controls >= 8 && controls * 16 > start.size() && !Decoder::is_wide(start);
}

/// How to convert a file that we don't read; empty for one that we do.
Message advice_for(std::string_view start) {
  if (start.starts_with("\xD0\xCF\x11\xE0")) {
    return message(
        "This is an old xls file, or a workbook with a password. Save it as xlsx or CSV, without a "
        "password.",
        "这是旧的 xls 文件，或是带密码的工作簿。请另存为不带密码的 xlsx 或 CSV。");
  }
  if (start.starts_with("PAR1") || start.starts_with("ARROW1")) {
    return message(
        "This is a {0} file. Convert it to JSON Lines: "
        "pandas.read_{1}(FILE).to_json(\"rows.jsonl\", orient=\"records\", lines=True)",
        "这是 {0} 文件。请先转成 JSON Lines：pandas.read_{1}(FILE).to_json(\"rows.jsonl\", "
        "orient=\"records\", lines=True)",
        start.front() == 'P' ? "Parquet" : "Arrow", start.front() == 'P' ? "parquet" : "feather");
  }
  if (start.starts_with("\x1F\x8B")) {
    return message("This file is compressed. Pipe it in with zcat, and give - as the file.",
                   "这是压缩文件。请用 zcat 通过管道传入，文件名写 -。");
  }
  if (start.starts_with("%PDF") || start.starts_with("{\\rtf") || start.starts_with("<?xml") ||
      is_binary(start)) {
    return message("This is not a file of rows. Save it as text, CSV, JSON or xlsx.",
                   "无法按行读取这个文件。请另存为文本、CSV、JSON 或 xlsx。");
  }
  return {};
}

}  // namespace

class Table::Reader {
 public:
  Reader(const std::string& path, TableOptions options)
      : options_(std::move(options)), source_(path, options_.before_waiting) {}
  Reader(std::string_view bytes, TableOptions options)
      : options_(std::move(options)), source_(bytes) {}

  const Row* next() {
    if (!next_row_ && !failure()) next_row_ = recognise();
    if (!row_.fault.empty()) row_.fault = {};
    row_.puzzle.rules = options_.rules;
    row_.id.reset();
    return !failure() && next_row_(row_) ? &row_ : nullptr;
  }
  const std::optional<TableFailure>& failure() const { return source_.failure(); }

 private:
  NextRow recognise() {
    std::string start = read_start(source_);
    if (start.starts_with("PK\x03\x04") || start.starts_with("PK\x05\x06")) {
      return workbook_rows(source_, std::move(start), options_);
    }
    if (Message advice = advice_for(start); !advice.empty()) source_.fail(std::move(advice));
    return text_rows(source_, std::move(start), options_);
  }

  TableOptions options_;
  Source source_;
  NextRow next_row_;
  Row row_;
};

Table::Table(std::unique_ptr<Reader> reader) : reader_(std::move(reader)) {}

Table::Table(const std::string& path, TableOptions options)
    : Table(std::make_unique<Reader>(path, std::move(options))) {}

Table Table::of_bytes(std::string_view bytes, TableOptions options) {
  return Table(std::make_unique<Reader>(bytes, std::move(options)));
}

Table::~Table() = default;

const Row* Table::next() { return reader_->next(); }

const std::optional<TableFailure>& Table::failure() const { return reader_->failure(); }

Message at_line(std::size_t line, const Message& cause) {
  return message("Line {}: {}", "第 {} 行：{}", line, cause);
}

}  // namespace make24
