#include "ui/terminal/stall_guard.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <ctime>

#include <fcntl.h>
#include <unistd.h>

#include "ui/terminal/crash_handler.hpp"

namespace arcade::terminal {
namespace {

/// A signal handler can reach nothing but static storage.
timer_t stall_timer{};
std::atomic<bool> timer_is_ready = false;
std::atomic<bool> output_given_up = false;

void on_stall_timer(int /*signal*/) {
    const int saved = errno;
    if (!output_has_room()) {
        CrashHandler::restore_terminal();
        // The write that this interrupted starts again, and now succeeds.
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDOUT_FILENO);
        close(nowhere);
        output_given_up = true;
    }
    errno = saved;
}

}  // namespace

StallGuard::StallGuard() {
    struct sigaction action{};
    action.sa_handler = on_stall_timer;
    action.sa_flags = SA_RESTART;
    sigaction(SIGRTMIN, &action, nullptr);
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGRTMIN;
    timer_is_ready = timer_create(CLOCK_MONOTONIC, &event, &stall_timer) == 0;
}

StallGuard::~StallGuard() {
    if (timer_is_ready.exchange(false)) {
        timer_delete(stall_timer);
    }
}

void StallGuard::arm() {
    constexpr timespec period{.tv_nsec = 300'000'000};
    constexpr itimerspec schedule{.it_interval = period, .it_value = period};
    // Signals that keep coming must not put it off.
    if (itimerspec now{};
        timer_is_ready && timer_gettime(stall_timer, &now) == 0 && now.it_interval.tv_nsec == 0) {
        timer_settime(stall_timer, 0, &schedule, nullptr);
    }
}

bool StallGuard::gave_up() {
    return output_given_up;
}

}  // namespace arcade::terminal
