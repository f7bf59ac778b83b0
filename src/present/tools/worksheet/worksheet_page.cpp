#include "present/tools/worksheet/worksheet_page.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <expected>
#include <string_view>
#include <utility>

#include "draw/pages/pages.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "files/rows/rows.hpp"
#include "present/tools/book/book_text.hpp"
#include "school/book/pupil_name.hpp"
#include "school/book/sources.hpp"
#include "school/worksheets/answer_table.hpp"
#include "school/worksheets/plan.hpp"

namespace make24 {
namespace {

Reply<std::uint64_t> read_seed(std::string_view typed) {
  const std::string digits = plain_text(trim(typed));
  std::uint64_t seed = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, seed);
  if (error == std::errc{} && stop == end) return seed;
  return std::unexpected(message("The seed is the whole number in the footer of a sheet."));
}

/// A bad line ends the reading, since skipping it would silently give a wrong sheet.
Reply<std::vector<Puzzle>> read_list(std::string_view list, const Rules& rules) {
  std::vector<Puzzle> hands;
  RowReader table(stream_of(std::string(list)), {.rules = rules, .fixed_rules = {"target"}});
  while (const Row* row = table.next()) {
    if (!row->fault.empty()) return std::unexpected(at_line(row->line, row->fault));
    hands.push_back(row->puzzle);
  }
  if (table.failure()) return std::unexpected(table.failure()->cause);
  return hands;
}

/// The class, without those for whom the sheet is not.
SchoolClass takers_of(const WorksheetRequest& request) {
  SchoolClass group = read_class(request.class_text).value_or(SchoolClass{});
  std::erase_if(group.pupils, [&](const ListedPupil& pupil) {
    return !request.pupils.empty() && std::ranges::count(request.pupils, pupil.key) == 0;
  });
  return group;
}

Reply<WorksheetOptions> read_request(const WorksheetRequest& request, const SchoolClass& takers,
                                     Language language) {
  WorksheetSettings settings = read_worksheet_form(request.values);
  WorksheetOptions options = std::move(settings.options);
  options.title = request.title;
  options.language = language;
  options.prints_names = request.prints_names;
  for (const ListedPupil& pupil : takers.pupils)
    options.pupils.push_back({{pupil.name, takers.name, pupil.number}, pupil.seat});
  if (settings.form.takes_own_hands) {
    auto own = read_list(request.own_hands, options.deal.rules);
    if (!own)
      return std::unexpected(sentences({message("Check your list of hands."), own.error()}));
    if (own->empty()) return std::unexpected(message("Type your hands, one a line, like 3 3 8 8."));
    options.own_hands = std::move(*own);
    return options;
  }

  const auto seed = read_seed(request.seed);
  if (!seed) return std::unexpected(seed.error());
  options.deal.seed = *seed;
  const auto left_out = read_list(request.left_out, options.deal.rules);
  if (!left_out) {
    return std::unexpected(sentences({message("Check the hands to leave out."), left_out.error()}));
  }
  for (const Puzzle& hand : *left_out) options.excluded.insert(hand.cards);
  return options;
}

Reply<WorksheetScreen> make_worksheet(const WorksheetRequest& request, const Call& call) {
  const SchoolClass takers = takers_of(request);
  const auto options = read_request(request, takers, call.language);
  if (!options) return std::unexpected(options.error());
  auto plan = plan_worksheet(*options, call.budget);
  if (!plan) return std::unexpected(plan.error().reason);

  const Worksheet& worksheet = plan->worksheet;
  WorksheetScreen screen{.paper = std::string(paper_names.of(worksheet.style.paper)),
                         .name = worksheet.title,
                         .table = {answer_table_as_xlsx(worksheet)},
                         .notes = std::move(plan->warnings)};
  if (options->own_hands.empty()) screen.name += " (" + std::to_string(options->deal.seed) + ")";
  for (DrawnPage& page : draw_pages(worksheet)) {
    screen.pages.push_back({std::move(page.svg), page.is_key});
  }
  Task task = task_of(worksheet);
  for (const TaskVersion& version : task.versions) {
    for (const Puzzle& hand : version.hands) screen.hands += print_cards(hand.cards) + '\n';
  }
  screen.key = digest_of(screen.name + to_text(task) + takers.key);
  task.is_for_some = !request.pupils.empty();
  for (const ListedPupil& pupil : takers.pupils)
    task.versions[pupil.seat % task.versions.size()].pupils.push_back(pupil.key);
  screen.task = to_text(task);
  return screen;
}

}  // namespace

void add_worksheet_routes(Routes& routes) {
  routes.add<WorksheetFormRequest>(
      "worksheet.form", [](const WorksheetFormRequest& request, const Call&) {
        return Reply<WorksheetForm>(read_worksheet_form(request.values).form);
      });
  routes.add<WorksheetRequest>("worksheet.pages", make_worksheet);
}

}  // namespace make24
