// Times the class book on a disk, by the requests that its page makes: opening a class in a book of
// 10 classes with 60 pupils each, and reading a chat of 1 MB.

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "engine/puzzle/deck.hpp"
#include "native/store/file_store.hpp"
#include "play/game/sets/code.hpp"
#include "present/game/player/kept_routes.hpp"
#include "present/tools/book/book_text.hpp"
#include "present/tools/tools.hpp"
#include "timing.hpp"

namespace {

using namespace make24;
using Json = nlohmann::json;

constexpr std::size_t classes = 10;
constexpr std::size_t pupils = 60;
constexpr std::size_t tasks = 200;
constexpr std::size_t hands = 10;

/// Sixty pupils' homework, with its answers and times.
Task random_task(const SchoolClass& group, Random& random) {
  Task task{std::to_string(random.next()), group.key, "Homework", "2026-12-01"};
  TaskVersion& version = task.versions.emplace_back();
  std::vector<std::string> solutions;
  while (version.hands.size() < hands) {
    const Puzzle hand = puzzle_of(Deck{}.draw(4, random), {});
    const Solutions found = solve(hand).value();
    if (found.expressions.empty()) continue;
    version.hands.push_back(hand);
    version.strategies.emplace_back(every_strategy()[random.below(strategy_count)]);
    solutions.push_back(found.expressions.front());
  }
  for (const ListedPupil& pupil : group.pupils) {
    ClassResult& result = task.results.emplace_back(ClassResult{pupil.key, {pupil.name}});
    for (const std::string& solution : solutions) {
      const bool is_right = random.chance(0.7);
      result.answers.push_back(
          {is_right ? solution : "", std::chrono::seconds(random.below(200)), is_right ? 1U : 0U});
    }
  }
  return task;
}

class Page {
 public:
  explicit Page(const std::filesystem::path& folder)
      : kept_(std::make_shared<FileStore>(folder, folder)) {
    add_kept_routes(routes_, kept_);
  }

  Kept& kept() { return kept_; }

  /// Reads the book for the first class, and sends it with the request.
  Json ask_about_class(const char* route, Json body) {
    Json book{{"class_key", "0"}, {"texts", ask("kept.show", {{"prefix", "class."}})["texts"]}};
    const Json listed = ask("book.classes", {{"book", book}});
    for (const Json& source : listed["classes"][0]["sources"]) {
      Json found = ask("kept.show", {{"prefix", source}});
      for (Json& text : found["texts"]) book["texts"].push_back(std::move(text));
    }
    body["book"] = std::move(book);
    return ask(route, std::move(body));
  }

 private:
  Json ask(const char* route, Json body) {
    Json reply =
        Json::parse(routes_.answer(Json{{"route", route}, {"body", std::move(body)}}.dump()));
    if (reply.contains("error")) throw std::runtime_error(reply["error"]);
    return std::move(reply["screen"]);
  }

  Kept kept_;
  Routes routes_ = tool_routes();
};

/// With `is_crowded` all the tasks are the first class's. Returns its latest.
Task fill(Kept& kept, bool is_crowded, Random& random) {
  Task latest;
  for (std::size_t number = 0; number < classes; ++number) {
    SchoolClass group{std::to_string(number), fmt::format("Class {}", number)};
    while (group.pupils.size() < pupils) {
      const std::string key = digest_of(std::to_string(random.next()));
      group.pupils.push_back({key, "Pupil " + key});
    }
    kept.put("class." + group.key, to_text(group));
    const std::size_t own = !is_crowded ? tasks / classes : number == 0 ? tasks : 0;
    for (std::size_t at = 0; at < own; ++at) {
      const Task task = random_task(group, random);
      kept.put(tasks_of_class(group.key) + task.key, to_text(task));
      if (number == 0) latest = task;
    }
  }
  return latest;
}

/// Nothing but results, each a further try, which is the most work that a megabyte can hold.
std::string chat_about(const Task& task) {
  std::string chat;
  for (std::size_t at = 0; chat.size() < 1'000'000; ++at) {
    const ClassResult& own = task.results[at % pupils];
    std::vector<SetAnswer> answers = task.results[(at / pupils) % pupils].answers;
    answers.front().time = std::chrono::seconds(at);
    chat += result_text({{task.title, task.versions.front().hands}, own.given.name, answers})
                .english() +
            '\n';
  }
  return chat;
}

void measure(const std::filesystem::path& folder, bool is_crowded) {
  Random random(24);
  Page page(folder);
  const std::string chat = chat_about(fill(page.kept(), is_crowded, random));
  fmt::print("{} tasks of {} results, {}\n", tasks, pupils,
             is_crowded ? "all in the open class" : "spread over the classes");
  report_time("Opening a class", [&] {
    if (page.ask_about_class("book.class", Json::object())["pupils"].size() != pupils)
      throw std::runtime_error("Wrong screen");
  });
  report_time("Reading a chat of 1 MB", [&] {
    if (page.ask_about_class("book.take", {{"chat", chat}})["questions"].empty())
      throw std::runtime_error("No second try was found");
  });
}

}  // namespace

int main() try {
  for (const bool is_crowded : {false, true})
    in_scratch_folder([&](const std::filesystem::path& folder) { measure(folder, is_crowded); });
} catch (const std::exception& failure) {
  std::fputs(failure.what(), stderr);
  return EXIT_FAILURE;
}
