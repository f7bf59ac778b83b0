#include <string>

#include "play/game/sets/bits.hpp"
#include "play/game/sets/code.hpp"
#include "read_table.hpp"
#include "school/book/sources.hpp"

using namespace make24;

// A chat, and also the content of a code, which a checksum would keep the fuzzer from reaching.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  std::string text(as_text(bytes, size));
  FoundCode content;
  for (const char byte : text) {
    if (code_digits.contains(byte)) content.digits += byte;
  }
  if (const auto set = read_set(content)) require(find_set(code_of(*set)) == *set);
  if (const auto result = read_result(content)) {
    text += result_text(*result).english();
    require(read_result(find_codes(code_of(*result), result_marker).at(0)).has_value());
  }
  if (const auto set = find_set(text); !set) require_safe(set.error());
  mark_table(text);
  const auto chat = read_chat(text);
  if (!chat) return 0;
  for (const DamagedResult& damaged : chat->damaged) require_safe(damaged.cause);
  const auto tasks = tasks_of(*chat, {.timeout = std::chrono::milliseconds(1)});
  require(!tasks || tasks->size() == chat->sets.size());
  return 0;
}
