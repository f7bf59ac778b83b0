#include "school/book/standing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <tuple>
#include <utility>

#include "engine/expression/evaluator.hpp"
#include "play/game/working.hpp"

namespace make24 {

std::size_t score_of(const Task& task, const ClassResult& result) {
  if (!task.many_ways) return hands_right(result.answers);
  std::size_t ways = 0;
  for (const SetAnswer& answer : result.answers) ways += answer.ways;
  return ways;
}

std::string print_score(const Task& task, const ClassResult& result) {
  const std::size_t score = score_of(task, result);
  return task.many_ways ? std::to_string(score)
                        : fmt::format("{}/{}", score, result.answers.size());
}

Message to_message(const SetAnswer& answer) {
  if (answer.text == "none") return message("No solution");
  const auto expression = read_expression(answer.text);
  return verbatim(expression ? as_shown(*expression) : answer.text);
}

bool is_missing(const Task& task, const SchoolClass& group, const ListedPupil& pupil) {
  if (task.class_key != group.key || result_in(task, pupil.key) != nullptr) return false;
  if (!task.is_for_some) return pupil.joined <= task.date;
  return std::ranges::any_of(task.versions, [&](const TaskVersion& version) {
    return std::ranges::count(version.pupils, pupil.key) > 0;
  });
}

std::vector<std::size_t> best_first(const Task& task, const SchoolClass& group) {
  std::vector<std::tuple<std::int64_t, Duration, std::size_t>> ranked;
  std::set<std::int64_t> untimed;
  for (std::size_t place = 0; place < group.pupils.size(); ++place) {
    const ClassResult* result = result_in(task, group.pupils[place].key);
    if (result == nullptr) continue;
    const auto lack = -static_cast<std::int64_t>(score_of(task, *result));
    ranked.emplace_back(lack, time_of(result->answers), place);
    if (time_of(result->answers) == Duration::zero()) untimed.insert(lack);
  }
  for (auto& [lack, time, place] : ranked) {
    if (untimed.contains(lack)) time = {};
  }
  std::ranges::sort(ranked);
  const auto places = ranked | std::views::elements<2>;
  return {places.begin(), places.end()};
}

Grasp::Band Grasp::band() const {
  if (hands < fewest_telling_hands) return Band::unknown;
  if (2 * right <= hands) return Band::weak;
  return 5 * right >= 4 * hands ? Band::secure : Band::middling;
}

Message to_message(Grasp::Band band) {
  constexpr std::array words{phrase("too few to tell"), phrase("needs practice"),
                             phrase("getting there"), phrase("secure")};
  return words.at(std::to_underlying(band));
}

std::vector<Grasps> grasps_of(const Book& book, const SchoolClass& group) {
  std::vector<Grasps> grasps(group.pupils.size());
  std::map<std::string_view, std::size_t> places;
  for (const ListedPupil& pupil : group.pupils) places.emplace(pupil.key, places.size());
  for (const Task& task : book.tasks | std::views::reverse) {
    for (const ClassResult& result : task.results) {
      const auto place = places.find(result.pupil);
      if (place == places.end()) continue;
      // A sheet counts whole, since its last hands are its hardest.
      Grasps& own = grasps[place->second];
      const Grasps before = own;
      for (std::size_t hand = 0; hand < result.answers.size(); ++hand) {
        const auto strategy = task.versions[result.version].strategies[hand];
        if (!strategy || before.at(std::to_underlying(*strategy)).hands >= most_telling_hands)
          continue;
        Grasp& grasp = own.at(std::to_underlying(*strategy));
        ++grasp.hands;
        if (result.answers[hand].ways > 0) ++grasp.right;
      }
    }
  }
  return grasps;
}

}  // namespace make24
