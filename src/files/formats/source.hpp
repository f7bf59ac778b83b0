#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "engine/text/message.hpp"
#include "files/formats/limits.hpp"

namespace make24 {

/// Why a file can't be read any further.
struct TableFailure {
  /// What the user must settle, if anything.
  enum class Doubt : std::uint8_t { none, encoding, sheet, target, columns, hands };

  Message cause;               ///< Names no flag, so a page can show it.
  bool of_the_system = false;  ///< The system is at fault, not the file.
  Message flag_advice;         ///< What would help on the command line.
  Doubt doubt = Doubt::none;
};

/// Where bytes come from: memory, a file, a pipe.
class ByteStream {
 public:
  /// About what one read should give.
  static constexpr std::size_t chunk_bytes = std::size_t{1} << 16;

  virtual ~ByteStream() = default;

  /// Appends what comes next, if anything, waiting for it if it must. False at the end.
  virtual std::expected<bool, TableFailure> read_into(std::string& bytes) = 0;
  /// Whether `read_into` would return at once.
  virtual bool ready() const = 0;
};

std::unique_ptr<ByteStream> stream_of(std::string bytes);

/// A file's bytes as they arrive. It also records the first failure, in reading or in any later
/// stage, and gives no more bytes after that.
class Source {
 public:
  explicit Source(std::unique_ptr<ByteStream> stream, std::function<void()> before_waiting = {},
                  bool has_flags = false);

  /// Appends some bytes, waiting for them if it must. False at the end.
  bool read_into(std::string& bytes);
  /// From here on, gives the file inside the gzip file of which `start` was read.
  void gunzip(std::string start);
  /// From here on, gives these bytes.
  void replace(std::string bytes);

  void fail(TableFailure reason);
  void fail(Message cause, bool of_the_system = false) { fail({std::move(cause), of_the_system}); }
  const std::optional<TableFailure>& failure() const { return failure_; }
  /// The fault as a message, with its advice on flags if the user is on the command line.
  Message worded(const TableFailure& fault) const;

 private:
  std::unique_ptr<ByteStream> stream_;
  std::function<void()> before_waiting_;
  bool ended_ = false;
  bool has_flags_;
  std::optional<TableFailure> failure_;
};

/// Reads enough to tell the format and a byte order mark, but never waits beyond the first line. Of
/// a gzip file, this and all that follows is the file inside.
std::string read_start(Source& source);

/// `Line 7: …`.
Message at_line(std::size_t line, const Message& cause);

}  // namespace make24
