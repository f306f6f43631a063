#include "ui/terminal/rescue.hpp"

#include <array>
#include <csignal>

#include <termios.h>
#include <unistd.h>

namespace arcade::terminal {
namespace {

constexpr std::array crash_signals = {SIGSEGV, SIGBUS,  SIGFPE,  SIGILL,  SIGABRT, SIGTRAP,
                                      SIGSYS,  SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2};

/// A signal handler can reach nothing but static storage.
struct RescueKit {
    termios modes{};
    std::array<char, 256> farewell{};
    std::size_t farewell_size = 0;
    std::array<struct sigaction, crash_signals.size()> earlier{};
} rescue_kit;

/// The handler runs here, as the crash may be that the usual stack has overflowed.
std::array<char, 65536> spare_stack;

void restore_handlers() {
    for (std::size_t i = 0; i < crash_signals.size(); ++i) {
        sigaction(crash_signals[i], &rescue_kit.earlier[i], nullptr);
    }
}

void on_crash(int signal) {
    [[maybe_unused]] const auto written =
        write(STDOUT_FILENO, rescue_kit.farewell.data(), rescue_kit.farewell_size);
    tcsetattr(STDIN_FILENO, TCSANOW, &rescue_kit.modes);
    tcflush(STDIN_FILENO, TCIFLUSH);
    restore_handlers();
    raise(signal);
}

}  // namespace

CrashRescue::CrashRescue() {
    tcgetattr(STDIN_FILENO, &rescue_kit.modes);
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
        sigaction(crash_signals[i], &action, &rescue_kit.earlier[i]);
    }
}

CrashRescue::~CrashRescue() {
    restore_handlers();
}

void CrashRescue::set_farewell(std::string_view bytes) {
    rescue_kit.farewell_size = bytes.copy(rescue_kit.farewell.data(), rescue_kit.farewell.size());
}

}  // namespace arcade::terminal
