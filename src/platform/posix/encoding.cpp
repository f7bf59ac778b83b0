#include "platform/encoding.hpp"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

namespace make24::platform {

Decoder decoder_for(const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) return {};
  const std::shared_ptr<std::remove_pointer_t<iconv_t>> converter(opened, iconv_close);
  return [converter](std::string& bytes, std::string& text) {
    char* in = bytes.data();
    std::size_t in_left = bytes.size();
    // EINVAL means that the last character has not fully arrived.
    for (int error = 0; in_left > 0 && error != EINVAL;) {
      // Small, because glibc converts a whole buffer ahead again after each invalid byte.
      std::array<char, 1024> buffer;
      char* out = buffer.data();
      std::size_t out_left = buffer.size();
      const std::size_t outcome = iconv(converter.get(), &in, &in_left, &out, &out_left);
      error = outcome == SIZE_MAX ? errno : 0;
      text.append(buffer.data(), out);
      if (error != EILSEQ) continue;
      text += stray_byte;
      ++in;
      --in_left;
    }
    bytes.erase(0, bytes.size() - in_left);
  };
}

}  // namespace make24::platform
