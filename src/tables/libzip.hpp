#pragma once

#include <dlfcn.h>
#include <zip.h>

#include <stdexcept>

namespace make24 {

/// libzip's functions, loaded when the first workbook is read. Linked in the usual way it brings
/// OpenSSL along, whose loading takes a third of the time of a `make24 solve`.
class Libzip {
  void* library_ = dlopen(MAKE24_LIBZIP, RTLD_LAZY);

  template <class Function>
  Function* find(const char* name) const {
    void* address = library_ != nullptr ? dlsym(library_, name) : nullptr;
    if (address == nullptr) throw std::runtime_error(dlerror());
    return reinterpret_cast<Function*>(address);
  }

 public:
#define MAKE24_FROM_LIBZIP(name) \
  decltype(&zip_##name) const name = find<decltype(zip_##name)>("zip_" #name)
  MAKE24_FROM_LIBZIP(discard);
  MAKE24_FROM_LIBZIP(error_code_zip);
  MAKE24_FROM_LIBZIP(error_fini);
  MAKE24_FROM_LIBZIP(error_init);
  MAKE24_FROM_LIBZIP(error_strerror);
  MAKE24_FROM_LIBZIP(fclose);
  MAKE24_FROM_LIBZIP(file_get_error);
  MAKE24_FROM_LIBZIP(fopen_index);
  MAKE24_FROM_LIBZIP(fread);
  MAKE24_FROM_LIBZIP(get_error);
  MAKE24_FROM_LIBZIP(name_locate);
  MAKE24_FROM_LIBZIP(open_from_source);
  MAKE24_FROM_LIBZIP(source_buffer_create);
  MAKE24_FROM_LIBZIP(source_free);
  MAKE24_FROM_LIBZIP(stat);
#undef MAKE24_FROM_LIBZIP
};

/// Throws if the installation is so broken that the library is missing.
inline const Libzip& libzip() {
  static const Libzip loaded;
  return loaded;
}

}  // namespace make24
