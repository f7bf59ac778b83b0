#include "school/book/book.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "school/contest/names.hpp"

namespace make24 {

Message class_is_full() { return message("A class has at most {} pupils.", most_pupils_in_class); }

std::string Occasion::fresh_key() { return digest_of(std::to_string(random.next())); }

std::string fingerprint_of(const ClassResult& result) {
  const auto& [name, class_name, number] = result.given;
  std::string all = fmt::format("{}\n{}\n{}", name, class_name, number);
  for (const auto& [text, time, ways] : result.answers)
    all += fmt::format("\n{} {} {}", text, time.count(), ways);
  return digest_of(all);
}

const ClassResult* result_in(const Task& task, std::string_view pupil) {
  const auto found = std::ranges::find(task.results, pupil, &ClassResult::pupil);
  return found == task.results.end() ? nullptr : &*found;
}

void enter_result(Task& task, ClassResult result) {
  std::erase(task.settled, fingerprint_of(result));
  const auto earlier = std::ranges::find(task.results, result.pupil, &ClassResult::pupil);
  if (earlier == task.results.end()) return task.results.push_back(std::move(result));
  task.settled.push_back(fingerprint_of(std::exchange(*earlier, std::move(result))));
}

void withdraw_result(Task& task, ListedPupil& pupil) {
  const auto found = std::ranges::find(task.results, pupil.key, &ClassResult::pupil);
  if (found == task.results.end()) return;
  std::erase(pupil.aliases, likeness_of_name(found->given.name));
  task.results.erase(found);
}

}  // namespace make24
