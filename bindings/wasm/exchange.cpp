#include "exchange.hpp"

#include <utility>

MAKE24_IMPORT(reply) void host_reply(const char* text, std::size_t size);

namespace make24 {
namespace {

/// A module's memory never shrinks, and phones kill a page that uses too much.
constexpr std::size_t search_memory_bytes = std::size_t{1} << 28;

std::string input;

}  // namespace

MAKE24_EXPORT(input) char* make_room_for_input(std::size_t size) {
  input.resize(size);
  return input.data();
}

std::string take_input() { return std::exchange(input, {}); }

void answer_input(const Routes& routes) {
  const std::string reply = routes.answer(take_input(), {.memory_bytes = search_memory_bytes});
  host_reply(reply.data(), reply.size());
}

}  // namespace make24
