#pragma once

#include <stop_token>

namespace make24::platform {

/// It runs as a signal handler, so it may only use atomics, write to a stream and exit.
using Handler = void (*)();

/// Calls the handler at each Ctrl-C. Reads and writes that were waiting go on afterwards.
void on_interrupt(Handler handler);

/// Calls the handler once after `seconds`, in place of any earlier alarm. 0 cancels.
void set_alarm(unsigned seconds, Handler handler = nullptr);

/// From here on, Ctrl-C, a closed terminal and a plain `kill` only ask the token to stop, and end a
/// wait for the user's typing. No callback may be registered with the token.
std::stop_token quit_on_signals();
/// Lets those three end the process again.
void end_on_signals();

/// Makes a write past the file size limit fail instead of raising a signal. So does a write to a
/// closed pipe with `survives_closed_pipe`; otherwise that ends the process quietly.
void prepare_for_failed_writes(bool survives_closed_pipe);

}  // namespace make24::platform
