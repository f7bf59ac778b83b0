#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "cli/options.hpp"
#include "engine/text/unicode.hpp"
#include "host/show.hpp"
#include "platform/machine.hpp"

namespace make24::cli {
namespace {

constexpr Option host_option{"--host", Takes::text, "ADDRESS",
                             phrase("Listen only on this IP address (all of this computer's)")};
constexpr Option serve_port_option{"--port", Takes::whole,
                                   "N",      phrase("The port, or 0 for any free one (2424)"),
                                   0,        std::numeric_limits<std::uint16_t>::max()};

Exit run_serve(const Invocation& invocation) {
  std::optional<std::string> address(invocation.text(host_option));
  if (address == "localhost") address = "127.0.0.1";
  if (address && !platform::is_ip_address(*address)) {
    return invocation.fail(message("“{}” is not an IP address.", excerpt(*address)));
  }
  host::Launch launch{.purpose = host::Launch::Purpose::classroom,
                      .language = invocation.language,
                      .json = invocation.format == Format::json,
                      .class_address = address,
                      .port = invocation.whole(serve_port_option)};
  if (invocation.has(lang_option)) launch.options["language"] = code_of(invocation.language);
  const host::Shown shown = host::show(launch);
  if (shown == host::Shown::not_built) {
    return invocation.fail(
        message("This make24 was built without the interface, so it cannot serve."), Exit::gave_up);
  }
  return shown == host::Shown::done ? Exit::yes : Exit::gave_up;
}

}  // namespace

Command serve_command() {
  return {.name = "serve",
          .summary = phrase("Hold a live contest for a class, on the local network"),
          .details = phrase(
              "Open the teacher's address on this computer, and set up a contest. Pupils scan the "
              "QR code on its screen, and play in any browser. Results are saved as they come."),
          .options = {host_option, serve_port_option},
          .examples = {{"serve", phrase("Serve a class")},
                       {"serve --host 127.0.0.1", phrase("Try it out on this computer alone")}},
          .run = run_serve};
}

}  // namespace make24::cli
