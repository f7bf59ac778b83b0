#include "read_table.hpp"

using namespace make24;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  const std::string_view text = as_text(bytes, size);
  mark_table(text);

  const auto hands = read_hand_list(stream_of(std::string(text)), {});
  if (!hands) require_safe(hands.error().cause);
  for (const auto& [number, hand] : hands.value_or(HandList{})) require(!find_fault(hand));
  return 0;
}
