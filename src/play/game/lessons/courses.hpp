#pragma once

#include <initializer_list>
#include <vector>

#include "play/game/lessons/lesson.hpp"

// The lessons as data, a file for each course.
namespace make24 {

/// Making 10 and 20 with + and −.
std::vector<Lesson> adding_lessons();
/// Making 24.
std::vector<Lesson> classic_lessons();
/// Negative numbers.
std::vector<Lesson> signed_lessons();

/// `texts` go with the expression's steps, in the order of evaluation.
WorkedExample example(std::initializer_list<std::int64_t> ranks, std::string_view expression,
                      Message opening, std::initializer_list<Message> texts, Message closing,
                      std::int64_t target = Rules{}.target);

}  // namespace make24
