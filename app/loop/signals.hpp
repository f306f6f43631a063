#pragma once

#include "app/loop/self_pipe.hpp"

namespace arcade::app {

/// Sends the pipe every signal that the event loop handles. Call it before ncurses starts, which
/// would otherwise install handlers of its own.
SelfPipe& catch_loop_signals(SelfPipe& pipe);

/// Whether it is one of those that ask the program to end.
[[nodiscard]] bool is_ending_signal(int signal);

enum class StopScope { process, process_group };

/// Stops as Ctrl+Z would, and returns once in the foreground again. With no shell to return to,
/// the system ignores this.
void stop_until_resumed(SelfPipe& pipe, StopScope scope);

/// So that the parent learns what ended the program, once everything has been saved and closed.
void die_of_signal_at_exit(int signal);

}  // namespace arcade::app
