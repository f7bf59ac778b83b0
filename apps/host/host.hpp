#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>

#include "host/classroom.hpp"
#include "host/show.hpp"
#include "native/server/server.hpp"
#include "native/server/workers.hpp"

namespace make24::host {

/// Serves the interface to anyone; `/game`, `/tools` and `/teacher` to the owner alone; and
/// `/pupil` while a class may come in.
class Host {
 public:
  explicit Host(const Launch& launch);

  Server& server() { return server_; }
  /// It is set up when it is first needed.
  Classroom& classroom();

  /// The owner's start address, under an origin like `http://127.0.0.1:2424`.
  std::string address(const std::string& origin, const std::string& page = "") const;
  /// An address that works only once, for a browser's command line, which other users can read.
  std::string single_use_address(const std::string& origin);
  bool has_been_visited() const { return has_been_visited_; }

 private:
  WebResponse respond(const WebRequest& request);
  std::optional<Admission> admit(const WebRequest& request);
  Workers::Answerer make_game();

  std::string key_;
  std::string ticket_;
  bool has_been_visited_ = false;
  std::optional<std::uint64_t> seed_;
  std::mutex options_mutex_;
  SettingValues options_;
  std::string class_address_;
  Server server_;
  std::optional<Classroom> classroom_;
  Workers workers_;  // Last, since their threads use all of the above.
};

}  // namespace make24::host
