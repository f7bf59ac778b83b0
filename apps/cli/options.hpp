#pragma once

#include "cli/command.hpp"
#include "make24/puzzle.hpp"

namespace make24::cli {

// The options that several commands share.

inline constexpr Option json_option{
    .name = "--json", .help = {"Print one JSON object a line", "每行输出一个 JSON 对象"}};
inline constexpr Option lang_option{
    "--lang",
    Takes::choice,
    "en|zh",
    {"The language; by default that of the locale", "语言，默认跟随系统设置"}};
inline constexpr Option help_option{
    .name = "--help", .help = {"Show this help", "显示本帮助"}, .letter = "-h"};
inline constexpr Option version_option{.name = "--version",
                                       .help = {"Show the version", "显示版本号"}};

/// Every command takes these, before or after its name.
inline Options global_options() { return {json_option, lang_option, help_option, version_option}; }

inline constexpr Option target_option{
    "--target", Takes::whole, "N", {"The number to make (24)", "要算出的数（24）"}, 0, max_target};
inline constexpr Option whole_option{
    .name = "--whole", .help = {"Every step must be a whole number", "每一步都必须是整数"}};
inline constexpr Option ops_option{
    "--ops", Takes::choice, "+-|+-*|+-*/", {"The operators allowed (all)", "可用的运算（全部）"}};
inline constexpr Option faces_option{"--faces",
                                     Takes::choice,
                                     "11-13|10|1",
                                     {"What J, Q and K count (11-13)", "J、Q、K 算几（11-13）"}};

/// What `Invocation::rules` reads.
inline Options rule_options() { return {target_option, whole_option, ops_option, faces_option}; }

inline constexpr Option timeout_option{
    "--timeout", Takes::decimal,
    "SECONDS",   {"Give up on a hand after this long", "一手牌算了这么多秒就放弃"},
    0,           1'000'000'000};

inline constexpr Option csv_option{
    .name = "--csv", .help = {"Print CSV that Excel opens", "输出可用 Excel 打开的 CSV"}};

inline constexpr Option file_option{
    "--file",
    Takes::path,
    "FILE",
    {"Read rows of text, CSV, TSV, JSON or xlsx; - is standard input",
     "从文本、CSV、TSV、JSON 或 xlsx 文件逐行读取；- 表示标准输入"}};
inline constexpr Option cards_column_option{
    "--cards-column",
    Takes::text,
    "NAME",
    {"The column of cards, or several split by commas", "牌所在的列；多列用逗号分开"}};
inline constexpr Option target_column_option{
    "--target-column", Takes::text, "NAME", {"The column of targets", "目标数所在的列"}};
inline constexpr Option answer_column_option{
    "--answer-column", Takes::text, "NAME", {"The column of answers", "答案所在的列"}};
inline constexpr Option name_column_option{
    "--name-column", Takes::text, "NAME", {"The column of names", "姓名所在的列"}};

inline constexpr Option sheet_option{
    "--sheet", Takes::text, "NAME", {"The sheet of a workbook", "工作簿中的哪个工作表"}};

/// For a command that reads a file of hands.
inline Options file_options() {
  return {file_option, cards_column_option, target_column_option, sheet_option};
}

inline constexpr Option allow_negation_option{
    .name = "--allow-negation",
    .help = {"Accept a leading sign, as in -4+10", "允许正负号，如 -4+10"}};

}  // namespace make24::cli
