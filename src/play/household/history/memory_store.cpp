#include "play/household/history/memory_store.hpp"

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <new>
#include <utility>

namespace make24 {
namespace {

/// Clears the header's write-ahead-log flags, with which SQLite cannot open an image in memory.
void forget_write_ahead_log(unsigned char* image, std::size_t size) {
  constexpr std::size_t write_version = 18;
  constexpr std::size_t read_version = 19;
  if (size > read_version && image[write_version] == 2 && image[read_version] == 2) {
    image[write_version] = image[read_version] = 1;
  }
}

std::shared_ptr<SQLite::Database> open_image(std::string_view bytes) {
  auto connection = std::make_shared<SQLite::Database>(
      ":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX);
  auto* image = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size() + 1));
  if (image == nullptr) throw std::bad_alloc();
  std::ranges::copy(bytes, image);
  forget_write_ahead_log(image, bytes.size());
  connection->check(sqlite3_deserialize(
      connection->getHandle(), "main", image, std::ssize(bytes), std::ssize(bytes),
      SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
  return connection;
}

int note_commit(void* changed) {
  *static_cast<bool*>(changed) = true;
  return 0;
}

}  // namespace

MemoryStore::MemoryStore() { load(Part::history, {}); }

void MemoryStore::load(Part part, std::string_view bytes) {
  if (part == Part::history) {
    history_ = open_image(bytes);
    sqlite3_commit_hook(history_->getHandle(), note_commit, &changed(part));
  } else {
    settings_ = bytes;
  }
  changed(part) = false;
}

std::string_view MemoryStore::bytes(Part part) const {
  if (part == Part::settings) return settings_;
  sqlite3_int64 size = 0;
  const void* image =
      sqlite3_serialize(history_->getHandle(), "main", &size, SQLITE_SERIALIZE_NOCOPY);
  return {static_cast<const char*>(image), static_cast<std::size_t>(size)};
}

bool MemoryStore::take_change(Part part) { return std::exchange(changed(part), false); }

std::vector<MemoryStore::Damaged> MemoryStore::take_damaged() {
  return std::exchange(damaged_, {});
}

void MemoryStore::with_lock(Part /*part*/, Access /*access*/, const std::function<void()>& work) {
  work();
}

std::shared_ptr<SQLite::Database> MemoryStore::open_history(Access access) {
  return access == Access::read && bytes(Part::history).empty() ? nullptr : history_;
}

std::expected<std::optional<std::string>, Message> MemoryStore::read_settings() {
  return settings_.empty() ? std::nullopt : std::optional(settings_);
}

std::expected<void, Message> MemoryStore::write_settings(std::string_view text) {
  settings_ = text;
  changed(Part::settings) = true;
  return {};
}

KeptTexts MemoryStore::read_kept(std::string_view prefix) {
  KeptTexts found;
  for (const auto& [name, text] : kept_) {
    if (name.starts_with(prefix) && !text.empty()) found[name] = text;
  }
  return found;
}

std::expected<void, Message> MemoryStore::write_kept(const std::string& name,
                                                     std::string_view text) {
  kept_[name] = kept_changes_[name] = text;
  return {};
}

std::optional<std::string> MemoryStore::set_aside(Part part) {
  std::string name = name_of(part);
  name.insert(name.find('.'), fmt::format(".damaged-{}", ++times_damaged_));
  damaged_.push_back({part, name, std::string(bytes(part))});
  load(part, {});
  changed(part) = true;
  return name;
}

std::string MemoryStore::name_of(Part part) const {
  return part == Part::history ? "history.db" : "settings.json";
}

}  // namespace make24
