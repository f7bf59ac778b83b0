#include "tables/system_error.hpp"

#include <cerrno>
#include <system_error>

namespace make24 {

Message system_error_message(int error) {
  const std::string english = std::generic_category().message(error);
  switch (error) {
    case ENOENT:
    case ENOTDIR:
      return {english, "没有这个文件或文件夹"};
    case EACCES:
    case EPERM:
      return {english, "没有权限"};
    case EISDIR:
      return {english, "这是一个文件夹"};
    case ENOSPC:
    case EDQUOT:
      return {english, "磁盘空间不足"};
    case EFBIG:
      return {english, "文件太大"};
    case EROFS:
      return {english, "磁盘是只读的"};
    default:
      return {english, english};
  }
}

}  // namespace make24
