#include "ui/terminal/rescue.hpp"

#include <array>
#include <csignal>

#include <termios.h>
#include <unistd.h>

namespace arcade::terminal {
namespace {

constexpr std::array crash_signals = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/// A signal handler can reach nothing but static storage.
struct RescueKit {
    termios modes{};
    std::array<char, 256> farewell{};
    std::size_t farewell_size = 0;
    std::array<struct sigaction, crash_signals.size()> earlier{};
} rescue_kit;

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
    struct sigaction action{};
    action.sa_handler = on_crash;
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
