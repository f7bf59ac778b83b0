#include "session/settings.hpp"

#include <nlohmann/json.hpp>

#include "puzzle/rules.hpp"
#include "text/names.hpp"

namespace make24 {
namespace {

using Json = nlohmann::json;

constexpr int format_version = 1;

constexpr Names<LanguageChoice, 3> language_names{"system", "en", "zh"};
constexpr Names<Theme, 2> theme_names{"light", "dark"};
constexpr Names<Input, 2> input_names{"keypad", "merge"};
constexpr Names<Pace, 6> pace_names{"easy", "medium", "hard", "expert", "adaptive", "any"};

// The one list of keys, for both reading and writing.

void visit_house(auto& house, auto& visit) {
  visit("cards", house.cards);
  visit("highest", house.highest);
  visit("impossible_hands", house.impossible_hands);
  visit("target", house.rules.target);
  visit("whole_steps", house.rules.whole_steps);
  visit("operators", house.rules.operators, operators_names);
  visit("faces", house.rules.faces, faces_names);
}

void visit_fields(auto& settings, auto& visit) {
  visit("player", settings.player);
  visit("language", settings.language, language_names);
  visit("theme", settings.theme, theme_names);
  visit("less_motion", settings.less_motion);
  visit("input", settings.input, input_names);
  visit("pace", settings.pace, pace_names);
  visit_house(settings.house, visit);
}

struct Writer {
  Json object;

  void operator()(const char* key, const auto& value) { object[key] = value; }
  void operator()(const char* key, auto value, const auto& names) { object[key] = names.of(value); }
};

struct Reader {
  Json object;
  bool valid = object.is_object();

  template <class T>
  void operator()(const char* key, T& value) {
    if (!valid || !object.contains(key)) return;
    const Json& given = object[key];
    valid = std::is_same_v<T, bool> ? given.is_boolean()
            : std::is_integral_v<T> ? given.is_number_unsigned()
                                    : given.is_string();
    if (valid) value = given.get<T>();
  }

  void operator()(const char* key, auto& value, const auto& names) {
    std::string name(names.of(value));
    (*this)(key, name);
    valid = valid && names.find(name);
    if (valid) value = *names.find(name);
  }
};

Json parse(std::string_view text) { return Json::parse(text, nullptr, /*allow_exceptions=*/false); }

}  // namespace

std::string to_json(const Settings& settings) {
  Writer writer;
  writer("version", format_version);
  visit_fields(settings, writer);
  return writer.object.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string to_json(const HouseRules& house) {
  Writer writer;
  visit_house(house, writer);
  return writer.object.dump();
}

std::optional<Settings> with_json(Settings base, std::string_view text) {
  Reader reader{parse(text)};
  visit_fields(base, reader);
  return reader.valid && base.house.is_valid() ? std::optional(std::move(base)) : std::nullopt;
}

Settings with_changes(const Settings& base, const Settings& before, const Settings& after) {
  const Json changes = Json::diff(parse(to_json(before)), parse(to_json(after)));
  return with_json(base, parse(to_json(base)).patch(changes).dump()).value_or(after);
}

bool is_from_a_newer_release(std::string_view text) {
  Reader reader{parse(text)};
  std::uint64_t version = format_version;
  reader("version", version);
  return version > format_version;
}

}  // namespace make24
