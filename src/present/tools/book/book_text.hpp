#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "present/protocol/rules_form.hpp"
#include "school/book/book.hpp"

// The book as kept texts: `class.KEY` for each list, and `task.CLASS.KEY` for each task. Later
// releases must be able to read them.
namespace make24 {

using NamedTexts = std::vector<FormValue>;

std::string to_text(const Task& task);
std::string to_text(const SchoolClass& group);
std::optional<Task> read_task(std::string_view json);
std::optional<SchoolClass> read_class(std::string_view json);

/// What the names of the class's tasks start with.
std::string tasks_of_class(std::string_view key);

/// The book that some kept texts hold. One that cannot be read is never written over.
class KeptBook {
 public:
  explicit KeptBook(const NamedTexts& texts);

  /// The texts to write, in an order that loses nothing if it breaks off. An empty one removes.
  NamedTexts changes() const;

  Book book;
  std::size_t unreadable = 0;

 private:
  std::vector<const FormValue*> read_;
};

}  // namespace make24
