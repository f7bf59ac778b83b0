#pragma once

#include <string>

#include "school/book/book.hpp"

namespace make24 {

/// A class as a workbook, with a sheet each for its scores, its strategies and every answer.
std::string class_as_xlsx(const Book& book, const SchoolClass& group, Language language);

}  // namespace make24
