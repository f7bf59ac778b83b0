#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "play/household/history/store.hpp"

namespace make24 {

/// The kept texts in a store. One that can't be saved holds for this run, and is tried again.
class Kept {
 public:
  explicit Kept(std::shared_ptr<Store> store) : store_(std::move(store)) {}

  /// The kept texts whose names start with `prefix`.
  KeptTexts all(std::string_view prefix = {}) const;
  /// Empty if there is none.
  std::string find(const std::string& name) const { return all(name)[name]; }
  /// An empty text removes it.
  void put(const std::string& name, std::string text);

  bool is_saved() const { return unsaved_.empty(); }
  void save();

 private:
  std::shared_ptr<Store> store_;
  KeptTexts unsaved_;
};

/// What the names of all saved games begin with.
inline constexpr std::string_view saved_games = "game.";

inline std::string saved_games_of(const std::string& player_key) {
  return std::string(saved_games) + player_key + '.';
}

}  // namespace make24
