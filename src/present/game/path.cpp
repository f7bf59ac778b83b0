#include "present/game/path.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "present/game/links.hpp"
#include "present/table/table.hpp"

namespace make24 {

int Stars::of(const Lesson& lesson) const {
  const auto found = by_key_.find(std::string(lesson.key));
  return found == by_key_.end() ? 0 : found->second;
}

const Lesson* Stars::next() const {
  const auto found = std::ranges::find(lessons(), 0, [this](const Lesson& one) { return of(one); });
  return found == lessons().end() ? nullptr : &*found;
}

Message Stars::summary() const {
  return message("{} of {} stars", total(), lessons().size() * most_stars);
}

PathScreen path_screen(Household& household) {
  const Stars stars(household);
  PathScreen path{stars.summary()};
  for (const Lesson& lesson : lessons()) {
    std::string sample = "?";
    if (lesson.example.solution) {
      const StepTile last = step_tile(lesson.example.steps.back().step);
      sample = fmt::format("{} {} {}", last.left, last.sign, last.right);
    }
    path.stops.push_back({std::string(lesson.key), link_to(lesson), lesson.title, sample,
                          stars.of(lesson), &lesson == stars.next(),
                          message("Lesson {}: {}. Stars: {} of {}.", path.stops.size() + 1,
                                  lesson.title, stars.of(lesson), most_stars)});
  }
  return path;
}

}  // namespace make24
