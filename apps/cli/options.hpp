#pragma once

#include "cli/command.hpp"
#include "make24/puzzle.hpp"

namespace make24::cli {

// The options that several commands share.

inline constexpr Option json_option{.name = "--json",
                                    .help = phrase("Print one JSON object a line")};
/// Its choices come from the catalogue, in `global_options()`.
inline constexpr Option lang_option{"--lang", Takes::choice, "",
                                    phrase("The language; by default that of the locale")};
inline constexpr Option help_option{
    .name = "--help", .help = phrase("Show this help"), .letter = "-h"};
inline constexpr Option version_option{.name = "--version", .help = phrase("Show the version")};

/// Every command takes these, before or after its name.
Options global_options();

/// The flag of the rule with this key.
Option rule_option(std::string_view key);

inline constexpr Option countdown_option{
    .name = "--countdown", .help = phrase("Short for --spare --whole --no-negatives")};

/// What `Invocation::rules` reads.
Options rule_options();

/// The game's presets, for the commands that deal.
Option preset_option();

inline constexpr Option timeout_option{"--timeout", Takes::decimal,
                                       "SECONDS",   phrase("Give up on a hand after this long"),
                                       0,           1'000'000'000};

inline constexpr Option csv_option{.name = "--csv", .help = phrase("Print CSV that Excel opens")};

inline constexpr Option file_option{
    "--file", Takes::path, "FILE",
    phrase("Read rows of text, CSV, TSV, JSON or xlsx; - is standard input")};
inline constexpr Option cards_column_option{
    "--cards-column", Takes::text, "NAME",
    phrase("The column of cards, or several split by commas")};
inline constexpr Option target_column_option{"--target-column", Takes::text, "NAME",
                                             phrase("The column of targets")};
inline constexpr Option answer_column_option{"--answer-column", Takes::text, "NAME",
                                             phrase("The column of answers")};
inline constexpr Option name_column_option{"--name-column", Takes::text, "NAME",
                                           phrase("The column of names")};

inline constexpr Option sheet_option{"--sheet", Takes::text, "NAME",
                                     phrase("The sheet of a workbook")};

inline constexpr Option rows_option{"--rows", Takes::text, "PATH",
                                    phrase("Where a JSON object holds the list of rows")};

inline constexpr Option encoding_option{
    "--encoding", Takes::text, "NAME", phrase("The file's encoding, like gb18030 or windows-1252")};

/// For a command that reads a file of hands.
inline Options file_options() {
  return {file_option,  cards_column_option, target_column_option,
          sheet_option, rows_option,         encoding_option};
}

inline constexpr Option allow_negation_option{.name = "--allow-negation",
                                              .help = phrase("Accept a leading sign, as in -4+10")};

}  // namespace make24::cli
