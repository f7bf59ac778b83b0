#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/rows.hpp"
#include "make24/check.hpp"

namespace make24::cli {

/// Which of a row's responses an answer is, if the row has a list of them.
using Sample = std::optional<std::size_t>;

class VerdictPrinter {
 public:
  VerdictPrinter(const Invocation& invocation, const CheckOptions& options);

  void print(const Row& row, Sample sample, const Judgement& judgement);
  void print_bad(const Row& row);
  /// A claim that could not be tested is an error that is no fault of the row.
  void print_undecided(const Row& row, Sample sample, const Error& error);

 private:
  void append_json(const Row& row, Sample sample, const Judgement& judgement,
                   std::string_view reason);
  void append_csv(const Row& row, Sample sample, const Judgement& judgement,
                  std::string_view reason);
  void append_text(const Row& row, Sample sample, const Judgement& judgement,
                   std::string_view reason);

  const Invocation& invocation_;
  const CheckOptions& options_;
  std::string out_;
};

std::string steps_as_text(std::span<const StepVerdict> steps, const Rules& rules,
                          Language language);

}  // namespace make24::cli
