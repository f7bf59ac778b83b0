#include "native/server/seats.hpp"

#include <algorithm>

#include "platform/machine.hpp"

namespace make24 {

Seats::Seat Seats::take(const std::string& address) {
  if (taken_ >= seats_) return {};
  const auto entry = taken_by_.try_emplace(address).first;
  if (entry->second > 0 && entry->second >= seats_ * 3 / 4) return {};
  ++entry->second;
  ++taken_;
  return {&entry->first, [this, entry](const std::string*) {
            --taken_;
            if (--entry->second == 0) taken_by_.erase(entry);
          }};
}

std::size_t make_room_for_seats() {
  constexpr std::size_t for_the_owner = 200;
  const std::size_t files = platform::allow_open_files(Seats::most + for_the_owner);
  return files - std::min(files, for_the_owner);
}

}  // namespace make24
