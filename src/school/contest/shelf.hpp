#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/message.hpp"

namespace make24 {

/// Where contests are kept, each as lines of text that only grow. An id is digits and dashes.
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
  /// Its whole lines. Nobody else can take it until it is put back.
  virtual std::expected<std::string, Message> take(const std::string& id) = 0;
  /// To a contest that is taken, or to a new one, which is then taken. A line that can't be saved
  /// waits, even after its contest is put back.
  virtual void append(const std::string& id, std::string_view line) = 0;
  /// Tries again the lines that wait. Returns why some still do.
  virtual Message save() = 0;
  virtual void put_back(const std::string& id) = 0;
  /// Returns why it could not.
  virtual Message erase(const std::string& id) = 0;
};

}  // namespace make24
