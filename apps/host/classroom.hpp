#pragma once

#include <cstdint>
#include <expected>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "native/server/server.hpp"
#include "present/tools/classroom/hall.hpp"

namespace make24::host {

/// Joins the hall of live contests to the server, the disk and the clock.
class Classroom {
 public:
  /// Nothing listens on `address` until `serve` is called or the teacher opens a room.
  Classroom(Server& server, std::string address);

  /// Listens on the address and on loopback until the program ends, and returns the port. Without a
  /// port, it takes the usual one or the next that is free.
  std::expected<std::uint16_t, Message> serve(std::optional<std::uint16_t> port);
  /// The origins at which pupils can connect. Empty while it is not listening.
  std::vector<std::string> origins() const;

  Admission admit_teacher();
  std::optional<Admission> admit_visitor(const WebRequest& request);

 private:
  HallServices services();
  std::expected<void, Message> listen(std::optional<std::uint16_t> port);
  void keep_ticking();

  Server& server_;
  std::string address_;
  std::optional<std::uint16_t> port_;
  bool is_for_good_ = false;
  /// Conversations hold weak pointers to it, since the server destroys them after this object.
  std::shared_ptr<Hall> hall_;
};

}  // namespace make24::host
