#include "cli/command.hpp"
#include "cli/output.hpp"

namespace make24::cli {
namespace {

Exit run_credits(const Invocation& /*invocation*/) {
  write_output(
#include "credits.inc"
  );
  return Exit::yes;
}

}  // namespace

Command credits_command() {
  return {.name = "credits",
          .summary = phrase("Show what of others' work is built in, with the licences"),
          .examples = {{"credits > licences.txt", phrase("Keep them in a file")}},
          .run = run_credits};
}

}  // namespace make24::cli
