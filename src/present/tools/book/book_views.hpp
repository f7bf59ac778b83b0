#pragma once

#include "present/tools/book/book_screens.hpp"

namespace make24 {

ClassesScreen classes_screen(const Book& book);
ClassScreen class_screen(const Book& book, const SchoolClass& group);
PupilRecordScreen pupil_record(const Book& book, const SchoolClass& group, std::size_t place);
TaskScreen task_screen(const Task& task, const SchoolClass& group);

}  // namespace make24
