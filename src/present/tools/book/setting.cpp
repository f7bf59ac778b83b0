#include "present/tools/book/setting.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "draw/qr/qr_code.hpp"
#include "engine/puzzle/rules.hpp"
#include "engine/text/unicode.hpp"
#include "play/game/sets/code.hpp"
#include "present/tools/worksheet/worksheet_form.hpp"
#include "school/book/standing.hpp"
#include "school/worksheets/plan.hpp"
#include "school/worksheets/wording.hpp"

namespace make24 {
namespace {

/// Without its query, which in the address of a host is the owner's key.
Reply<std::string> read_address(std::string_view typed) {
  constexpr std::size_t longest = 500;
  const std::string address(trim(typed).substr(0, trim(typed).find_first_of("?#")));
  const std::string lower = ascii_lowercase(address);
  const bool has_host = (lower.starts_with("https://") || lower.starts_with("http://")) &&
                        lower.find_first_not_of('/', lower.find('/')) != std::string::npos;
  if (has_host && address.size() <= longest && printable(address) == address &&
      address.find_first_of(" \"<>") == std::string::npos) {
    return address.find('/', address.find("//") + 2) == std::string::npos ? address + '/' : address;
  }
  return std::unexpected(message("An address starts with https:// or http://, and has no spaces."));
}

std::vector<FormValue> deal_like(const TaskVersion& version, const Puzzle& hand) {
  constexpr std::int64_t low_deck = 9;
  std::int64_t highest = low_deck;
  for (const Puzzle& other : version.hands)
    highest = std::max(highest, std::ranges::max(magnitudes_of(other.cards)));
  std::vector<FormValue> values =
      unusual_rules(with_negative_suits(hand.rules, std::ranges::min(hand.cards) < 0));
  values.push_back({"size", std::to_string(hand.cards.size())});
  values.push_back({"highest", std::to_string(std::min(highest, king))});
  return values;
}

}  // namespace

Reply<HomeworkScreen> homework_screen(const HomeworkRequest& request, const Call& /*call*/) {
  const auto task = read_task(request.sheet);
  if (!task || request.version >= task->versions.size())
    return std::unexpected(message("There are no hands to put in the book."));
  SetOfHands set{task->title, task->versions[request.version].hands};
  if (const auto fault = find_fault(set))
    return std::unexpected(sentences({message("This sheet cannot be homework."), *fault}));

  HomeworkScreen screen{.is_for_some = task->is_for_some};
  for (std::size_t at = 0; at < task->versions.size() && task->versions.size() > 1; ++at)
    screen.versions.push_back(version_name(at, task->versions.size()));
  const std::string code = code_of(set);
  if (const auto address = read_address(request.address)) {
    screen.link = *address + "#/set?code=" + code;
  } else if (!trim(request.address).empty()) {
    screen.address_fault = address.error();
  }
  screen.qr = qr_code(screen.link.empty() ? code : screen.link);
  screen.text = message(
      "make24 homework: {}\n{}\n{}", set.title,
      sentences({plural("It has {} hand.", "It has {} hands.", set.hands.size()),
                 screen.link.empty()
                     ? message("Open make24, press Homework, and paste this message.")
                     : message("Open the link, or paste this message under Homework in make24."),
                 message("Send me your result at the end.")}),
      screen.link.empty() ? code : screen.link);
  return screen;
}

Reply<PracticeSheet> practice_sheet(const Book& book, const SchoolClass& group, Strategy strategy,
                                    const Budget& budget) {
  PracticeSheet sheet{.title = message("Practice: {}", to_message(strategy))};
  const std::vector<Grasps> grasps = grasps_of(book, group);
  for (std::size_t at = 0; at < grasps.size(); ++at) {
    if (grasps[at].at(std::to_underlying(strategy)).band() == Grasp::Band::weak)
      sheet.pupils.push_back(group.pupils[at].key);
  }
  std::vector<FormValue> own;
  for (const Task& task : book.tasks) {
    for (const TaskVersion& version : task.versions) {
      const auto found = std::ranges::find(version.strategies, strategy);
      if (found == version.strategies.end()) continue;
      own = deal_like(version,
                      version.hands[static_cast<std::size_t>(found - version.strategies.begin())]);
    }
  }
  // The class's own cards may have too few hands for the strategy, and then the whole deck is used.
  Message fault;
  for (const std::vector<FormValue>& deal : {own, {}}) {
    sheet.values = deal;
    sheet.values.insert(sheet.values.end(),
                        {{"strategy", std::string(name(strategy))}, {"layout", "steps"}});
    const WorksheetOptions options = read_worksheet_form(sheet.values).options;
    const auto plan = plan_worksheet(options, budget);
    if (plan && options.strategy) return sheet;
    fault = plan ? message("These rules have no hands of that kind.") : plan.error().reason;
  }
  return std::unexpected(fault);
}

}  // namespace make24
