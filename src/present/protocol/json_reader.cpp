#include "present/protocol/json_reader.hpp"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>
#include <utility>

#include "engine/text/unicode.hpp"

namespace make24 {

Message JsonReader::parse(std::string_view text,
                          const std::function<void(const JsonReader&)>& use) {
  const auto json = nlohmann::json::parse(text, nullptr, false);
  if (json.is_discarded()) return message("The request is not JSON.");
  Message fault;
  use(JsonReader(json, "request", fault));
  return fault;
}

void JsonReader::fail() const {
  if (!has_failed()) *fault_ = message("The request has a wrong value for “{}”.", key_);
}

std::optional<JsonReader> JsonReader::member(std::string_view key) const {
  const auto found = json_->find(key);
  if (found == json_->end()) return std::nullopt;
  return JsonReader(*found, key, *fault_);
}

void JsonReader::expect_keys(std::string_view names) const {
  if (!json_->is_object()) return fail();
  const std::vector<std::string_view> known = split_names(names);
  for (const auto& entry : json_->items()) {
    if (has_failed() || std::ranges::count(known, entry.key()) > 0) continue;
    *fault_ = message("The request has an unknown key “{}”.", excerpt(entry.key()));
  }
}

bool JsonReader::is_null() const { return json_->is_null(); }

std::size_t JsonReader::length() const {
  if (json_->is_array()) return json_->size();
  fail();
  return 0;
}

JsonReader JsonReader::item(std::size_t at) const { return {(*json_)[at], key_, *fault_}; }

std::size_t JsonReader::choice(std::span<const std::string_view> names) const {
  std::string name;
  read_leaf(name);
  const auto found = std::ranges::find(names, name);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  fail();
  return 0;
}

std::int64_t JsonReader::whole(std::int64_t lowest, std::uint64_t highest) const {
  // JavaScript's numbers are exact only up to here.
  constexpr std::uint64_t safe = std::uint64_t{1} << 53;
  const bool fits = json_->is_number_unsigned()
                        ? json_->get<std::uint64_t>() <= std::min(highest, safe)
                        : json_->is_number_integer() && json_->get<std::int64_t>() >= lowest;
  if (fits) return json_->get<std::int64_t>();
  fail();
  return 0;
}

void JsonReader::read_leaf(bool& flag) const {
  if (!json_->is_boolean()) return fail();
  json_->get_to(flag);
}

void JsonReader::read_leaf(double& number) const {
  if (!json_->is_number()) return fail();
  json_->get_to(number);
}

void JsonReader::read_leaf(std::string& text) const {
  if (!json_->is_string()) return fail();
  json_->get_to(text);
}

void JsonReader::read_leaf(Bytes& bytes) const {
  namespace base64 = boost::beast::detail::base64;
  if (!json_->is_string()) return fail();
  const auto& text = json_->get_ref<const std::string&>();
  if (text.size() % 4 != 0) return fail();
  bytes.content.resize(base64::decoded_size(text.size()));
  const auto [written, taken] = base64::decode(bytes.content.data(), text.data(), text.size());
  bytes.content.resize(written);
  if (text.find_first_not_of('=', taken) != std::string::npos) fail();
}

}  // namespace make24
