#include "app/loop/event_loop.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <limits>
#include <utility>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace arcade::app {
namespace {

constexpr kit::Millis retry_interval = 1000;

/// How long leaving waits for a terminal that may never say where its cursor is.
constexpr kit::Millis width_patience = 500;

/// How long SIGTERM waits for the terminal's replies.
constexpr kit::Millis signal_patience = 600;

bool input_arrives(kit::Millis timeout) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, static_cast<int>(timeout)) > 0;
}

}  // namespace

EventLoop::EventLoop(terminal::Profile& profile, SelfPipe& self_pipe, kit::Stack& stack,
                     const kit::Settings& settings, std::function<kit::PinnedLine()> after_frame)
    : self_pipe_(catch_loop_signals(self_pipe)),
      stack_(stack),
      settings_(settings),
      after_frame_(std::move(after_frame)),
      abilities_(profile.abilities),
      display_(profile),
      decoder_(display_.suspend_byte()),
      key_filter_(stack),
      remote_(profile.remote),
      appearance_settings_(settings),
      appearance_(settings.appearance(abilities_)) {}

void EventLoop::watch(int descriptor, std::function<void()> on_readable) {
    watched_ = descriptor;
    on_readable_ = std::move(on_readable);
}

int EventLoop::run() {
    for (bool only_time_passed = false; ending_signal_ == 0 && !stack_.finished();) {
        const kit::Millis now = clock();
        if (!only_time_passed || !draw_moving_part(now)) {
            draw_whole_frame(now);
        }
        if (!stack_.finished()) {
            only_time_passed = sleep();
        }
    }
    collect_replies();
    if (ending_signal_ == SIGTERM || ending_signal_ == SIGQUIT) {
        die_of_signal_at_exit(ending_signal_);
    }
    return ending_signal_;
}

kit::Millis EventLoop::clock() const {
    return (std::chrono::steady_clock::now() - start_) / std::chrono::milliseconds(1);
}

/// When there is more to do than to move an animation on.
std::optional<kit::Millis> EventLoop::next_work() const {
    return kit::earliest(next_tick_, kit::earliest(decoder_.deadline(), key_filter_.deadline()));
}

int EventLoop::timeout(std::optional<kit::Millis> work) const {
    std::optional<kit::Millis> wake = kit::earliest(work, frame_timer_.next_frame());
    if (frame_owed_) {
        wake = kit::earliest(wake, frame_timer_.earliest_frame());
    }
    if (retry_wanted_ && retry_wanted_()) {
        wake = kit::earliest(wake, frame_timer_.last_frame() + retry_interval);
    }
    constexpr kit::Millis longest = std::numeric_limits<int>::max();
    return wake ? static_cast<int>(std::clamp<kit::Millis>(*wake - clock(), 0, longest)) : -1;
}

/// Returns when there may be something new to draw, and says whether only time has passed. A reply
/// alone is no reason to draw.
bool EventLoop::sleep() {
    for (;;) {
        const std::optional<kit::Millis> work = next_work();
        std::array<pollfd, 3> watched{{{STDIN_FILENO, POLLIN, 0},
                                       {self_pipe_.descriptor(), POLLIN, 0},
                                       {watched_, POLLIN, 0}}};
        const bool interrupted = poll(watched.data(), watched.size(), timeout(work)) < 0;
        const bool woken = interrupted || watched[1].revents != 0;
        if (woken) {
            for (const int signal : self_pipe_.take_signals()) {
                handle_signal(signal);
            }
        }
        if (ending_signal_ != 0) {
            return false;
        }
        serve_watched(watched[2].revents);
        // After a suspension the keys that were waiting are gone.
        const std::vector<kit::Input> inputs =
            read_input(woken ? input_arrives(0) : watched[0].revents != 0);
        dispatch(inputs);
        const auto replies = std::ranges::count(inputs, kit::Input(terminal::status_reply_key));
        if (woken || watched[2].revents != 0 || replies < std::ssize(inputs) ||
            (work && clock() >= *work)) {
            return false;
        }
        if (replies == 0) {
            return true;
        }
    }
}

void EventLoop::serve_watched(short events) {
    if ((events & ~POLLIN) != 0) {
        watched_ = -1;
    }
    if (events != 0) {
        on_readable_();
        // Keys that came with the news act on what it has changed.
        stack_.advance(clock());
    }
}

std::vector<kit::Input> EventLoop::read_input(bool ready) {
    std::array<char, 4096> bytes{};
    const ssize_t count = ready ? read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
    if (ready && (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))) {
        end_by(SIGHUP);
    }
    return decoder_.feed(std::string_view(bytes.data(), std::max<ssize_t>(count, 0)), clock());
}

void EventLoop::dispatch(const std::vector<kit::Input>& inputs) {
    std::vector<kit::Input> typed;
    for (const kit::Input& input : inputs) {
        if (!terminal::is_for_loop(input)) {
            typed.push_back(input);
        } else if (input == kit::Input(terminal::suspend_key) && may_suspend_) {
            key_filter_.feed(typed, clock());
            suspend(StopScope::process_group);
            return;
        } else if (input == kit::Input(terminal::redraw_key)) {
            display_.forget();
        } else {
            note_reply(std::get<kit::Key>(input));
        }
    }
    key_filter_.feed(typed, clock());
}

void EventLoop::note_reply(kit::Key reply) {
    if (reply == terminal::status_reply_key) {
        pacer_.reply_came(clock());
    } else if (reply == terminal::narrow_glyph_key) {
        width_awaited_until_.reset();
    } else if (reply == terminal::wide_glyph_key &&
               std::exchange(width_awaited_until_, std::nullopt)) {
        abilities_.glyphs = kit::Glyphs::ascii;
        appearance_ = settings_.appearance(abilities_);
        display_.forget();
    }
}

kit::Millis EventLoop::replies_awaited_until() const {
    const kit::Millis end =
        std::max(pacer_.awaited_until().value_or(0), width_awaited_until_.value_or(0));
    return terminal::StallGuard::gave_up() ? 0 : std::min(end, leave_by_.value_or(end));
}

/// Before the shell gets the terminal, which would take them for typing. Keys are dropped.
void EventLoop::collect_replies() {
    while (clock() < replies_awaited_until()) {
        // In short waits, so that a signal is seen soon.
        for (const kit::Input& input : read_input(input_arrives(20))) {
            if (terminal::is_for_loop(input)) {
                note_reply(std::get<kit::Key>(input));
            }
        }
        take_signals_while_leaving();
    }
    pacer_ = {};
}

void EventLoop::take_signals_while_leaving() {
    for (const int signal : self_pipe_.take_signals()) {
        continued_ = continued_ || signal == SIGCONT;
        if (is_ending_signal(signal)) {
            end_by(signal);
        }
    }
}

void EventLoop::handle_signal(int signal) {
    if (is_ending_signal(signal)) {
        end_by(signal);
    } else if (signal == SIGWINCH) {
        display_.measure();
        stack_.resize(display_.size());
    } else if (signal == SIGCONT) {
        display_.enter();
    } else if (may_suspend_) {
        suspend(StopScope::process);
    }
}

void EventLoop::end_by(int signal) {
    if (ending_signal_ != SIGTERM && ending_signal_ != SIGQUIT) {
        ending_signal_ = signal;
    }
    if (signal != SIGINT) {
        leave_by_ = kit::earliest(leave_by_, clock() + (signal == SIGHUP ? 0 : signal_patience));
    }
}

void EventLoop::suspend(StopScope scope) {
    continued_ = false;
    collect_replies();
    display_.leave();
    // If the rest of the group was stopped first, it may have been continued already.
    take_signals_while_leaving();
    if (!continued_ && ending_signal_ == 0) {
        stop_until_resumed(self_pipe_, scope);
    }
    display_.enter();
}

/// Whether earlier frames are still on their way: over SSH, down a serial line, or in a full pty.
bool EventLoop::link_is_behind() const {
    int queued = 0;
    return pacer_.behind(clock()) || (ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 0) ||
           !terminal::output_has_room();
}

void EventLoop::choose_appearance() {
    if (appearance_settings_ != settings_) {
        appearance_settings_ = settings_;
        appearance_ = settings_.appearance(abilities_);
    }
    // The frame does not wait for the reply, and is drawn again in the rare case that it must be.
    if (appearance_.abilities().glyphs == kit::Glyphs::unicode &&
        !std::exchange(width_asked_, true) && display_.request_glyph_width()) {
        width_awaited_until_ = clock() + width_patience;
    }
}

void EventLoop::draw_whole_frame(kit::Millis now) {
    stack_.resize(display_.size());
    stack_.advance(now);
    frame_timer_.frame_begun(now, stack_.next_change());
    draw(std::nullopt);
    frame_timer_.set_busy(stack_.animating() && is_busy_ && is_busy_());
    run_after_frame();
    next_tick_ = stack_.next_tick();
}

/// False if it takes a whole frame.
bool EventLoop::draw_moving_part(kit::Millis now) {
    const bool needs_whole = frame_owed_ || (retry_wanted_ && retry_wanted_());
    const std::optional<kit::Rect> part = needs_whole ? std::nullopt : stack_.animate(now);
    if (part) {
        frame_timer_.frame_begun(now, stack_.next_change());
        draw(part);
    }
    return part.has_value();
}

void EventLoop::draw(std::optional<kit::Rect> part) {
    frame_owed_ = link_is_behind();
    if (frame_owed_) {
        return;
    }
    if (!part) {
        choose_appearance();
    }
    if (canvas_.size() != display_.size()) {
        canvas_ = kit::Canvas(display_.size(), appearance_);
    }
    const kit::Canvas::Clip clip(canvas_, part.value_or(canvas_.bounds()));
    stack_.draw(canvas_);
    const bool changed = display_.show(canvas_);
    if (const std::string text = stack_.take_clipboard(); !text.empty()) {
        display_.copy(text);
    }
    if (remote_ && changed && pacer_.frame_sent(clock())) {
        display_.request_status();
    }
}

void EventLoop::run_after_frame() {
    if (kit::PinnedLine pinned_line = after_frame_(); pinned_line != pinned_line_) {
        pinned_line_ = pinned_line;
        stack_.post(std::move(pinned_line));
        frame_owed_ = true;
    }
}

}  // namespace arcade::app
