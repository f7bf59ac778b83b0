#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"

namespace make24 {

/// Storage for contests, each an append-only list of lines. An id is digits and dashes.
class ContestShelf {
 public:
  /// Enough of a contest to list it.
  struct Spine {
    std::string id;
    std::string first_line;
    std::string last_line;
  };

  ContestShelf() = default;
  ContestShelf(const ContestShelf&) = delete;
  ContestShelf& operator=(const ContestShelf&) = delete;
  virtual ~ContestShelf() = default;

  /// The highest id first.
  virtual std::vector<Spine> list() = 0;
  /// Locks the contest until `put_back`, and returns its complete lines.
  virtual std::expected<std::string, Message> take(const std::string& id) = 0;
  /// Appends to a taken contest, or creates and takes a new one. A line that can't be written is
  /// queued for `save`, even after the contest is put back.
  virtual void append(const std::string& id, std::string_view line) = 0;
  /// Retries the queued lines. Returns the reason if some are still unsaved.
  virtual Message save() = 0;
  virtual void put_back(const std::string& id) = 0;
  /// Returns the fault, or an empty message.
  virtual Message erase(const std::string& id) = 0;
};

}  // namespace make24
