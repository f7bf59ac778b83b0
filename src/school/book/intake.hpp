#pragma once

#include <cstddef>
#include <expected>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "make24/solve.hpp"
#include "school/book/book.hpp"

namespace make24 {

struct IntakeQuestion {
  std::string key;
  Message text;
  std::vector<std::pair<std::string, Message>> options;
  std::string value;       ///< The teacher's answer, or empty while the results wait.
  std::string suggestion;  ///< It counts only once the teacher takes it.
};

struct IntakeOptions {
  std::map<std::string, std::string> answers;  ///< By the question's key.
  bool doubts_sets = false;  ///< Anybody could have made the sets, so a new one is a question.
  bool asks_again = false;   ///< Also about results that were left out or replaced before.
  Budget budget;
};

/// The counts are of results.
struct Intake {
  std::size_t added = 0;
  std::size_t known = 0;
  std::size_t left_out = 0;
  std::size_t settled = 0;  ///< Left out or replaced on an earlier day.
  std::size_t waiting = 0;
  std::vector<IntakeQuestion> questions;
  std::vector<std::string> tasks;  ///< The keys of those in the book that it went to.
};

/// Files tasks and their results under a class. What is in doubt becomes a question, and stays out
/// until that is answered. Taking the same in twice changes nothing.
std::expected<Intake, Message> take_in(Book& book, SchoolClass& group, std::vector<Task> incoming,
                                       const IntakeOptions& options, Occasion& occasion);

}  // namespace make24
