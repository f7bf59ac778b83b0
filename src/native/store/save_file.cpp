#include "native/store/save_file.hpp"

#include "engine/text/unicode.hpp"
#include "platform/file.hpp"

namespace make24 {

Message system_error_message(std::error_code error) {
  using enum std::errc;
  if (error == no_such_file_or_directory || error == not_a_directory)
    return message("No such file or directory");
  if (error == permission_denied || error == operation_not_permitted)
    return message("Permission denied");
  if (error == is_a_directory) return message("Is a directory");
  if (error == device_or_resource_busy) return message("Another program has it open");
  if (error == no_space_on_device) return message("No space left on device");
  if (error == file_too_large) return message("File too large");
  if (error == read_only_file_system) return message("Read-only file system");
  return verbatim(error.message());
}

Message cannot_write(const std::filesystem::path& path, std::error_code error) {
  return message("Cannot write “{}”: {}.", printable(path.string()), system_error_message(error));
}

std::expected<void, Message> save_file(const std::filesystem::path& path,
                                       std::string_view content) {
  const std::error_code error = platform::replace_file(path, content);
  if (error) return std::unexpected(cannot_write(path, error));
  return {};
}

}  // namespace make24
