#include "worksheet/worksheet.hpp"

#include <iomanip>
#include <sstream>
#include <type_traits>

#include "worksheet/plan.hpp"

namespace make24 {
namespace {

/// Shows each field of a record to `visit`, so that writing and reading can't drift apart.
template <class Record, class Visit>
void visit_fields(Record& record, Visit& visit) {
  using Plain = std::remove_const_t<Record>;
  const auto each = [&](auto&... fields) { (visit(fields), ...); };
  if constexpr (std::is_same_v<Plain, Card>) {
    each(record.rank, record.suit);
  } else if constexpr (std::is_same_v<Plain, Exercise>) {
    each(record.cards, record.target, record.answer, record.level, record.solutions);
  } else if constexpr (std::is_same_v<Plain, Sheet>) {
    each(record.version, record.exercises);
  } else {
    each(record.language, record.paper, record.faces, record.title, record.instructions,
         record.footer, record.sheets);
  }
}

struct Writer {
  void operator()(const std::string& text) { out << std::quoted(text) << '\n'; }
  template <class T>
  void operator()(const std::vector<T>& list) {
    (*this)(list.size());
    for (const T& item : list) visit_fields(item, *this);
  }
  template <class Number>
  void operator()(Number number) {
    out << static_cast<std::int64_t>(number) << ' ';
  }

  std::ostringstream out;
};

struct Reader {
  void operator()(std::string& text) { in >> std::quoted(text); }
  template <class T>
  void operator()(std::vector<T>& list) {
    std::size_t size = 0;
    (*this)(size);
    if (size == 0 || size > max_worksheet_hands) in.setstate(std::ios::failbit);
    while (in && list.size() < size) visit_fields(list.emplace_back(), *this);
  }
  template <class Number>
  void operator()(Number& number) {
    std::int64_t read = 0;
    in >> read;
    number = static_cast<Number>(read);
  }

  std::istream& in;
};

}  // namespace

std::string to_text(const Worksheet& worksheet) {
  Writer writer;
  visit_fields(worksheet, writer);
  return writer.out.str();
}

std::optional<Worksheet> read_worksheet(std::istream& text) {
  Worksheet worksheet;
  Reader reader{text};
  visit_fields(worksheet, reader);
  if (!text) return std::nullopt;
  return worksheet;
}

}  // namespace make24
