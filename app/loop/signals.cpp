#include "app/loop/signals.hpp"

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <termios.h>
#include <unistd.h>

#include "ui/terminal/stall_guard.hpp"

namespace arcade::app {
namespace {

/// The system stops a background job that asks this, until it is in front.
void wait_for_foreground() {
    tcdrain(STDOUT_FILENO);
}

void on_loop_signal(int signal) {
    if (is_ending_signal(signal)) {
        terminal::StallGuard::arm();
    }
    SelfPipe::forward(signal);
}

}  // namespace

SelfPipe& catch_loop_signals(SelfPipe& pipe) {
    wait_for_foreground();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
        pipe.catch_signal(signal, on_loop_signal);
    }
    return pipe;
}

bool is_ending_signal(int signal) {
    return signal == SIGINT || signal == SIGTERM || signal == SIGHUP || signal == SIGQUIT;
}

void stop_until_resumed(SelfPipe& pipe, StopScope scope) {
    // A stopped job cannot read the pipe, and `kill %1` must still end it.
    pipe.with_default_handlers([scope] {
        kill(scope == StopScope::process_group ? 0 : getpid(), SIGTSTP);
        wait_for_foreground();
    });
}

void die_of_signal_at_exit(int signal) {
    static int fatal_signal = 0;
    fatal_signal = signal;
    std::atexit([] {
        std::fflush(nullptr);
        std::signal(fatal_signal, SIG_DFL);
        std::raise(fatal_signal);
    });
}

}  // namespace arcade::app
