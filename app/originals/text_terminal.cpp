#include "app/originals/text_terminal.hpp"

#include <csignal>
#include <cstdlib>
#include <string_view>
#include <utility>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace arcade::app {
namespace {

/// The echo of a move typed ahead would shift the cursor under a falling piece. Signals wait
/// meanwhile, so that Ctrl+C cannot leave the echo off.
class EchoOff {
public:
    EchoOff() : known_(tcgetattr(STDOUT_FILENO, &modes_) == 0) {
        sigset_t all{};
        sigfillset(&all);
        sigprocmask(SIG_BLOCK, &all, &signals_);
        termios silent = modes_;
        silent.c_lflag &= ~static_cast<tcflag_t>(ECHO);
        apply(silent);
    }
    EchoOff(const EchoOff&) = delete;
    EchoOff& operator=(const EchoOff&) = delete;
    ~EchoOff() {
        apply(modes_);
        sigprocmask(SIG_SETMASK, &signals_, nullptr);
    }

private:
    void apply(const termios& modes) const {
        // A job in the background must not change the terminal for the one in front.
        if (known_ && tcgetpgrp(STDOUT_FILENO) == getpgrp()) {
            tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
        }
    }

    termios modes_{};
    bool known_;
    sigset_t signals_{};
};

bool fits_on_terminal(int width, int height) {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0) {
        // A serial line does not know its size.
        size = {.ws_row = 24, .ws_col = 80};
    }
    return std::cmp_less_equal(width, size.ws_col) && std::cmp_less_equal(height, size.ws_row);
}

void pause_silently(int milliseconds) {
    const EchoOff echo_off;
    poll(nullptr, 0, milliseconds);
}

}  // namespace

std::optional<connect::Animation> terminal_animation() {
    const char* const variable = std::getenv("TERM");
    const std::string_view name = variable == nullptr ? "" : variable;
    if (isatty(STDOUT_FILENO) == 0 || name.empty() || name == "dumb" || name == "unknown") {
        return std::nullopt;
    }
    return connect::Animation{fits_on_terminal, pause_silently};
}

}  // namespace arcade::app
