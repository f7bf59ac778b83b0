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

/// A file for each contest. A line that is appended survives the end of the process at once, and a
/// power cut a moment later: a thread of its own waits for the disk.
class ContestFolder : public ContestShelf {
 public:
  /// It is made by the first write, for its owner alone.
  explicit ContestFolder(std::filesystem::path folder);
  /// One last try for the lines that wait.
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
    bool is_put_back = false;  ///< It is held only for the sake of those lines.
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
