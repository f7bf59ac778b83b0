#include "school/marking/roster.hpp"

#include <algorithm>
#include <string_view>

#include "engine/text/unicode.hpp"
#include "engine/text/vocabulary.hpp"
#include "engine/text/words.hpp"
#include "files/rows/titles.hpp"

namespace make24 {
namespace {

bool may_be_one(const PupilName& first, const PupilName& second) {
  return folded(first.name) == folded(second.name) &&
         (first.class_name.empty() || second.class_name.empty() ||
          label_key(first.class_name) == label_key(second.class_name)) &&
         (first.number.empty() || second.number.empty() ||
          number_key(first.number) == number_key(second.number));
}

}  // namespace

std::string label_key(std::string_view label) {
  std::string key = folded(label);
  std::erase_if(key, [](char byte) { return byte == '(' || byte == ')'; });
  constexpr std::size_t unit_bytes = 3;
  if (key.size() > unit_bytes &&
      is_among(key.substr(key.size() - unit_bytes), vocabulary::after_class_or_number))
    key.resize(key.size() - unit_bytes);
  return key;
}

std::string number_key(std::string_view number) {
  std::string key = label_key(number);
  if (key.ends_with(".0")) key.resize(key.size() - 2);
  return key.empty() ? key : key.substr(std::min(key.find_first_not_of('0'), key.size() - 1));
}

bool names_nobody(std::string_view text) {
  return is_among(folded(text), vocabulary::dittos) ||
         text.find_first_not_of("-: ") == std::string_view::npos;
}

std::size_t Roster::place_of(const PupilName& pupil) {
  const std::string name = folded(pupil.name);
  const std::string key =
      name + '\n' + label_key(pupil.class_name) + '\n' + number_key(pupil.number);
  if (const auto known = by_all_parts_.find(key); known != by_all_parts_.end())
    return latest_ = known->second;

  const auto [namesake, is_new_name] = by_name_.try_emplace(name, pupils_.size());
  const std::size_t likeliest = namesake->second.value_or(latest_);
  if (!is_new_name && may_be_one(pupils_[likeliest], pupil)) {
    PupilName& known = pupils_[likeliest];
    if (known.class_name.empty()) known.class_name = pupil.class_name;
    if (known.number.empty()) known.number = pupil.number;
    if (known.class_name == pupil.class_name && known.number == pupil.number)
      by_all_parts_.emplace(key, likeliest);
    return latest_ = likeliest;
  }
  if (!is_new_name) namesake->second.reset();
  by_all_parts_.emplace(key, pupils_.size());
  return latest_ = add(pupil);
}

std::size_t Roster::add(const PupilName& pupil) {
  pupils_.push_back(pupil);
  return pupils_.size() - 1;
}

}  // namespace make24
