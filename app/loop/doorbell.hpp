#pragma once

#include <array>
#include <csignal>
#include <utility>
#include <vector>

namespace arcade::app {

/// A pipe through which signals and other threads wake the loop. One that rings just before the
/// loop sleeps is not missed, as a flag would be.
class Doorbell {
public:
    Doorbell();
    ~Doorbell();
    Doorbell(const Doorbell&) = delete;
    Doorbell& operator=(const Doorbell&) = delete;

    /// From now on the signal rings instead of doing what it did. One doorbell listens at a time.
    void listen_for(int signal);

    /// Runs the action with those signals at their defaults, so that they stop or end the process.
    void look_away(void (*action)());

    /// Safe from any thread.
    void ring() const;

    /// Readable when it has rung.
    [[nodiscard]] int descriptor() const { return pipe_[0]; }

    /// The signals that rang since the last call.
    [[nodiscard]] std::vector<int> answer() const;

private:
    std::array<int, 2> pipe_{};
    std::vector<std::pair<int, struct sigaction>> replaced_;
};

}  // namespace arcade::app
