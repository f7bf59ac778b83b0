#include <array>
#include <filesystem>
#include <random>

#include "cli/companion.hpp"
#include "cli/deal_options.hpp"
#include "cli/options.hpp"
#include "worksheet/plan.hpp"

namespace make24::cli {
namespace {

constexpr Option output_option{.name = "--output",
                               .takes = Takes::path,
                               .value = "FILE",
                               .help = {"The PDF file to write", "要写入的 PDF 文件"},
                               .letter = "-o"};
constexpr Option title_option{
    "--title", Takes::text, "TEXT", {"The sheet's title", "练习卷的标题"}};
constexpr Option paper_option{
    "--paper", Takes::choice, "a4|letter", {"The paper (a4)", "纸张（a4）"}};
constexpr Option versions_option{"--versions",
                                 Takes::whole,
                                 "N",
                                 {"Sheets of matched difficulty with different hands (1)",
                                  "出几份难度相当、题目不同的卷子（1）"},
                                 1,
                                 max_versions};

/// Short enough to copy from a footer.
constexpr unsigned seeds = 1'000'000;

/// The teacher's own hands, and one more than fit, so that the planner can refuse them.
Exit read_own_hands(const Invocation& invocation, std::vector<Puzzle>& hands) {
  const Exit exit = read_hands(invocation, file_option, [&](const Puzzle& puzzle) {
    hands.push_back(puzzle);
    return hands.size() <= max_worksheet_hands;
  });
  if (exit != Exit::yes || !hands.empty()) return exit;
  return invocation.fail(message("The file holds no hands.", "文件里没有题目。"));
}

Exit run(const Invocation& invocation) {
  const auto output = invocation.text(output_option);
  if (!output || output->empty()) {
    return invocation.misuse(
        message("Name the file to write: -o sheet.pdf", "请指定要写入的文件：-o sheet.pdf"));
  }
  Exit exit = refuse_together(invocation, file_option,
                              std::array{count_option, size_option, highest_option, level_option,
                                         impossible_option, exclude_option});
  if (exit != Exit::yes) return exit;
  for (const Option& input : {file_option, exclude_option}) {
    std::error_code missing;
    if (std::filesystem::equivalent(invocation.text(input).value_or(""), *output, missing)) {
      return invocation.fail(message("The PDF would replace the file given to {}.",
                                     "PDF 会覆盖 {} 指定的文件，请换一个文件名。", input.name));
    }
  }
  const std::string painter = find_companion("make24-worksheet");
  if (painter.empty()) {
    return invocation.fail(
        message("Worksheets need make24-worksheet, which a build without Qt does not have.",
                "制作练习卷需要 make24-worksheet，不带 Qt 的版本里没有这个程序。"),
        Exit::gave_up);
  }

  auto excluded = read_excluded(invocation);
  if (!excluded) return excluded.error();
  WorksheetOptions options{
      .deal = read_deal_options(
          invocation, {.count = usual_sheet_hands, .seed = std::random_device()() % seeds}),
      .excluded = std::move(*excluded),
      .versions = invocation.whole(versions_option).value_or(1),
      .title = invocation.text(title_option).value_or(""),
      .language = invocation.language,
      .paper = invocation.text(paper_option) == "letter" ? Paper::letter : Paper::a4};
  if (invocation.has(file_option)) exit = read_own_hands(invocation, options.own_hands);
  if (exit != Exit::yes) return exit;

  const auto plan = plan_worksheet(options, invocation.budget());
  if (!plan) return invocation.fail(plan.error());
  for (const Message& warning : plan->warnings) invocation.tell(warning);
  return hand_over(invocation, painter, {*output}, to_text(plan->worksheet));
}

}  // namespace

Command worksheet_command() {
  return {.name = "worksheet",
          .summary = {"Write a worksheet as PDF, with the answer key last",
                      "生成 PDF 练习卷，答案附在最后"},
          .details = {"A sheet has 10 hands unless you give a count, and they rise in difficulty. "
                      "With --file it has your own hands.",
                      "默认每份 10 题，由易到难排列。用 --file 可以出自己的题。"},
          .options = Options{output_option, title_option, paper_option, versions_option} +
                     dealing_options() + Options{timeout_option} + rule_options() + file_options(),
          .examples = {{"worksheet -o sheet.pdf", {"Ten hands and their key", "十道题和答案"}},
                       {"worksheet -o quiz.pdf --count 20 --highest 10 --whole --versions 2",
                        {"A quiz in two versions", "分 A、B 卷的小测验"}},
                       {"worksheet -o own.pdf --file hands.txt", {"Your own hands", "用自己的题"}}},
          .run = run};
}

}  // namespace make24::cli
