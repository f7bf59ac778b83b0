#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "play/household/environment.hpp"
#include "play/household/history/store.hpp"

namespace make24 {

/// `history.db`, `settings.json` and a file in `kept/` for each kept text, which several games may
/// use at once. The folders are made by the first write, for their owner alone.
class FileStore : public Store {
 public:
  FileStore(const std::filesystem::path& history_folder,
            const std::filesystem::path& settings_folder);

  void with_lock(Part part, Access access, const std::function<void()>& work) override;
  std::shared_ptr<SQLite::Database> open_history(Access access) override;
  std::expected<std::optional<std::string>, Message> read_settings() override;
  std::expected<void, Message> write_settings(std::string_view text) override;
  KeptTexts read_kept(std::string_view prefix) override;
  std::expected<void, Message> write_kept(const std::string& name, std::string_view text) override;
  std::optional<std::string> set_aside(Part part) override;
  std::string name_of(Part part) const override;

 private:
  const std::filesystem::path& file(Part part) const {
    return part == Part::history ? history_ : settings_;
  }

  std::filesystem::path history_;
  std::filesystem::path settings_;
  std::filesystem::path kept_;
};

/// Where the history and the contests are kept.
std::filesystem::path data_folder();

/// The real clocks, a fresh seed unless one is chosen, and files in $MAKE24_HOME or else the
/// usual folders of the system.
Environment environment_of_this_computer(std::optional<std::uint64_t> chosen_seed = {});

}  // namespace make24
