#include <array>
#include <filesystem>
#include <random>
#include <string>
#include <utility>

#include "cli/deal_options.hpp"
#include "cli/json_line.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/progress_line.hpp"
#include "cli/rows.hpp"
#include "draw/pages/pages.hpp"
#include "engine/text/unicode.hpp"
#include "files/formats/text_stream.hpp"
#include "native/store/open_input.hpp"
#include "native/store/save_file.hpp"
#include "platform/file.hpp"
#include "platform/process.hpp"
#include "school/book/class_list.hpp"
#include "school/worksheets/answer_table.hpp"
#include "school/worksheets/plan.hpp"

namespace make24::cli {
namespace {

constexpr std::string_view standard_output = "-";
constexpr std::size_t pages_made_in_a_moment = 50;

constexpr Option output_option{.name = "--output",
                               .takes = Takes::path,
                               .value = "FILE",
                               .help = phrase("The PDF file to write; - is standard output"),
                               .letter = "-o"};
constexpr Option table_option{"--table", Takes::path, "FILE",
                              phrase("Also write the table to fill in for mark, as xlsx or CSV")};
constexpr Option names_option{
    "--names", Takes::path, "FILE",
    phrase("A class list: a sheet for each pupil, and their rows in the table")};
constexpr Option title_option{"--title", Takes::text, "TEXT", phrase("The sheet's title")};
constexpr Option layout_option{
    "--layout", Takes::choice, "cards|steps|numbers",
    phrase("Cards over lines, boxes for each step, or numbers only (cards)")};
constexpr Option paper_option{"--paper", Takes::choice, "a4|letter", phrase("The paper (a4)")};
constexpr Option colour_option{.name = "--colour", .help = phrase("Print the cards in colour")};
constexpr Option versions_option{"--versions",
                                 Takes::whole,
                                 "N",
                                 phrase("Sheets of matched difficulty with different hands (1)"),
                                 1,
                                 max_versions};

Option strategy_option() {
  static const std::string names =
      joined_choices(every_strategy(), [](Strategy strategy) { return name(strategy); });
  return {"--strategy", Takes::choice, names, phrase("Only hands for this strategy, with its tip")};
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code missing;
  if (std::filesystem::equivalent(first, second, missing)) return true;
  const auto place = [&](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, missing), missing);
  };
  return !place(first).empty() && place(first) == place(second);
}

Exit refuse_bad_outputs(const Invocation& invocation) {
  const auto pdf = invocation.text(output_option);
  const auto table = invocation.text(table_option);
  if (!pdf) return invocation.misuse(message("Name the file to write: -o sheet.pdf"));
  if (pdf == standard_output && platform::File(platform::Stream::output).is_terminal()) {
    return invocation.misuse(message("A terminal can't show a PDF. Name a file, or use a pipe."));
  }
  if (table && is_same_file(*table, *pdf)) {
    return invocation.misuse(message("The PDF and the table need a file each."));
  }
  for (const Option& output : {output_option, table_option}) {
    for (const Option& input : {file_option, exclude_option, names_option}) {
      const std::string path = invocation.text(output).value_or(std::string(standard_output));
      if (path != standard_output && invocation.has(input) &&
          is_same_file(path, *invocation.text(input))) {
        return invocation.fail(
            message("{} would replace the file given to {}.", output.name, input.name));
      }
    }
  }
  return Exit::yes;
}

Exit refuse_clashes(const Invocation& invocation) {
  const Exit exit =
      refuse_together(invocation, file_option,
                      std::array{count_option, preset_option(), size_option, lowest_option,
                                 highest_option, level_option, impossible_option, exclude_option,
                                 targets_option, large_option, strategy_option()});
  if (exit != Exit::yes) return exit;
  return refuse_together(invocation, strategy_option(),
                         std::array{level_option, targets_option, countdown_option});
}

/// Reads the teacher's own hands, up to one past the limit, so that the planner reports the excess.
Exit read_own_hands(const Invocation& invocation, std::vector<Puzzle>& hands) {
  const Exit exit = read_hands(invocation, file_option, [&](const Puzzle& puzzle) {
    hands.push_back(puzzle);
    return hands.size() <= max_worksheet_hands;
  });
  if (exit != Exit::yes || !hands.empty()) return exit;
  return invocation.fail(message("The file holds no hands."));
}

Exit read_names(const Invocation& invocation, std::vector<SheetTaker>& pupils) {
  const auto path = invocation.text(names_option);
  if (!path) return Exit::yes;
  Source source(open_input(*path));
  TextStream stream(source, read_start(source), invocation.text(encoding_option).value_or(""));
  const std::string text = stream.read_past(max_class_list_bytes);
  if (const auto& failure = source.failure()) return report(invocation, *failure);
  const auto stray =
      text.size() > max_class_list_bytes ? std::nullopt : stream.find_stray_bytes(text);
  if (stray) return report(invocation, *stray);
  const auto list = read_class_list(text);
  if (!list) return invocation.fail(list.error());
  for (const PupilName& pupil : *list) pupils.push_back({pupil, pupils.size()});
  return Exit::yes;
}

std::expected<WorksheetOptions, Exit> read_options(const Invocation& invocation) {
  const auto choice = [&](const Option& option) { return invocation.text(option).value_or(""); };
  const SheetStyle style{
      .layout = sheet_layout_names.find(choice(layout_option)).value_or(SheetLayout::cards),
      .paper = paper_names.find(choice(paper_option)).value_or(Paper::a4),
      .in_colour = invocation.has(colour_option)};
  const auto deal = read_deal_options(invocation, usual_sheet_hands(style.layout),
                                      std::random_device()() % worksheet_seeds);
  if (!deal) return std::unexpected(deal.error());
  auto excluded = read_excluded(invocation);
  if (!excluded) return std::unexpected(excluded.error());
  WorksheetOptions options{.deal = *deal,
                           .strategy = read_strategy(choice(strategy_option())),
                           .excluded = std::move(*excluded),
                           .versions = invocation.whole(versions_option).value_or(1),
                           .title = choice(title_option),
                           .language = invocation.language,
                           .style = style};
  if (const Exit exit = read_names(invocation, options.pupils); exit != Exit::yes)
    return std::unexpected(exit);
  if (!invocation.has(file_option)) return options;
  const Exit exit = read_own_hands(invocation, options.own_hands);
  if (exit != Exit::yes) return std::unexpected(exit);
  return options;
}

/// Runs the converter in apps/worksheet, which documents the protocol.
std::expected<std::string, Message> convert_to_pdf(const platform::Companion& converter,
                                                   const std::vector<DrawnPage>& pages,
                                                   const std::string& title) {
  constexpr int font_missing = 4;
  const auto child = converter({title}, platform::Child::Kind::filter);
  for (const DrawnPage& page : pages) child->tell(page.svg + '\n');
  std::string output = child->finish();
  const platform::Child::End end = child->end().value();
  if (end.exit_code == 0) return output;
  if (end.exit_code == font_missing) {
    return std::unexpected(
        message("No installed font can print “{}”. Worksheets use the packages fonts-quicksand and "
                "fonts-wqy-microhei.",
                excerpt(output)));
  }
  return std::unexpected(
      message("The PDF could not be made: {}", excerpt(end.exit_code ? output : end.cause)));
}

std::expected<void, Message> save(const std::string& path, std::string_view content) {
  if (path != standard_output) return save_file(path, content);
  write_output(content);
  return {};
}

Exit write_files(const Invocation& invocation, const platform::Companion& converter,
                 const Worksheet& worksheet, const std::vector<DrawnPage>& pages) {
  if (pages.size() > pages_made_in_a_moment) {
    invocation.tell(message("Making a PDF of {} pages…", pages.size()));
  }
  const auto pdf = convert_to_pdf(converter, pages, worksheet.title);
  if (!pdf) return invocation.fail(pdf.error(), Exit::gave_up);
  const std::string path = *invocation.text(output_option);
  if (const auto saved = save(path, *pdf); !saved) {
    return invocation.fail(saved.error(), Exit::gave_up);
  }
  if (path != standard_output) {
    invocation.tell(
        message("Wrote {}: {} pages, with the answer key last.", printable(path), pages.size()));
  }

  const auto table = invocation.text(table_option);
  if (!table) return Exit::yes;
  const auto write_table =
      ascii_lowercase(*table).ends_with(".xlsx") ? answer_table_as_xlsx : answer_table_as_csv;
  if (const auto saved = save(*table, write_table(worksheet)); !saved) {
    return invocation.fail(saved.error(), Exit::gave_up);
  }
  if (table != standard_output) {
    invocation.tell(message("Wrote {0}. Fill it in, then run: make24 mark {0}", printable(*table)));
  }
  return Exit::yes;
}

/// For `--json`, unless a file has taken standard output.
void print_hands(const Invocation& invocation, const WorksheetPlan& plan) {
  for (const Option& output : {output_option, table_option}) {
    if (invocation.text(output) == standard_output) return;
  }
  std::string lines;
  std::size_t version = 0;
  for (const Sheet& sheet : plan.worksheet.sheets) {
    ++version;
    std::size_t question = 0;
    for (const Exercise& exercise : sheet.exercises) {
      JsonLine(lines)
          .add("version", version)
          .add("question", ++question)
          .add("cards", exercise.puzzle.cards)
          .add("target", exercise.puzzle.rules.target)
          .end();
    }
  }
  write_output(lines);
}

Exit run_worksheet(const Invocation& invocation) {
  const auto converter = platform::find_companion("make24-worksheet");
  if (!converter) {
    return invocation.fail(
        message("This make24 prints worksheets from the browser. Run make24 with no command, "
                "and choose “For teachers”, then “Worksheets”. The browser can save a PDF too."),
        Exit::gave_up);
  }
  if (const Exit exit = refuse_bad_outputs(invocation); exit != Exit::yes) return exit;
  if (const Exit exit = refuse_clashes(invocation); exit != Exit::yes) return exit;
  const auto options = read_options(invocation);
  if (!options) return options.error();

  ProgressLine progress(invocation, ProgressLine::Elsewhere::logged);
  Budget budget = invocation.budget();
  budget.threads = 0;
  budget.progress = [&](double share) {
    progress.show(message("Finding and solving the hands: {}%. Ctrl-C stops.",
                          static_cast<int>(share * 100)));
  };
  const auto plan = plan_worksheet(*options, budget);
  progress.clear();
  if (!plan) {
    const bool gave_up = plan.error().code == ErrorCode::gave_up;
    return invocation.fail(plan.error().reason, gave_up ? Exit::gave_up : Exit::bad_input);
  }
  for (const Message& warning : plan->warnings) invocation.tell(warning);
  const std::vector<DrawnPage> pages = draw_pages(plan->worksheet);
  const Exit exit = write_files(invocation, converter, plan->worksheet, pages);
  if (exit == Exit::yes && invocation.format == Format::json) print_hands(invocation, *plan);
  return exit;
}

}  // namespace

Command worksheet_command() {
  return {
      .name = "worksheet",
      .summary = phrase("Write a worksheet as PDF, with the answer key last"),
      .details = phrase("Unless you give a count, a sheet has 10 hands, 6 with boxes for "
                        "steps, or 30 with numbers only.\n"
                        "They rise from easy to expert. With --file it has your own hands.\n"
                        "Where make24 is a single file, as on Windows, worksheets print from the "
                        "browser instead."),
      .options = Options{output_option, table_option, names_option, title_option, layout_option,
                         paper_option, colour_option, versions_option, strategy_option()} +
                 dealing_options() + Options{targets_option, large_option, timeout_option} +
                 rule_options() + file_options(),
      .examples = {{"worksheet -o sheet.pdf", phrase("Ten hands and their key")},
                   {"worksheet -o quiz.pdf --count 20 --highest 10 --versions 2 --table quiz.xlsx",
                    phrase("A quiz in two versions, and the table for its answers")},
                   {"worksheet -o eights.pdf --strategy three_eights --layout steps",
                    phrase("One strategy, step by step")},
                   {"worksheet -o signs.pdf --preset signed", phrase("Negative numbers")},
                   {"worksheet -o own.pdf --file hands.txt", phrase("Your own hands")}},
      .run = run_worksheet};
}

}  // namespace make24::cli
