#pragma once

#include <string>

#include "cli/command.hpp"

namespace make24::cli {

/// The program as a whole, described as if it were a command.
const Command& overview();

/// `make24 solve [OPTION...] CARD...`.
std::string usage(const Command& command);

/// `-o, --output FILE`.
std::string usage(const Option& option);

/// The help for a command or for the overview.
std::string help(const Command& command, Language language);

inline constexpr Phrase exit_codes{
    "0 yes or done; 1 no; 2 bad input or usage; 3 gave up, or the system failed.",
    "0 是或完成；1 否；2 输入或用法有误；3 放弃计算或系统出错。"};

}  // namespace make24::cli
