#include "school/book/intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <ranges>
#include <set>

#include "engine/coach/rating/difficulty.hpp"
#include "engine/puzzle/error_message.hpp"
#include "engine/text/unicode.hpp"
#include "school/book/name_matcher.hpp"
#include "school/book/pupil_name.hpp"
#include "school/book/pupils.hpp"
#include "school/book/standing.hpp"
#include "school/contest/names.hpp"

namespace make24 {
namespace {

/// The rest wait until these are answered.
constexpr std::size_t most_questions = 200;

/// Where a version's hands stand in a task of the book.
struct Fit {
  std::size_t version = 0;
  std::vector<std::size_t> places;
};

/// The hands of a task are values, so what J, Q and K count does not matter.
bool is_same_hand(const Puzzle& one, const Puzzle& other) {
  Rules rules = one.rules;
  rules.faces = other.rules.faces;
  return rules == other.rules && std::ranges::is_permutation(one.cards, other.cards);
}

std::optional<Fit> fit_of(const TaskVersion& given, const Task& task) {
  for (Fit fit; fit.version < task.versions.size(); ++fit.version) {
    const std::vector<Puzzle>& hands = task.versions[fit.version].hands;
    if (hands.size() != given.hands.size()) continue;
    std::vector<bool> is_taken(hands.size());
    fit.places.clear();
    for (const Puzzle& hand : given.hands) {
      std::size_t at = 0;
      while (at < hands.size() && (is_taken[at] || !is_same_hand(hand, hands[at]))) ++at;
      if (at == hands.size()) break;
      is_taken[at] = true;
      fit.places.push_back(at);
    }
    if (fit.places.size() == hands.size()) return fit;
  }
  return std::nullopt;
}

class Clerk {
 public:
  Clerk(Book& book, SchoolClass& group, const IntakeOptions& options, Occasion& occasion)
      : book_(book),
        group_(group),
        options_(options),
        occasion_(occasion),
        matcher_(group),
        labels_(labels_of(group)) {}

  Message take(Task given) {
    const std::vector<ClassResult> results = std::exchange(given.results, {});
    Task* task = same_task(given);
    if (task == nullptr && options_.doubts_sets && !wants_set(given, results)) {
      intake.left_out += results.size();
      return {};
    }
    if (task == nullptr) {
      if (const auto fault = rate_hands(given)) return to_message(*fault);
      task = &add_task(given);
    }
    if (task->printed_title.empty()) task->printed_title = given.printed_title;
    intake.tasks.push_back(task->key);

    std::vector<Fit> fits;
    for (const TaskVersion& version : given.versions) {
      fits.push_back(fit_of(version, *task).value());
      // The sheet may have been printed again, with names.
      if (!version.pupils.empty()) task->versions[fits.back().version].pupils = version.pupils;
    }
    if (results.empty() && !given.is_for_some) task->is_for_some = false;
    std::multiset<std::string> present;
    for (const ClassResult& result : task->results) present.insert(fingerprint_of(result));
    for (ClassResult result : results) {
      const Fit& fit = fits[result.version];
      std::vector<SetAnswer> answers(result.answers.size());
      for (std::size_t at = 0; at < answers.size(); ++at)
        answers[fit.places[at]] = result.answers[at];
      result.version = fit.version;
      result.answers = std::move(answers);
      ++number_;
      if (const auto twin = present.find(fingerprint_of(result)); twin != present.end()) {
        present.erase(twin);
        ++intake.known;
      } else if (Message fault = file(std::move(result), *task); !fault.empty()) {
        return fault;
      }
    }
    return {};
  }

  /// Only now, or a name would be sure for the second of two results that were asked about.
  void remember_aliases() {
    for (const auto& [place, alias] : aliases_) {
      for (ListedPupil& pupil : group_.pupils) std::erase(pupil.aliases, alias);
      group_.pupils[place].aliases.push_back(alias);
    }
  }

  Intake intake;

 private:
  /// A sheet with a title of its own is set anew. Results go to the task with their hands and their
  /// title, or else to the latest with their hands.
  Task* same_task(const Task& given) {
    Task* found = nullptr;
    for (Task& task : book_.tasks | std::views::reverse) {
      const auto fits = [&](const TaskVersion& version) {
        return fit_of(version, task).has_value();
      };
      if (task.class_key != group_.key || task.contest != given.contest ||
          !std::ranges::all_of(given.versions, fits)) {
        continue;
      }
      if (task.title == given.title || task.printed_title == given.title) return &task;
      if (found == nullptr && (given.printed_title.empty() || task.printed_title.empty()))
        found = &task;
    }
    return found;
  }

  std::optional<Error> rate_hands(Task& task) const {
    for (TaskVersion& version : task.versions) {
      for (std::size_t at = version.strategies.size(); at < version.hands.size(); ++at) {
        std::optional<Strategy>& strategy = version.strategies.emplace_back();
        if (version.hands[at].cards.size() > HouseRules::most_cards) continue;
        const auto assessment = assess(version.hands[at], options_.budget);
        if (!assessment) return assessment.error();
        if (assessment->easiest) strategy = strategy_of(*assessment->easiest);
      }
    }
    return std::nullopt;
  }

  Task& add_task(const Task& given) {
    Task& task = book_.tasks.emplace_back(given);
    task.key = occasion_.fresh_key();
    task.class_key = group_.key;
    task.date = occasion_.today;
    task.made = occasion_.now++;
    const auto is_ours = [&](const TaskVersion& version) {
      return std::ranges::any_of(version.pupils, [&](const std::string& key) {
        return with_key(group_.pupils, key) != nullptr;
      });
    };
    // A sheet for some pupils of one class may be set to the whole of another.
    task.is_for_some = task.is_for_some && std::ranges::any_of(task.versions, is_ours);
    return task;
  }

  /// Returns the answer that stands, which is empty if there is none.
  std::string ask(IntakeQuestion question) {
    const auto earlier = std::ranges::find(intake.questions, question.key, &IntakeQuestion::key);
    if (earlier != intake.questions.end()) return earlier->value;
    if (intake.questions.size() == most_questions) return {};
    if (const auto given = options_.answers.find(question.key); given != options_.answers.end()) {
      const auto is_it = [&](const auto& option) { return option.first == given->second; };
      question.value = std::ranges::any_of(question.options, is_it) ? given->second : "";
    }
    return intake.questions.emplace_back(std::move(question)).value;
  }

  bool wants_set(const Task& task, const std::vector<ClassResult>& results) {
    number_ += results.size();
    const bool is_wanted =
        ask({fmt::format("set {}", number_),
             plural(
                 "{} result, from “{}”, is for “{}” with hands that you have not set to this "
                 "class.",
                 "{} results, such as that of “{}”, are for “{}” with hands that you have not set "
                 "to this class.",
                 results.size(), results.front().given.name, task.title),
             {{"out", message("Leave out")}, {"in", message("Add them as a new task")}},
             "out"}) == "in";
    // The later questions keep their keys, whatever the answer.
    if (is_wanted) number_ -= results.size();
    return is_wanted;
  }

  std::string ask_about_class(const std::string& class_name) {
    if (class_name.empty() || label_key(class_name) == label_key(group_.name)) return "in";
    return ask({"class " + label_key(class_name),
                message("The table has pupils of the class “{}”.", excerpt(class_name)),
                {{"in", message("That is {}", group_.name)}, {"out", message("Leave them out")}}});
  }

  /// Returns a pupil's key, `new`, `out` or nothing.
  std::string ask_about_name(const ClassResult& result, const Task& task, const NameMatch& match) {
    if (intake.questions.size() == most_questions) return {};
    const auto& [name, class_name, number] = result.given;
    IntakeQuestion question{fmt::format("name {}", number_),
                            message("Who is “{}”, with {} in “{}”?",
                                    excerpt(trim(name + ' ' + (number == name ? "" : number))),
                                    print_score(task, result), task.title)};
    std::vector<std::size_t> places = match.likely;
    for (const bool has_result : {false, true}) {
      for (std::size_t at = 0; at < labels_.size(); ++at) {
        const bool is_due = (result_in(task, group_.pupils[at].key) != nullptr) == has_result;
        if (is_due && std::ranges::count(match.likely, at) == 0) places.push_back(at);
      }
    }
    for (const std::size_t at : places)
      question.options.emplace_back(group_.pupils[at].key, verbatim(labels_[at]));
    question.options.insert(question.options.begin() + std::ssize(match.likely),
                            {{"new", message("A new pupil")}, {"out", message("Leave out")}});
    if (match.likely.size() == 1) {
      question.suggestion = question.options.front().first;
      question.text =
          sentences({question.text, message("Perhaps {}.", labels_[match.likely.front()])});
    }
    return ask(std::move(question));
  }

  std::string ask_about_second_try(const ClassResult& first, const ClassResult& second,
                                   const Task& task, std::size_t place) {
    return ask({fmt::format("try {} {}", number_, first.pupil),
                message("{} has a second result for “{}”.", labels_[place], task.title),
                {{"out", message("Keep the first: {}", print_score(task, first))},
                 {"in", message("Take the second: {}", print_score(task, second))}}});
  }

  Message enrol(const ClassResult& result) {
    const PupilName& given = result.given;
    const PupilName parted = given.number.empty() ? split_number(given.name, false) : given;
    if (Message fault = add_pupil(group_, parted.name.empty() ? given : parted, occasion_);
        !fault.empty())
      return fault;
    // Later questions name the pupil by this key, so it must be the same in each preview.
    group_.pupils.back().key = digest_of(fmt::format("{} {} {} {}", group_.key, occasion_.today,
                                                     labels_.size(), fingerprint_of(result)));
    matcher_ = NameMatcher(group_);
    labels_ = labels_of(group_);
    return {};
  }

  Message file(ClassResult result, Task& task) {
    const std::string fingerprint = fingerprint_of(result);
    const bool is_settled = std::ranges::count(task.settled, fingerprint) > 0;
    const auto keep_out = [&](const std::string& answer, bool is_for_good) {
      ++(answer.empty() ? intake.waiting : intake.left_out);
      if (!answer.empty() && is_for_good && !is_settled) task.settled.push_back(fingerprint);
      return Message{};
    };
    if (is_settled && !options_.asks_again) {
      ++intake.settled;
      return {};
    }
    if (const std::string answer = ask_about_class(result.given.class_name); answer != "in")
      return keep_out(answer, false);

    const NameMatch match = matcher_.match(result.given);
    std::size_t place = match.sure.value_or(group_.pupils.size());
    if (!match.sure) {
      const std::string answer = ask_about_name(result, task, match);
      if (answer.empty() || answer == "out") return keep_out(answer, true);
      if (answer == "new") {
        if (Message fault = enrol(result); !fault.empty()) return fault;
      } else {
        place = static_cast<std::size_t>(with_key(group_.pupils, answer) - group_.pupils.data());
        if (!match.is_a_listed_name)
          aliases_.emplace_back(place, likeness_of_name(result.given.name));
      }
    }
    result.pupil = group_.pupils[place].key;
    if (const ClassResult* first = result_in(task, result.pupil)) {
      if (first->version == result.version &&
          std::ranges::equal(first->answers, result.answers, {}, &SetAnswer::ways,
                             &SetAnswer::ways) &&
          match.sure) {
        ++intake.known;
        return {};
      }
      if (const std::string answer = ask_about_second_try(*first, result, task, place);
          answer != "in")
        return keep_out(answer, true);
    }
    enter_result(task, std::move(result));
    ++intake.added;
    return {};
  }

  Book& book_;
  SchoolClass& group_;
  const IntakeOptions& options_;
  Occasion& occasion_;
  NameMatcher matcher_;
  std::vector<std::string> labels_;
  std::vector<std::pair<std::size_t, std::string>> aliases_;
  std::size_t number_ = 0;  // Counts the results, for the keys of their questions.
};

}  // namespace

std::expected<Intake, Message> take_in(Book& book, SchoolClass& group, std::vector<Task> incoming,
                                       const IntakeOptions& options, Occasion& occasion) {
  Clerk clerk(book, group, options, occasion);
  for (Task& task : incoming) {
    if (Message fault = clerk.take(std::move(task)); !fault.empty()) return std::unexpected(fault);
  }
  clerk.remember_aliases();
  return std::move(clerk.intake);
}

}  // namespace make24
