#include "files/rows/json_answer.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "engine/text/words.hpp"

namespace make24 {
namespace {

using Kind = JsonValue::Kind;

/// The keys under which model APIs keep a text, likeliest first.
constexpr std::array text_keys{"content",  "parts",      "text",       "message",    "choices",
                               "messages", "answer",     "response",   "completion", "output",
                               "outputs",  "expression", "candidates", "body",       "value"};

const JsonValue* speaker_of(const JsonValue& object) {
  const JsonValue* role = object.find("role");
  return role != nullptr ? role : object.find("from");
}

bool is_assistant(const JsonValue* speaker) {
  return speaker != nullptr && is_among(speaker->text, "assistant|gpt|model|ai|bot");
}

const JsonValue* text_of(const JsonValue& object) {
  for (const char* key : text_keys) {
    if (const JsonValue* inner = object.find(key)) return inner;
  }
  return nullptr;
}

/// Each function returns false if it meets something that holds no text.
struct TextCollector {
  bool add(const JsonValue& value) {
    if (value.kind == Kind::object) return add_object(value);
    if (value.kind == Kind::list) return add_list(value.items);
    texts.push_back(value.kind == Kind::text ? value.text : "");
    return value.kind != Kind::literal;
  }

  bool add_object(const JsonValue& object) {
    const JsonValue* speaker = speaker_of(object);
    const JsonValue* inner = text_of(object);
    if (speaker != nullptr && (!is_assistant(speaker) || inner == nullptr)) return add({});
    if (inner == nullptr) return false;
    const bool has_parts = is_among(inner->key, "content|parts") && inner->kind == Kind::list;
    return has_parts ? add_joined(inner->items, "") : add(*inner);
  }

  bool add_list(const std::vector<JsonValue>& items) {
    bool is_conversation = false;
    for (const JsonValue& item : items | std::views::reverse) {
      if (is_assistant(speaker_of(item))) return add_object(item);
      is_conversation = is_conversation || speaker_of(item) != nullptr;
      if (const JsonValue* type = item.find("type");
          !is_conversation && type && type->text == "text")
        return add_joined(items, "");
    }
    if (is_conversation || items.empty()) return add({});
    const auto is_text = [](const JsonValue& item) {
      return item.kind == Kind::text || item.kind == Kind::null;
    };
    if (join_lists && std::ranges::all_of(items, is_text)) return add_joined(items, "\n");
    are_samples = true;
    return std::ranges::all_of(items, [this](const JsonValue& item) { return add(item); });
  }

  /// Parts that are not text, such as thinking and calls of tools, are left out.
  bool add_joined(const std::vector<JsonValue>& parts, std::string_view between) {
    std::string& whole = texts.emplace_back();
    for (const JsonValue& part : parts) {
      const JsonValue* text = part.kind == Kind::object ? part.find("text") : &part;
      if (text != nullptr && text->kind == Kind::text)
        whole.append(whole.empty() ? "" : between).append(text->text);
    }
    return true;
  }

  bool join_lists = false;
  std::vector<std::string> texts;
  bool are_samples = false;
};

}  // namespace

bool read_json_answer(const JsonValue& value, bool join_lists, Cell& cell) {
  TextCollector collector{join_lists};
  if (!collector.add(value)) return false;
  cell = collector.are_samples
             ? Cell{.kind = Cell::Kind::samples, .samples = std::move(collector.texts)}
             : Cell{std::move(collector.texts.front()), Cell::Kind::exact};
  return true;
}

bool holds_text(const JsonValue& object) {
  return speaker_of(object) != nullptr || text_of(object) != nullptr;
}

}  // namespace make24
