#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/loop/signals.hpp"
#include "ui/kit/stack.hpp"
#include "ui/terminal/decoder.hpp"
#include "ui/terminal/display.hpp"
#include "ui/terminal/frame_timer.hpp"
#include "ui/terminal/key_filter.hpp"
#include "ui/terminal/pacer.hpp"

namespace arcade::app {

/// Sleeps until the terminal, a signal, background work or an animation needs it; handles all
/// that is pending; then draws once.
class EventLoop {
public:
    /// `after_frame` runs after each frame, when no key is waiting on it, and gives a line to keep
    /// in view.
    EventLoop(terminal::Profile& profile, SelfPipe& self_pipe, kit::Stack& stack,
              const kit::Settings& settings, std::function<kit::PinnedLine()> after_frame);

    /// Runs the callback whenever the descriptor is readable, and then updates and draws the
    /// screens. The callback must drain it. One that is hung up is reported a last time.
    void watch(int descriptor, std::function<void()> on_readable);

    /// While this holds, `after_frame` runs once a second even if nothing happens.
    void retry_while(std::function<bool()> wanted) { retry_wanted_ = std::move(wanted); }

    /// While this holds, animations have the fewest frames.
    void spare_frames_while(std::function<bool()> is_busy) { is_busy_ = std::move(is_busy); }
    /// For a player with no shell to return to. Ctrl+Z then does nothing.
    void forbid_suspending() { may_suspend_ = false; }

    /// Returns the signal that ended it, or 0 if the player quit. After SIGTERM or SIGQUIT the
    /// process will die of that signal when it exits.
    int run();

private:
    [[nodiscard]] kit::Millis clock() const;
    [[nodiscard]] std::optional<kit::Millis> next_work() const;
    [[nodiscard]] int timeout(std::optional<kit::Millis> work) const;
    bool sleep();
    void serve_watched(short events);
    std::vector<kit::Input> read_input(bool ready);
    void dispatch(const std::vector<kit::Input>& inputs);
    void note_reply(kit::Key reply);
    [[nodiscard]] kit::Millis replies_awaited_until() const;
    void collect_replies();
    void take_signals_while_leaving();
    void handle_signal(int signal);
    void end_by(int signal);
    void suspend(StopScope scope);
    void choose_appearance();
    [[nodiscard]] bool link_is_behind() const;
    void draw_whole_frame(kit::Millis now);
    bool draw_moving_part(kit::Millis now);
    void draw(std::optional<kit::Rect> part);
    void run_after_frame();

    SelfPipe& self_pipe_;
    kit::Stack& stack_;
    const kit::Settings& settings_;
    std::function<kit::PinnedLine()> after_frame_;
    std::function<bool()> retry_wanted_;
    std::function<bool()> is_busy_;
    int watched_ = -1;
    std::function<void()> on_readable_;
    bool may_suspend_ = true;
    kit::PinnedLine pinned_line_;
    /// The profile's, so that the screens learn of a change too.
    kit::Abilities& abilities_;
    terminal::Display display_;
    terminal::Decoder decoder_;
    terminal::KeyFilter key_filter_;
    bool remote_;
    terminal::Pacer pacer_;
    terminal::FrameTimer frame_timer_{remote_};
    kit::Settings appearance_settings_;
    kit::Appearance appearance_;
    kit::Canvas canvas_{{}, appearance_};
    /// As of the last whole frame.
    std::optional<kit::Millis> next_tick_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    /// The screen is out of date: a frame was skipped, or the pinned line has changed.
    bool frame_owed_ = false;
    bool width_asked_ = false;
    /// Until when leaving waits for the terminal to say how wide it draws a glyph, if it has not.
    std::optional<kit::Millis> width_awaited_until_;
    /// SIGCONT came while the loop was about to stop.
    bool continued_ = false;
    int ending_signal_ = 0;
    /// Whoever sent a signal, or hung up, is not kept waiting for the terminal after this.
    std::optional<kit::Millis> leave_by_;
};

}  // namespace arcade::app
