#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>

namespace make24 {

/// Limits connections from the network, in all and per address, so that no device can use up the
/// file descriptors and shut out the others or the owner.
class Seats {
 public:
  using Seat = std::shared_ptr<const void>;

  /// For a whole school behind one address, with a few connections for each page that is loading.
  static constexpr std::size_t most = 8000;

  /// One address can take three quarters of them.
  explicit Seats(std::size_t seats) : seats_(seats) {}

  /// Returns null if no seat is left. The seat is freed with its last copy, which must not outlive
  /// this object.
  Seat take(const std::string& address);

 private:
  std::size_t seats_;
  std::size_t taken_ = 0;
  std::map<std::string, std::size_t> taken_by_;
};

/// Raises this process's limit on open files as far as is needed and allowed. Gives the number of
/// seats that leaves files enough for everything else.
std::size_t make_room_for_seats();

}  // namespace make24
