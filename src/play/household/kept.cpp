#include "play/household/kept.hpp"

namespace make24 {

KeptTexts Kept::all(std::string_view prefix) const {
  KeptTexts found = store_->read_kept(prefix);
  for (const auto& [name, text] : unsaved_) {
    found.erase(name);
    if (name.starts_with(prefix) && !text.empty()) found[name] = text;
  }
  return found;
}

void Kept::put(const std::string& name, std::string text) {
  unsaved_[name] = std::move(text);
  save();
}

void Kept::save() {
  std::erase_if(unsaved_, [this](const auto& entry) {
    return store_->write_kept(entry.first, entry.second).has_value();
  });
}

}  // namespace make24
