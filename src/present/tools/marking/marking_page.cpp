#include "present/tools/marking/marking_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <ranges>
#include <span>
#include <utility>

#include "engine/text/names.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/cells.hpp"
#include "files/rows/hand.hpp"
#include "files/rows/table.hpp"
#include "present/tools/marking/marking_results.hpp"

namespace make24 {
namespace {

constexpr std::size_t most_parts_shown = 20;
constexpr std::size_t most_columns_shown = 200;

struct Option {
  std::string_view value;
  Phrase label;
};

/// In the order of `ColumnUse`.
constexpr std::array uses{
    Option{"ignored", phrase_in("column", "Not used")},
    Option{"name", phrase_in("column", "Name")},
    Option{"class", phrase_in("column", "Class")},
    Option{"number", phrase_in("column", "Student number")},
    Option{"question", phrase_in("column", "A question")},
    Option{"hand", phrase_in("column", "Cards")},
    Option{"question_number", phrase_in("column", "Question number")},
    Option{"target", phrase_in("column", "Number to make")},
    Option{"answer", phrase_in("column", "Answer")},
    Option{"pupil", phrase_in("column", "One pupil")},
};

constexpr std::array encodings{
    Option{"GB18030", phrase("Simplified Chinese (GB18030, GBK)")},
    Option{"BIG5", phrase("Traditional Chinese (Big5)")},
    Option{"Windows-1252", phrase("Western European (Windows-1252)")},
    Option{"Windows-1250", phrase("Central European (Windows-1250)")},
    Option{"Windows-1251", phrase("Cyrillic (Windows-1251)")},
    Option{"Shift_JIS", phrase("Japanese (Shift JIS)")},
    Option{"EUC-KR", phrase("Korean (EUC-KR)")},
    Option{"UTF-16LE", phrase("Unicode (UTF-16)")},
};

constexpr Names<TableFailure::Doubt, 6> doubt_names{"none",   "encoding", "sheet",
                                                    "target", "columns",  "hands"};

std::vector<FormChoice> as_choices(std::span<const Option> options) {
  std::vector<FormChoice> all;
  for (const auto& [value, label] : options) all.push_back({std::string(value), label});
  return all;
}

std::vector<FormField> form_of(const Rules& rules, const MarkOptions& options) {
  std::vector<FormField> form = rules_form(rules);
  form.push_back({.key = "allow_negation",
                  .label = message("An answer may start with a minus sign"),
                  .value = options.check.allow_negation ? "1" : "0"});
  form.push_back({.key = "penalty",
                  .label = message("A wrong or repeated answer costs a point"),
                  .value = options.penalty ? "1" : "0"});
  return form;
}

std::string example_table(Language language) {
  const auto pupil = [&](char letter) { return message("Pupil {}", letter).in(language); };
  return fmt::format(
      "{}\t1 2 3 4\t2 3 5 12\t3 3 8 8\n"
      "{}\t1×2×3×4; (1+3)×(2+4)\t12÷(3-5÷2)\t8÷(3-8÷3)\n"
      "{}\t(1+2+3)×4\t\t3×8\n"
      "{}\t1+3=4 2+4=6 4×6=24\t12÷(3-5÷2)\t/\n"
      "{}\t1+2+3+4\t12×2\t8×3\n",
      message_in("title", "name").in(language), pupil('A'), pupil('B'), pupil('C'), pupil('D'));
}

/// The likely encodings that the file can be read in, each with the first words beyond ASCII.
std::vector<MarkingEncoding> encodings_of(const std::string& file) {
  constexpr std::size_t most_names = 3;
  std::vector<MarkingEncoding> readable;
  for (const auto& [value, label] : encodings) {
    Table table(stream_of(file), {.need = Need::marks, .encoding = std::string(value)});
    std::vector<std::string> names;
    std::vector<std::string> others;  // Titles and signs, for a class whose names are all ASCII.
    bool is_readable = true;
    bool has_columns = false;
    const auto see = [&](std::string_view text, std::vector<std::string>& list) {
      const bool is_ascii =
          std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
      if (!is_ascii && list.size() < most_names && std::ranges::count(list, excerpt(text)) == 0)
        list.push_back(excerpt(text));
    };
    for (auto next = table.next(); next.header != nullptr || next.row != nullptr;
         next = table.next()) {
      if (next.header != nullptr) {
        for (const std::string& title : next.header->titles) see(title, others);
        continue;
      }
      is_readable = is_readable && (!next.row->json || next.row->fault.empty());
      has_columns = has_columns || next.row->cells.size() > 1;
      for (const Cell& cell : next.row->cells)
        see(cell.text, std::ranges::any_of(cell.text, is_digit) ? others : names);
    }
    if (!is_readable || !has_columns || table.failure()) continue;
    readable.push_back({std::string(value), label,
                        fmt::to_string(fmt::join(names.empty() ? others : names, " · "))});
  }
  return readable;
}

const MarkingChoice* choice_at(const MarkingPlace& place,
                               const std::vector<MarkingChoice>& choices) {
  const auto found = std::ranges::find_if(choices, [&](const MarkingChoice& each) {
    return each.place.line == place.line && each.place.column == place.column;
  });
  return found == choices.end() ? nullptr : &*found;
}

MarkingPart columns_of(const TablePart& part, bool is_one_of_many,
                       const MarkingCorrections& corrections) {
  const std::string caption = part.header.caption();
  MarkingPart shown{!is_one_of_many   ? Message{}
                    : caption.empty() ? message("Line {}", part.header.line)
                                      : verbatim(excerpt(caption))};
  for (const Plan::Column& each : part.plan.columns | std::views::take(most_columns_shown)) {
    const std::size_t at = shown.columns.size();
    const auto use = each.use == ColumnUse::id ? ColumnUse::ignored : each.use;
    MarkingColumn column{.place = {part.header.line, at},
                         .letters = column_letters(at),
                         .title = excerpt(each.title),
                         .use = std::string(uses.at(std::to_underlying(use)).value)};
    const auto filled = std::ranges::find_if(part.rows, [at](const Record& row) {
      return !is_blank(cell_at(row, at)) && cell_at(row, at).kind != Cell::Kind::date;
    });
    if (filled != part.rows.end()) column.example = excerpt(typed_text(cell_at(*filled, at)));
    if (use == ColumnUse::question) {
      const Heading& heading = each.heading;
      column.hand = heading.hand ? print_hand(*heading.hand) : "";
      // Make the teacher type a doubtful target, so that a guess cannot be accepted with a tap.
      if (!heading.stray.empty() && !names_a_target(*column.hand)) *column.hand += " = ";
    }
    Puzzle unread;
    if (const MarkingChoice* typed = choice_at(column.place, corrections.headings)) {
      if (Message fault = read_hand(typed->value, unread); !fault.empty())
        column.hand_fault = fault;
    }
    shown.columns.push_back(std::move(column));
  }
  for (const auto& [failure, column] : part.plan.doubts) {
    if (column && *column < shown.columns.size()) {
      shown.columns[*column].doubt = failure.cause;
    } else if (failure.doubt != TableFailure::Doubt::hands) {
      shown.doubts.push_back(failure.cause);
    }
  }
  return shown;
}

MarkOptions options_of(const MarkingCorrections& said, const Rules& rules, const Call& call) {
  MarkOptions options{.table = {.rules = rules, .sheet = said.sheet, .encoding = said.encoding},
                      .check = {.allow_negation = value_for("allow_negation", said.rules) == "1",
                                .budget = call.budget},
                      .penalty = value_for("penalty", said.rules).value_or("1") == "1"};
  // One claim of no solution for ten cards must not hold up the whole class.
  options.check.budget.timeout = std::chrono::seconds(5);
  for (const FormValue& value : said.rules) options.table.fixed_rules.push_back(value.key);
  Corrections& corrections = options.corrections;
  for (const auto& [place, hand] : said.headings)
    corrections.columns[place.line].push_back({place.column, ColumnUse::question, hand});
  for (const auto& [place, use] : said.uses) {
    const auto at = std::ranges::find(uses, use, &Option::value) - uses.begin();
    if (at < std::ssize(uses))
      corrections.columns[place.line].push_back({place.column, static_cast<ColumnUse>(at)});
  }
  for (const auto& [place, text] : said.cells)
    options.table.edits.push_back({place.line, place.column, text});
  for (const auto& [place, verdict] : said.verdicts)
    corrections.verdicts[{place.line, place.column, place.part}] = earning_of(verdict);
  for (const auto& [as_read, hand] : said.hands) corrections.hands[as_read] = hand;
  return options;
}

}  // namespace

Reply<MarkingScreen> marking_screen(const MarkingRequest& request, const Call& call) {
  const MarkingCorrections& said = request.corrections;
  const auto rules = read_rules_form(said.rules);
  if (!rules) return std::unexpected(rules.error());
  MarkOptions options = options_of(said, *rules, call);
  MarkingScreen screen{.example = example_table(call.language),
                       .uses = as_choices(uses),
                       .rules = form_of(*rules, options)};
  if (!request.file && trim(request.pasted).empty()) return screen;
  if (auto hands =
          read_hand_list(stream_of(said.list), {.rules = *rules, .fixed_rules = {"target"}})) {
    options.table.listed_hands = std::move(*hands);
  } else {
    screen.list_fault = hands.error().cause;
  }

  const std::string& table = request.file ? request.file->content : request.pasted;
  Marks marks = mark_class(stream_of(table), options);
  const auto doubt = [&] {
    return marks.failure ? marks.failure->doubt : TableFailure::Doubt::none;
  };
  if (doubt() == TableFailure::Doubt::encoding || !said.encoding.empty()) {
    screen.encodings = encodings_of(table);
    screen.encoding = said.encoding;
    if (said.encoding.empty() &&
        std::ranges::count(screen.encodings, request.last_encoding, &MarkingEncoding::value) > 0) {
      screen.encoding = options.table.encoding = request.last_encoding;
      marks = mark_class(stream_of(table), options);
    }
  }
  screen.sheet = marks.sheet;
  if (marks.sheets.size() > 1) screen.sheets = marks.sheets;
  screen.takes_list = doubt() == TableFailure::Doubt::hands || !trim(said.list).empty();
  for (const TablePart& part : marks.parts | std::views::take(most_parts_shown))
    screen.parts.push_back(columns_of(part, marks.parts.size() > 1, said));
  if (!marks.parts.empty()) screen.rules = form_of(marks.parts.front().plan.rules, options);
  screen.asks = doubt_names.of(doubt());
  if (marks.failure) {
    screen.problem = marks.failure->cause;
  } else {
    screen.results = results_of(marks, said, call.language);
  }
  if (screen.results && request.book_title) {
    auto tasks = texts_for_the_book(marks, *request.book_title);
    if (!tasks) return std::unexpected(tasks.error());
    screen.results->tasks = std::move(*tasks);
  }
  return screen;
}

void add_marking_routes(Routes& routes) {
  routes.add<MarkingRequest>("marking.mark", marking_screen);
}

}  // namespace make24
