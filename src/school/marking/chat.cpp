#include "school/marking/chat.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "engine/text/unicode.hpp"
#include "play/game/sets/code.hpp"

namespace make24 {
namespace {

/// The start of each result's first line, in any language, and where the name in it begins.
std::map<std::size_t, std::size_t> find_headings(std::string_view text) {
  std::map<std::size_t, std::size_t> headings;
  for (const Language language : languages()) {
    const std::string_view words = result_heading().in(language);
    for (std::size_t at = text.find(words); at != text.npos; at = text.find(words, at + 1)) {
      const std::string_view rest = text.substr(at + words.size());
      if (rest.empty() || plain_form(first_character(rest).code) != ':') continue;
      headings.emplace(at, at + words.size() + first_character(rest).bytes);
    }
  }
  return headings;
}

class ChatReader {
 public:
  explicit ChatReader(std::string_view text) : text_(text), headings_(find_headings(text)) {}

  std::expected<Chat, Message> read() && {
    const std::vector<FoundCode> codes = find_codes(text_, result_marker);
    if (std::max(codes.size(), headings_.size()) > most_results_in_chat) {
      return std::unexpected(message(
          "The chat has more than {} results. Paste a shorter part of it.", most_results_in_chat));
    }
    for (const FoundCode& code : codes) {
      report_headings_before(code.offset, 1);
      const bool has_heading = !headings_.empty() && headings_.begin()->first < code.offset;
      if (auto result = read_result(code); !result) {
        has_heading ? report_heading(result.error())
                    : report(code.offset, message("A result cannot be read."), result.error());
      } else {
        if (has_heading) headings_.erase(headings_.begin());
        if (seen_.insert(code.digits).second) add(std::move(*result), line_at(code.offset));
      }
      if (hands_ > most_hands_in_chat) {
        return std::unexpected(
            message("The results are for more than {} hands. Paste a shorter part of the chat.",
                    most_hands_in_chat));
      }
    }
    report_headings_before(text_.size(), 0);
    return std::move(chat_);
  }

 private:
  /// The offsets must not fall from one call to the next.
  std::size_t line_at(std::size_t offset) {
    for (; counted_ < offset; ++counted_) {
      const std::string_view rest = text_.substr(counted_);
      if (rest.front() == '\n' || (rest.front() == '\r' && !rest.starts_with("\r\n"))) ++line_;
    }
    return line_;
  }

  void report(std::size_t offset, const Message& what, const Message& cause) {
    chat_.damaged.push_back({line_at(offset), sentences({what, cause})});
  }

  void report_heading(const Message& cause) {
    constexpr std::size_t longest = 200;
    const auto [start, name] = *headings_.begin();
    headings_.erase(headings_.begin());
    const std::string_view rest = text_.substr(name, longest);
    report(start,
           message("The result of “{}” cannot be read.",
                   excerpt(trim(rest.substr(0, rest.find_first_of("\r\n"))))),
           cause);
  }

  /// Those that have lost their code. The last `spared` of them belong to the next one.
  void report_headings_before(std::size_t offset, std::ptrdiff_t spared) {
    for (auto count = std::distance(headings_.begin(), headings_.lower_bound(offset));
         count > spared; --count) {
      report_heading(message("Its code is missing. Ask for the whole message."));
    }
  }

  void add(SetResult result, std::size_t line) {
    const auto [place, is_new] = sets_.try_emplace(code_of(result.set), chat_.sets.size());
    if (is_new) {
      hands_ += result.set.hands.size();
      chat_.sets.push_back({std::move(result.set)});
    }
    chat_.sets[place->second].results.push_back(
        {line, std::string(trim(result.name)), std::move(result.answers)});
  }

  std::string_view text_;
  std::map<std::size_t, std::size_t> headings_;  // Those still to come.
  std::set<std::string> seen_;
  std::map<std::string, std::size_t> sets_;  // By their codes.
  Chat chat_;
  std::size_t hands_ = 0;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
};

}  // namespace

std::expected<Chat, Message> read_chat(std::string_view text) {
  if (text.size() > max_chat_bytes) {
    return std::unexpected(message("The chat is larger than {} MB. Paste a shorter part of it.",
                                   max_chat_bytes >> 20));
  }
  return ChatReader(text).read();
}

bool holds_results(std::string_view text) {
  const std::vector<FoundCode> codes = find_codes(text, result_marker);
  const auto is_whole = [](const FoundCode& code) { return !code.digits.empty(); };
  return std::ranges::any_of(codes, is_whole) || (!codes.empty() && !find_headings(text).empty());
}

}  // namespace make24
