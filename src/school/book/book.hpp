#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/coach/strategies/strategy.hpp"
#include "engine/puzzle/random.hpp"
#include "play/game/sets/set.hpp"
#include "school/marking/roster.hpp"

// The class book: who is in each class, what was set, and what came back. It holds only facts.
namespace make24 {

inline constexpr std::size_t most_classes = 100;
inline constexpr std::size_t most_pupils_in_class = 200;
Message class_is_full();

struct ListedPupil {
  std::string key;  ///< Never changes, so results follow the pupil through a new name or class.
  std::string name;
  std::string number;                        ///< Namesakes in a class always have different ones.
  std::string joined;                        ///< A date. Nothing that was set before it is missing.
  std::vector<std::string> aliases;          ///< What the teacher has said is this pupil too.
  std::vector<std::string> earlier_classes;  ///< Their tasks hold results of this pupil.
  /// Decides their version of a sheet, which so stays the same when others leave the class.
  std::size_t seat = 0;
};

struct SchoolClass {
  std::string key;
  std::string name;
  std::vector<ListedPupil> pupils;
};

struct TaskVersion {
  std::vector<Puzzle> hands;
  /// The one that each hand calls for, if it has a solution. Empty until the task is in the book.
  std::vector<std::optional<Strategy>> strategies;
  std::vector<std::string> pupils;  ///< Those whose names are printed on it.
};

struct ClassResult {
  std::string pupil;  ///< Empty until the task is in the book.
  PupilName given;    ///< The name that it came under.
  std::size_t version = 0;
  std::vector<SetAnswer> answers;  ///< One for each hand of the version.
};

/// A worksheet, homework or contest, with its results. Paper and homework with the same hands are
/// one task.
struct Task {
  std::string key;
  std::string class_key;
  std::string title;
  std::string date;
  std::int64_t made = 0;     ///< In milliseconds since 1970.
  std::string contest;       ///< A live contest's id. It is never one task with anything else.
  bool many_ways = false;    ///< The score counts different solutions, not hands.
  bool is_for_some = false;  ///< It was set only to the pupils of its versions.
  std::vector<TaskVersion> versions;
  std::vector<ClassResult> results;  ///< At most one for each pupil.
  /// Fingerprints of results that were left out or replaced, so that nobody is asked twice.
  std::vector<std::string> settled;
  std::string printed_title;  ///< Of a worksheet. It stays when the task is renamed.
};

struct Book {
  std::vector<SchoolClass> classes;
  /// Oldest first. Those of other classes than the open one may be missing.
  std::vector<Task> tasks;
};

/// What a change to the book is given, since it has no clock and no chance of its own.
struct Occasion {
  std::string today;
  std::int64_t now = 0;
  Random random{0};

  std::string fresh_key();
};

/// Equal for two results with the same given name, answers and times.
std::string fingerprint_of(const ClassResult& result);

/// The element with this key, or null.
auto* with_key(auto& list, std::string_view key) {
  for (auto& element : list) {
    if (element.key == key) return &element;
  }
  return static_cast<decltype(list.data())>(nullptr);
}

const ClassResult* result_in(const Task& task, std::string_view pupil);
/// Puts a result in place of its pupil's earlier one.
void enter_result(Task& task, ClassResult result);
/// Also forgets the name that it came under, since the result may have gone to the wrong pupil.
void withdraw_result(Task& task, ListedPupil& pupil);

}  // namespace make24
