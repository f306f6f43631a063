#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "app/loop/doorbell.hpp"
#include "ui/kit/stack.hpp"
#include "ui/terminal/decoder.hpp"
#include "ui/terminal/display.hpp"

namespace arcade::app {

/// Sleeps until the terminal, a signal, background work or an animation needs it; handles all
/// that is pending; then draws once.
class EventLoop {
public:
    /// `warning` is asked before each frame for a line to keep in view.
    EventLoop(const terminal::Profile& profile, Doorbell& doorbell, kit::Stack& stack,
              const kit::Settings& settings, std::function<std::string()> warning);

    /// Returns the signal that ended it, or 0 if the player quit.
    int run();

private:
    [[nodiscard]] kit::Millis clock() const;
    [[nodiscard]] int timeout() const;
    void sleep();
    void read_input();
    void handle_signal(int signal);
    void suspend();
    void draw();

    Doorbell& doorbell_;
    kit::Stack& stack_;
    const kit::Settings& settings_;
    std::function<std::string()> warning_;
    kit::Abilities abilities_;
    terminal::Display display_;
    terminal::Decoder decoder_;
    kit::Settings look_settings_;
    kit::Look look_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    kit::Millis last_frame_ = 0;
    /// A frame was skipped because the link is behind.
    bool frame_owed_ = false;
    int ending_signal_ = 0;
};

}  // namespace arcade::app
