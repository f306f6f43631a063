#pragma once

#include <array>
#include <csignal>
#include <functional>
#include <utility>
#include <vector>

namespace arcade::app {

/// A pipe through which signals and other threads wake the loop. A wake-up just before the
/// loop sleeps is not missed, as a flag would be.
class SelfPipe {
public:
    SelfPipe();
    ~SelfPipe();
    SelfPipe(const SelfPipe&) = delete;
    SelfPipe& operator=(const SelfPipe&) = delete;

    /// One pipe catches signals at a time, and all with one handler, which calls `forward`.
    void catch_signal(int signal, void (*handler)(int));
    static void forward(int signal);

    /// Runs the action with those signals at their defaults, so that they stop or end the process.
    void with_default_handlers(const std::function<void()>& action);

    /// Safe from any thread.
    void wake() const;

    /// Readable after a wake-up or a signal.
    [[nodiscard]] int descriptor() const { return pipe_[0]; }

    /// The signals caught since the last call.
    [[nodiscard]] std::vector<int> take_signals() const;

private:
    std::array<int, 2> pipe_{};
    std::vector<std::pair<int, struct sigaction>> replaced_;
};

}  // namespace arcade::app
