#pragma once

#include <array>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "play/household/history/store.hpp"

namespace make24 {

/// A store for a host that has no files. Each part is a string of bytes, the same as the file of a
/// native store would hold. The host keeps them, and may load other ones between any two requests.
class MemoryStore : public Store {
 public:
  struct Damaged {
    Part part = Part::history;
    std::string name;  ///< As the warning gave it: `history.damaged-1.db`.
    std::string bytes;
  };

  MemoryStore();

  /// Replaces the part, which does not count as a change. With no bytes there is none yet.
  void load(Part part, std::string_view bytes);
  /// Valid until the store is next used.
  std::string_view bytes(Part part) const;
  /// Whether the part has been written since it was loaded, or since this was last asked.
  bool take_change(Part part);
  /// These do not count as changes either.
  void load_kept(const std::string& name, std::string text) { kept_[name] = std::move(text); }
  void forget_kept() { kept_.clear(); }
  /// Those written since this was last asked. One that was removed is empty.
  KeptTexts take_kept_changes() { return std::exchange(kept_changes_, {}); }
  /// What has been set aside since this was last asked, for the host to keep.
  std::vector<Damaged> take_damaged();

  void with_lock(Part part, Access access, const std::function<void()>& work) override;
  std::shared_ptr<SQLite::Database> open_history(Access access) override;
  std::expected<std::optional<std::string>, Message> read_settings() override;
  std::expected<void, Message> write_settings(std::string_view text) override;
  KeptTexts read_kept(std::string_view prefix) override;
  std::expected<void, Message> write_kept(const std::string& name, std::string_view text) override;
  std::optional<std::string> set_aside(Part part) override;
  std::string name_of(Part part) const override;

 private:
  bool& changed(Part part) { return changed_.at(static_cast<std::size_t>(part)); }

  std::array<bool, 2> changed_{};
  std::shared_ptr<SQLite::Database> history_;
  std::string settings_;
  KeptTexts kept_;
  KeptTexts kept_changes_;
  std::vector<Damaged> damaged_;
  int times_damaged_ = 0;
};

}  // namespace make24
