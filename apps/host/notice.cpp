#include "host/notice.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "draw/qr/qr_code.hpp"
#include "host/files.hpp"
#include "native/server/network.hpp"
#include "platform/file.hpp"

namespace make24::host {
namespace {

struct Addresses {
  std::string url;
  std::string join_url;
  std::optional<std::string> site_url;
  MAKE24_FIELDS(Addresses, url, join_url, site_url)
};

/// Draws a QR code with two rows to a line of text. On a terminal it forces dark on light, since
/// some scanners cannot read the inverse.
std::string in_blocks(const std::vector<std::string>& code, bool is_terminal) {
  constexpr std::size_t margin = 4;  // The quiet zone that the standard asks for.
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  const auto dark = [&](std::size_t x, std::size_t y) -> std::size_t {
    return x - margin < code.size() && y - margin < code.size() &&
           code[y - margin][x - margin] == '1';
  };
  std::string text;
  for (std::size_t y = 0; y < code.size() + 2 * margin; y += 2) {
    if (is_terminal) text += "\x1B[30;107m";
    for (std::size_t x = 0; x < code.size() + 2 * margin; ++x) {
      text += blocks.at(dark(x, y) + 2 * dark(x, y + 1));
    }
    text += is_terminal ? "\x1B[0m\n" : "\n";
  }
  return text;
}

}  // namespace

std::string serving_notice(const std::string& teachers_address, const Classroom& classroom,
                           Language language, bool json) {
  const std::vector<std::string> origins = classroom.origins();
  Addresses addresses{teachers_address, origins.front() + "/join"};
  if (!site_files().empty()) addresses.site_url = origins.front() + site_path;
  if (json) return write_json(addresses);

  const auto line = [&](const Message& text) { return text.in(language) + '\n'; };
  std::string notice = line(message("Teacher, on this computer: {}", addresses.url));
  for (const std::string& origin : origins) notice += line(message("Pupils: {}", origin + "/join"));
  if (addresses.site_url) notice += line(message("To play alone: {}", *addresses.site_url));
  const bool is_terminal = platform::File(platform::Stream::output).is_terminal();
  return notice + '\n' + in_blocks(qr_code(addresses.join_url), is_terminal);
}

}  // namespace make24::host
