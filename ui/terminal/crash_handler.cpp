#include "ui/terminal/crash_handler.hpp"

#include <array>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace arcade::terminal {
namespace {

constexpr std::array crash_signals = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                      SIGSYS,  SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

/// A signal handler can reach nothing but static storage.
struct SavedState {
    termios modes{};
    std::array<char, 256> reset{};
    std::size_t reset_size = 0;
    std::array<struct sigaction, crash_signals.size()> earlier{};
} saved_state;

/// The handler runs here, as the crash may be that the usual stack has overflowed.
std::array<char, 65536> spare_stack;

void restore_handlers() {
    for (std::size_t i = 0; i < crash_signals.size(); ++i) {
        sigaction(crash_signals[i], &saved_state.earlier[i], nullptr);
    }
}

void on_crash(int signal) {
    CrashHandler::restore_terminal();
    restore_handlers();
    raise(signal);
}

}  // namespace

bool output_has_room() {
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return poll(&output, 1, 0) != 0;
}

CrashHandler::CrashHandler() {
    tcgetattr(STDIN_FILENO, &saved_state.modes);
    // A sanitizer may have set up a stack already, which it will expect to find at the end.
    if (stack_t stack{}; sigaltstack(nullptr, &stack) == 0 && (stack.ss_flags & SS_DISABLE) != 0) {
        stack.ss_sp = spare_stack.data();
        stack.ss_size = spare_stack.size();
        stack.ss_flags = 0;
        sigaltstack(&stack, nullptr);
    }
    struct sigaction action{};
    action.sa_handler = on_crash;
    action.sa_flags = SA_ONSTACK;
    for (std::size_t i = 0; i < crash_signals.size(); ++i) {
        sigaction(crash_signals[i], &action, &saved_state.earlier[i]);
    }
}

CrashHandler::~CrashHandler() {
    restore_handlers();
}

void CrashHandler::restore_terminal() {
    if (!output_has_room()) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
    }
    const int flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDOUT_FILENO, F_SETFL, flags | O_NONBLOCK);
    [[maybe_unused]] const auto written =
        write(STDOUT_FILENO, saved_state.reset.data(), saved_state.reset_size);
    fcntl(STDOUT_FILENO, F_SETFL, flags);
    tcsetattr(STDIN_FILENO, TCSANOW, &saved_state.modes);
    tcflush(STDIN_FILENO, TCIFLUSH);
}

void CrashHandler::set_reset_sequence(std::string_view bytes) {
    saved_state.reset_size = bytes.copy(saved_state.reset.data(), saved_state.reset.size());
}

}  // namespace arcade::terminal
