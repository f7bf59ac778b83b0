#include "native/store/contest_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <functional>
#include <iterator>
#include <utility>

#include "native/store/save_file.hpp"

namespace make24 {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view extension = ".jsonl";
constexpr std::chrono::milliseconds pause_between_syncs{500};
constexpr std::streamoff longest_event_line = 4096;

bool is_an_id(std::string_view id) {
  return !id.empty() && id.find_first_not_of("0123456789-") == std::string_view::npos;
}

ContestShelf::Spine spine_of(const fs::path& path) {
  ContestShelf::Spine spine{path.stem().string()};
  std::ifstream file(path, std::ios::binary);
  std::getline(file, spine.first_line);
  const std::streamoff size = file.seekg(0, std::ios::end).tellg();
  file.seekg(std::max<std::streamoff>(size - 2 * longest_event_line, 0));
  for (std::string line; std::getline(file, line) && !file.eof();) spine.last_line = line;
  return spine;
}

}  // namespace

ContestFolder::ContestFolder(fs::path folder)
    : folder_(std::move(folder)), syncer_(std::bind_front(&ContestFolder::keep_syncing, this)) {}

fs::path ContestFolder::path_of(const std::string& id) const {
  return folder_ / (id + std::string(extension));
}

std::vector<ContestShelf::Spine> ContestFolder::list() {
  std::vector<Spine> spines;
  std::error_code error;
  for (fs::directory_iterator at(folder_, error), end; !error && at != end; at.increment(error)) {
    const fs::path& path = at->path();
    if (path.extension() == extension && is_an_id(path.stem().string())) {
      spines.push_back(spine_of(path));
    }
  }
  std::ranges::sort(spines, std::greater{}, &Spine::id);
  return spines;
}

std::expected<std::shared_ptr<ContestFolder::File>, Message> ContestFolder::open_locked(
    const std::string& id, File::Use use) const {
  const Message gone = message("This contest is no longer here.");
  if (!is_an_id(id)) return std::unexpected(gone);
  auto file = File::open(path_of(id), use);
  if (!file) {
    const bool is_gone =
        use == File::Use::append && file.error() == std::errc::no_such_file_or_directory;
    return std::unexpected(is_gone ? gone : cannot_write(path_of(id), file.error()));
  }
  if (!file->try_lock()) return std::unexpected(message("Another make24 has this contest open."));
  return std::make_shared<File>(std::move(*file));
}

std::expected<std::string, Message> ContestFolder::take(const std::string& id) {
  std::ifstream stream(path_of(id), std::ios::binary);
  if (const auto held = taken_.find(id); held != taken_.end() && held->second.is_put_back) {
    held->second.is_put_back = false;
    return std::string(std::istreambuf_iterator<char>(stream), {}) + held->second.unwritten;
  }
  const auto file = open_locked(id, File::Use::append);
  if (!file) return std::unexpected(file.error());
  if (!stream) return std::unexpected(cannot_write(path_of(id), {errno, std::generic_category()}));
  std::string lines(std::istreambuf_iterator<char>(stream), {});
  // A full disk or a power cut can leave half a line, onto which the next must not be joined.
  const std::size_t whole = lines.rfind('\n') + 1;
  if (whole > 0 && whole < lines.size()) {
    if (const auto error = (*file)->truncate(whole))
      return std::unexpected(cannot_write(path_of(id), error));
  }
  lines.resize(whole);
  taken_[id] = {*file};
  return lines;
}

void ContestFolder::append(const std::string& id, std::string_view line) {
  taken_[id].unwritten.append(line) += '\n';
  write_out(id, taken_[id]);
}

Message ContestFolder::save() {
  Message fault;
  for (auto at = taken_.begin(); at != taken_.end();) {
    auto& [id, contest] = *at;
    if (Message why = write_out(id, contest); !why.empty()) fault = std::move(why);
    const bool is_done = contest.is_put_back && contest.unwritten.empty();
    // The file itself stays open until it has been synced.
    if (is_done && contest.file) contest.file->unlock();
    at = is_done ? taken_.erase(at) : std::next(at);
  }
  return fault;
}

Message ContestFolder::write_out(const std::string& id, Taken& contest) {
  auto& [file, unwritten, is_put_back] = contest;
  if (unwritten.empty()) return {};
  if (!file) {
    if (const auto error = platform::make_private_folder(folder_))
      return cannot_write(folder_, error);
    const auto made = open_locked(id, File::Use::append_to_new);
    if (!made) return made.error();
    file = *made;
    platform::sync_folder(folder_);
  }
  std::string_view rest = unwritten;
  const std::error_code error = file->write(rest);
  unwritten.erase(0, unwritten.size() - rest.size());
  if (error) return cannot_write(path_of(id), error);
  const std::scoped_lock lock(mutex_);
  if (unsynced_.insert(file).second) written_.notify_one();
  return {};
}

void ContestFolder::put_back(const std::string& id) {
  taken_[id].is_put_back = true;
  save();
}

Message ContestFolder::erase(const std::string& id) {
  if (const auto held = taken_.find(id); held != taken_.end()) held->second.unwritten.clear();
  save();
  const auto file = open_locked(id, File::Use::append);
  if (!file) return file.error();
  std::error_code error;
  fs::remove(path_of(id), error);
  return error ? cannot_write(path_of(id), error) : Message{};
}

void ContestFolder::keep_syncing(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (written_.wait(lock, stop, [this] { return !unsynced_.empty(); })) {
    written_.wait_for(lock, stop, pause_between_syncs, [] { return false; });
    const auto files = std::exchange(unsynced_, {});
    lock.unlock();
    for (const auto& file : files) file->sync();
    lock.lock();
  }
}

}  // namespace make24
