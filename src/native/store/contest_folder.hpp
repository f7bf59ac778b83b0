#pragma once

#include <condition_variable>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <stop_token>
#include <string>
#include <thread>

#include "platform/file.hpp"
#include "school/contest/shelf.hpp"

namespace make24 {

/// Stores each contest in a file. An appended line survives a crash at once, and a power cut a
/// moment later, when a background thread has synced it.
class ContestFolder : public ContestShelf {
 public:
  /// The first write creates the folder, accessible only to its owner.
  explicit ContestFolder(std::filesystem::path folder);
  /// Tries once more to write the queued lines.
  ~ContestFolder() override { ContestFolder::save(); }

  std::vector<Spine> list() override;
  std::expected<std::string, Message> take(const std::string& id) override;
  void append(const std::string& id, std::string_view line) override;
  Message save() override;
  void put_back(const std::string& id) override;
  Message erase(const std::string& id) override;

 private:
  using File = platform::File;

  struct Taken {
    std::shared_ptr<File> file;
    std::string unwritten;
    bool is_put_back = false;  ///< It stays open only until `unwritten` is saved.
  };

  std::filesystem::path path_of(const std::string& id) const;
  std::expected<std::shared_ptr<File>, Message> open_locked(const std::string& id,
                                                            File::Use use) const;
  Message write_out(const std::string& id, Taken& contest);
  void keep_syncing(const std::stop_token& stop);

  std::filesystem::path folder_;
  std::map<std::string, Taken> taken_;
  std::mutex mutex_;
  std::condition_variable_any written_;
  std::set<std::shared_ptr<File>> unsynced_;
  std::jthread syncer_;
};

}  // namespace make24
