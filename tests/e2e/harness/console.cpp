#include "tests/e2e/harness/console.hpp"

#include <chrono>
#include <stdexcept>

#include <fmt/core.h>

namespace arcade::test {
namespace {

constexpr int patience_ms = 60'000;
constexpr int glance_ms = 5;
/// Longer than the wait for the rest of an escape sequence or for a key's next repeat, and than the
/// gap between two frames.
constexpr int idle_ms = 170;
/// Longer than the 150 ms that the arcade asks for.
constexpr int pause_ms = 200;

class Deadline {
public:
    explicit Deadline(int milliseconds)
        : end_(std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds)) {}

    [[nodiscard]] bool passed() const { return std::chrono::steady_clock::now() >= end_; }

private:
    std::chrono::steady_clock::time_point end_;
};

Launch with_home(Launch launch, const Folder& fallback) {
    if (launch.home.empty()) {
        launch.home = fallback.path();
    }
    return launch;
}

}  // namespace

Console::Console(Launch launch)
    : launch_(with_home(std::move(launch), scratch_)),
      display_(launch_.columns, launch_.rows),
      pty_(launch_) {}

void Console::press(std::string_view bytes) {
    const Deadline deadline(patience_ms);
    for (bytes.remove_prefix(pty_.write(bytes)); !bytes.empty();
         bytes.remove_prefix(pty_.write(bytes))) {
        take_output(glance_ms);
        if (deadline.passed()) {
            fail("the keys to be read");
        }
    }
}

void Console::press_after_pause(std::string_view key) {
    wait_until_quiet_for(pause_ms);
    press(key);
}

void Console::press_until(std::string_view key, std::string_view text) {
    const Deadline deadline(patience_ms);
    for (wait_until_quiet_for(pause_ms); !display_.shows(text); wait_until_quiet_for(pause_ms)) {
        if (deadline.passed() || pty_.exit_status()) {
            fail(fmt::format("\"{}\"", text));
        }
        press(key);
    }
}

void Console::resize(int columns, int rows) {
    display_.resize(columns, rows);
    pty_.resize(columns, rows);
}

void Console::wait_for(std::string_view text) {
    wait_until([&](const Display& screen) { return screen.shows(text); },
               fmt::format("\"{}\"", text));
}

void Console::wait_until_gone(std::string_view text) {
    wait_until([&](const Display& screen) { return !screen.shows(text); },
               fmt::format("\"{}\" to go", text));
}

void Console::wait_until(const Condition& condition, std::string_view what) {
    const Deadline deadline(patience_ms);
    for (finish_frame(); !condition(display_); finish_frame()) {
        const bool ended = pty_.exit_status().has_value();
        if (deadline.passed() || (!take_output(4 * glance_ms) && ended)) {
            fail(what);
        }
    }
}

void Console::wait_until_idle() {
    wait_until_quiet_for(idle_ms, Shortcut::when_asleep);
}

int Console::wait_for_exit() {
    const Deadline deadline(patience_ms);
    while (!pty_.exit_status()) {
        take_output(glance_ms);
        if (deadline.passed()) {
            fail("the program to end");
        }
    }
    while (take_output(0)) {
    }
    return *pty_.exit_status();
}

void Console::pass_time(int milliseconds) {
    for (const Deadline end(milliseconds); !end.passed();) {
        take_output(1);
    }
}

bool Console::take_output(int timeout_ms) {
    const std::string bytes = pty_.read(timeout_ms);
    output_ += bytes;
    display_.feed(bytes);
    if (const std::string answers = display_.take_answers();
        launch_.answers_queries && !answers.empty()) {
        static_cast<void>(pty_.write(answers));
    }
    return !bytes.empty();
}

// A frame comes in several writes. It is whole once its writer sleeps with nothing left to read.
void Console::finish_frame() {
    for (const Deadline deadline(patience_ms); !deadline.passed();) {
        const bool running = main_thread_runs(pty_.foreground());
        if (!take_output(running ? 1 : 0) && !running) {
            return;
        }
    }
    fail("the end of a frame");
}

// Silence alone proves nothing on a loaded machine, where the program may be waiting for a
// processor or the disk. So the scheduler is asked too, last of all after the time is up.
void Console::wait_until_quiet_for(int milliseconds, Shortcut shortcut) {
    const Deadline deadline(patience_ms);
    Deadline quiet(milliseconds);
    for (long switches = -1; !deadline.passed();) {
        const bool long_enough = quiet.passed() || (shortcut == Shortcut::when_asleep &&
                                                    waits_indefinitely(pty_.foreground()));
        const bool unread = pty_.unread_input() > 0 && !pty_.exit_status();
        const Activity activity = activity_of(pty_.foreground());
        const bool wrote = take_output(long_enough ? 0 : 2 * glance_ms);
        if (wrote || unread || activity.running || activity.switches != switches) {
            switches = activity.switches;
            quiet = Deadline(milliseconds);
        } else if (long_enough) {
            return;
        }
    }
    fail("the program to fall idle");
}

void Console::fail(std::string_view what) {
    const std::optional<int> status = pty_.exit_status();
    throw std::runtime_error(
        fmt::format("Waited in vain for {}. The program {}, and the screen shows:\n{}", what,
                    status ? fmt::format("ended with status {}", *status) : "is still running",
                    display_.text()));
}

}  // namespace arcade::test
