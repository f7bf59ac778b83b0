#include "native/store/system_error.hpp"

#include <cerrno>
#include <system_error>

namespace make24 {

Message system_error_message(int error) {
  switch (error) {
    case ENOENT:
    case ENOTDIR:
      return message("No such file or directory");
    case EACCES:
    case EPERM:
      return message("Permission denied");
    case EISDIR:
      return message("Is a directory");
    case ENOSPC:
    case EDQUOT:
      return message("No space left on device");
    case EFBIG:
      return message("File too large");
    case EROFS:
      return message("Read-only file system");
    default:
      return verbatim(std::generic_category().message(error));
  }
}

}  // namespace make24
