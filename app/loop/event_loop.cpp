#include "app/loop/event_loop.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <limits>

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace arcade::app {
namespace {

/// Thirty frames a second. Many more, and a roll of the dice would send over 12 KB.
constexpr kit::Millis frame_interval = 33;

/// Nobody taps a key this many times between two reads: it is held, and was held up on the way.
constexpr int bunch_size = 3;

/// The system stops a background job that asks this, until it is in front.
void wait_for_foreground() {
    tcdrain(STDOUT_FILENO);
}

/// Before ncurses starts, which would otherwise install handlers of its own.
SelfPipe& catching_signals(SelfPipe& self_pipe) {
    wait_for_foreground();
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
        self_pipe.catch_signal(signal);
    }
    return self_pipe;
}

bool input_arrives(kit::Millis timeout) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return poll(&input, 1, static_cast<int>(timeout)) > 0;
}

}  // namespace

EventLoop::EventLoop(const terminal::Profile& profile, SelfPipe& self_pipe, kit::Stack& stack,
                     const kit::Settings& settings, std::function<std::string()> after_frame)
    : self_pipe_(catching_signals(self_pipe)),
      stack_(stack),
      settings_(settings),
      after_frame_(std::move(after_frame)),
      abilities_(profile.abilities),
      display_(profile),
      remote_(profile.remote),
      look_settings_(settings),
      look_(settings.look(abilities_)) {}

void EventLoop::watch(int descriptor, std::function<void()> on_readable) {
    watched_ = descriptor;
    on_readable_ = std::move(on_readable);
}

int EventLoop::run() {
    while (ending_signal_ == 0 && !stack_.finished()) {
        stack_.resize(display_.size());
        stack_.advance(clock());
        draw();
        run_after_frame();
        sleep();
    }
    collect_replies();
    return ending_signal_;
}

kit::Millis EventLoop::clock() const {
    return (std::chrono::steady_clock::now() - start_) / std::chrono::milliseconds(1);
}

int EventLoop::timeout() const {
    std::optional<kit::Millis> wake = kit::earliest(decoder_.deadline(), stack_.next_tick());
    if (stack_.animating() || frame_owed_) {
        wake = kit::earliest(wake, last_frame_ + frame_interval);
    }
    constexpr kit::Millis longest = std::numeric_limits<int>::max();
    return wake ? static_cast<int>(std::clamp<kit::Millis>(*wake - clock(), 0, longest)) : -1;
}

/// Returns when there may be something new to draw. A reply alone is no reason to.
void EventLoop::sleep() {
    for (bool only_replies = true; only_replies;) {
        std::array<pollfd, 3> watched{{{STDIN_FILENO, POLLIN, 0},
                                       {self_pipe_.descriptor(), POLLIN, 0},
                                       {watched_, POLLIN, 0}}};
        const bool interrupted = poll(watched.data(), watched.size(), timeout()) < 0;
        const bool woken = interrupted || watched[1].revents != 0;
        if (woken) {
            for (const int signal : self_pipe_.take_signals()) {
                handle_signal(signal);
            }
        }
        if (ending_signal_ != 0) {
            return;
        }
        serve_watched(watched[2].revents);
        // After a suspension the keys that were waiting are gone.
        const std::vector<kit::Input> inputs =
            read_input(woken ? input_arrives(0) : watched[0].revents != 0);
        dispatch(inputs);
        only_replies = !woken && watched[2].revents == 0 && !inputs.empty() &&
                       std::ranges::count(inputs, kit::Input(terminal::status_reply_key)) ==
                           std::ssize(inputs);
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
        ending_signal_ = SIGHUP;
        pacer_ = {};
    }
    return decoder_.feed(std::string_view(bytes.data(), std::max<ssize_t>(count, 0)), clock());
}

void EventLoop::dispatch(const std::vector<kit::Input>& inputs) {
    using Arrival = kit::Stack::Arrival;
    const kit::Millis time = clock();
    for (const kit::Input& input : inputs) {
        if (input == kit::Input(terminal::status_reply_key)) {
            pacer_.reply_came(time);
        } else if (input == kit::Input(terminal::redraw_key)) {
            display_.forget();
        } else {
            const bool bunched = std::ranges::count(inputs, input) >= bunch_size;
            stack_.handle(input, time, bunched ? Arrival::bunched : Arrival::prompt);
        }
    }
}

/// Before the shell gets the terminal. Keys that come meanwhile are dropped.
void EventLoop::collect_replies() {
    for (auto end = pacer_.awaited_until(); end && clock() < *end; end = pacer_.awaited_until()) {
        const bool ready = input_arrives(std::max<kit::Millis>(0, *end - clock()));
        for (const kit::Input& input : read_input(ready)) {
            if (input == kit::Input(terminal::status_reply_key)) {
                pacer_.reply_came(clock());
            }
        }
    }
    pacer_ = {};
}

void EventLoop::handle_signal(int signal) {
    if (signal == SIGWINCH) {
        display_.measure();
        stack_.resize(display_.size());
    } else if (signal == SIGTSTP) {
        if (may_suspend_) {
            suspend();
        }
    } else if (signal == SIGCONT) {
        display_.enter();
    } else {
        ending_signal_ = signal;
        if (signal == SIGHUP) {
            pacer_ = {};
        }
    }
}

void EventLoop::suspend() {
    collect_replies();
    display_.leave();
    // A stopped job cannot read the pipe, and `kill %1` must still end it.
    self_pipe_.with_default_handlers([] {
        // With no shell to return to, the system ignores this and play goes on.
        raise(SIGTSTP);
        wait_for_foreground();
    });
    display_.enter();
}

/// Whether earlier frames are still on their way: over SSH, down a serial line, or in a full pty.
bool EventLoop::link_is_behind() const {
    int queued = 0;
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return pacer_.behind(clock()) || (ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 0) ||
           poll(&output, 1, 0) == 0;
}

void EventLoop::draw() {
    last_frame_ = clock();
    frame_owed_ = link_is_behind();
    if (frame_owed_) {
        return;
    }
    if (look_settings_ != settings_) {
        look_settings_ = settings_;
        look_ = settings_.look(abilities_);
    }
    kit::Canvas canvas(display_.size(), look_);
    stack_.draw(canvas);
    display_.show(canvas);
    if (const std::string text = stack_.take_clipboard(); !text.empty()) {
        display_.copy(text);
    }
    if (remote_ && pacer_.frame_sent(clock())) {
        display_.request_status();
    }
}

void EventLoop::run_after_frame() {
    if (std::string warning = after_frame_(); warning != warning_) {
        warning_ = warning;
        stack_.warn(std::move(warning));
        frame_owed_ = true;
    }
}

}  // namespace arcade::app
