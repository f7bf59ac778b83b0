#include "school/book/pupils.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "school/book/pupil_name.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

std::map<std::string, std::size_t> count_names(const SchoolClass& group) {
  std::map<std::string, std::size_t> counts;
  for (const ListedPupil& pupil : group.pupils) ++counts[likeness_of_name(pupil.name)];
  return counts;
}

/// A namesake without a number of their own gets their place in the list, or the next free number.
void keep_namesakes_apart(SchoolClass& group) {
  auto counts = count_names(group);
  std::set<std::string> numbers;
  for (const ListedPupil& pupil : group.pupils) numbers.insert(number_key(pupil.number));
  std::set<std::pair<std::string, std::string>> seen;
  std::size_t place = 0;
  for (ListedPupil& pupil : group.pupils) {
    const std::string name = likeness_of_name(pupil.name);
    std::size_t free = ++place;
    if (counts[name] == 1) continue;
    if (!pupil.number.empty() && seen.emplace(name, number_key(pupil.number)).second) continue;
    while (!numbers.insert(std::to_string(free)).second) ++free;
    pupil.number = std::to_string(free);
  }
}

ListedPupil& seat_pupil(SchoolClass& group, ListedPupil pupil) {
  pupil.seat = group.pupils.empty() ? 0 : group.pupils.back().seat + 1;
  return group.pupils.emplace_back(std::move(pupil));
}

}  // namespace

std::string numbered_label(const ListedPupil& pupil) {
  return pupil.name + " (" + pupil.number + ")";
}

std::vector<std::string> labels_of(const SchoolClass& group) {
  auto counts = count_names(group);
  std::vector<std::string> labels;
  labels.reserve(group.pupils.size());
  for (const ListedPupil& pupil : group.pupils) {
    const bool is_alone = counts[likeness_of_name(pupil.name)] == 1;
    labels.push_back(is_alone ? pupil.name : numbered_label(pupil));
  }
  return labels;
}

std::expected<std::size_t, Message> add_pupils(SchoolClass& group, std::span<const PupilName> list,
                                               Occasion& occasion) {
  std::multimap<std::string, std::string> unmatched;  // Numbers by name.
  for (const ListedPupil& pupil : group.pupils)
    unmatched.emplace(likeness_of_name(pupil.name), number_key(pupil.number));
  std::vector<ListedPupil> added;
  for (const PupilName& pupil : list) {
    const auto [first, last] = unmatched.equal_range(likeness_of_name(pupil.name));
    const auto same = std::find_if(first, last, [&](const auto& known) {
      return known.second.empty() || pupil.number.empty() ||
             known.second == number_key(pupil.number);
    });
    if (same != last) {
      unmatched.erase(same);
    } else {
      added.push_back({occasion.fresh_key(), pupil.name, pupil.number, occasion.today});
    }
  }
  if (group.pupils.size() + added.size() > most_pupils_in_class)
    return std::unexpected(class_is_full());
  for (const ListedPupil& pupil : added) seat_pupil(group, pupil);
  keep_namesakes_apart(group);
  return added.size();
}

Message add_pupil(SchoolClass& group, const PupilName& pupil, Occasion& occasion) {
  const auto tidy = tidy_pupil(pupil);
  if (!tidy) return tidy.error();
  if (group.pupils.size() >= most_pupils_in_class) return class_is_full();
  seat_pupil(group, {occasion.fresh_key(), tidy->name, tidy->number, occasion.today});
  keep_namesakes_apart(group);
  return {};
}

Message rename_pupil(SchoolClass& group, ListedPupil& pupil, const PupilName& typed) {
  const auto tidy = tidy_pupil(typed);
  if (!tidy) return tidy.error();
  // Sheets with the old name may still be on their way back.
  if (const std::string old = likeness_of_name(pupil.name);
      old != likeness_of_name(tidy->name) && count_names(group)[old] == 1)
    pupil.aliases.push_back(old);
  pupil.name = tidy->name;
  pupil.number = tidy->number;
  keep_namesakes_apart(group);
  return {};
}

Message move_pupil(SchoolClass& from, const std::string& key, SchoolClass& to,
                   const Occasion& occasion) {
  const auto found = std::ranges::find(from.pupils, key, &ListedPupil::key);
  if (&from == &to || found == from.pupils.end()) return {};
  if (to.pupils.size() >= most_pupils_in_class) return class_is_full();
  std::erase_if(to.pupils, [&](const ListedPupil& pupil) { return pupil.key == key; });
  ListedPupil& pupil = seat_pupil(to, std::move(*found));
  from.pupils.erase(found);
  pupil.joined = occasion.today;
  std::erase(pupil.earlier_classes, to.key);
  pupil.earlier_classes.push_back(from.key);
  keep_namesakes_apart(to);
  return {};
}

void remove_pupil(Book& book, SchoolClass& group, const std::string& key) {
  for (Task& task : book.tasks) {
    std::erase_if(task.results, [&](const ClassResult& result) { return result.pupil == key; });
    for (TaskVersion& version : task.versions) std::erase(version.pupils, key);
  }
  std::erase_if(group.pupils, [&](const ListedPupil& pupil) { return pupil.key == key; });
}

}  // namespace make24
