#include "session/settings_file.hpp"

#include <fstream>
#include <string>

#include "history/set_aside.hpp"
#include "tables/save_file.hpp"
#include "text/unicode.hpp"

namespace make24 {
namespace {

constexpr std::size_t most_bytes = 65'536;

/// A file that is far too long comes back cut short, and so reads as damaged.
std::optional<std::string> read_start(const std::filesystem::path& file) {
  std::ifstream stream(file, std::ios::binary);
  std::string text(most_bytes, '\0');
  stream.read(text.data(), most_bytes);
  text.resize(stream.gcount());
  return stream.is_open() && !stream.bad() ? std::optional(text) : std::nullopt;
}

}  // namespace

SettingsFile::SettingsFile(std::filesystem::path file) : file_(std::move(file)) {
  std::error_code error;
  if (!exists(file_, error)) return;

  const std::string path = printable(file_.string());
  const auto text = read_start(file_);
  const auto read = text ? with_json({}, *text) : std::nullopt;
  settings_ = saved_ = read.value_or(Settings{});
  if (text && is_from_a_newer_release(*text)) {
    may_write_ = false;
    warning_ = message("The settings in {} are from a newer make24, so changes are not saved.",
                       "{} 里的设置来自更新版本的 make24，改动不会保存。", path);
  } else if (!read) {
    may_write_ = text && set_aside(file_);
    warning_ = message("The settings in {} could not be read, so the defaults are in use.",
                       "无法读取 {} 里的设置，已改用默认设置。", path);
  }
}

void SettingsFile::change(const Settings& settings) {
  const Settings before = std::exchange(settings_, settings);
  if (before == settings || !may_write_) return;
  saved_ = with_changes(saved_, before, settings);
  std::error_code shown_by_the_write;
  create_directories(file_.parent_path(), shown_by_the_write);
  const auto written = save_file(file_.string(), to_json(saved_));
  if (!std::exchange(last_write_failed_, !written) && !written) warning_ = written.error();
}

}  // namespace make24
