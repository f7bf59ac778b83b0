#include "cli/progress.hpp"

#include <utility>

#include "cli/output.hpp"
#include "cli/terminal.hpp"

namespace make24::cli {
namespace {

constexpr std::chrono::milliseconds interval(200);
constexpr std::string_view erase_line = "\r\x1B[K";

}  // namespace

Progress::Progress(const Invocation& invocation)
    : language_(invocation.language),
      wanted_(is_terminal(Stream::error)),
      shares_terminal_(is_terminal(Stream::output)),
      due_(Clock::now() + interval) {}

void Progress::show_search(double share) {
  const std::scoped_lock lock(drawing_);
  if (!is_due()) return;
  const int percent = static_cast<int>(share * 100);
  draw(rows_ == 0 ? message("Searching: {}%", "正在搜索：{}%", percent)
                  : message("Rows done: {}. Searching: {}%", "已完成 {} 行，正在搜索：{}%", rows_,
                            percent));
}

void Progress::print(std::string_view results, std::size_t rows) {
  const std::scoped_lock lock(drawing_);
  rows_ = rows;
  if (shares_terminal_) erase();
  write_output(results);
  flush_output();
  if (!shares_terminal_ && is_due()) draw(message("Rows done: {}", "已完成 {} 行", rows));
}

void Progress::clear() {
  const std::scoped_lock lock(drawing_);
  erase();
  flush_output();
}

void Progress::draw(const Message& line) {
  write_error(std::string(erase_line) + line.in(language_));
  drawn_ = true;
  due_ = Clock::now() + interval;
}

void Progress::erase() {
  if (std::exchange(drawn_, false)) write_error(erase_line);
}

}  // namespace make24::cli
