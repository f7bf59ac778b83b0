#pragma once

#include <expected>
#include <string>
#include <vector>

#include "school/book/book.hpp"
#include "school/contest/room.hpp"
#include "school/marking/chat.hpp"
#include "school/marking/marking.hpp"
#include "school/worksheets/worksheet.hpp"

// Whatever goes into the book first becomes a task, whose results have names but no pupils yet.
namespace make24 {

Task task_of(const Worksheet& worksheet);
/// A pupil whose row has no answer and no mark was absent, and has no result. A table is one task,
/// with this title, and a chat has one for each set.
std::expected<std::vector<Task>, Message> tasks_of(const Marks& marks, const std::string& title);
Task task_of(const Room& room, std::string id, std::string title);
/// Judges every answer again. Fails if the budget runs out.
std::expected<std::vector<Task>, Message> tasks_of(const Chat& chat, const Budget& budget);

}  // namespace make24
