#include "app/loop/event_loop.hpp"

#include <cerrno>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace arcade::app {
namespace {

constexpr kit::Millis frame_interval = 25;

/// Before ncurses starts, which would otherwise install handlers of its own.
Doorbell& listening(Doorbell& doorbell) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH}) {
        doorbell.listen_for(signal);
    }
    return doorbell;
}

/// Whether the last frame is still on its way out.
bool link_is_behind() {
    int queued = 0;
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    return (ioctl(STDOUT_FILENO, TIOCOUTQ, &queued) == 0 && queued > 0) || poll(&output, 1, 0) == 0;
}

}  // namespace

EventLoop::EventLoop(const terminal::Profile& profile, Doorbell& doorbell, kit::Stack& stack,
                     const kit::Settings& settings, std::function<std::string()> warning)
    : doorbell_(listening(doorbell)),
      stack_(stack),
      settings_(settings),
      warning_(std::move(warning)),
      abilities_(profile.abilities),
      display_(profile),
      look_settings_(settings),
      look_(settings.look(abilities_)) {}

int EventLoop::run() {
    while (ending_signal_ == 0 && !stack_.finished()) {
        stack_.resize(display_.size());
        stack_.advance(clock());
        draw();
        sleep();
    }
    return ending_signal_;
}

kit::Millis EventLoop::clock() const {
    return (std::chrono::steady_clock::now() - start_) / std::chrono::milliseconds(1);
}

int EventLoop::timeout() const {
    std::optional<kit::Millis> wake = decoder_.deadline();
    if (stack_.animating() || frame_owed_) {
        const kit::Millis next_frame = last_frame_ + frame_interval;
        wake = std::min(wake.value_or(next_frame), next_frame);
    }
    return wake ? static_cast<int>(std::max<kit::Millis>(0, *wake - clock())) : -1;
}

void EventLoop::sleep() {
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {doorbell_.descriptor(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), timeout());
    for (const int signal : doorbell_.answer()) {
        handle_signal(signal);
    }
    read_input();
}

void EventLoop::read_input() {
    std::array<char, 4096> bytes{};
    ssize_t count = 0;
    // Asked afresh, since a suspension may have come between.
    if (pollfd input{STDIN_FILENO, POLLIN, 0}; poll(&input, 1, 0) > 0) {
        count = read(STDIN_FILENO, bytes.data(), bytes.size());
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
            ending_signal_ = SIGHUP;
        }
    }
    const kit::Millis time = clock();
    const std::string_view received(bytes.data(), std::max<ssize_t>(count, 0));
    for (const kit::Input& input : decoder_.feed(received, time)) {
        if (input == kit::Input(terminal::redraw_key)) {
            terminal::Display::forget();
        } else {
            stack_.handle(input, time);
        }
    }
}

void EventLoop::handle_signal(int signal) {
    if (signal == SIGWINCH) {
        display_.measure();
        terminal::Display::forget();
        stack_.resize(display_.size());
    } else if (signal == SIGTSTP) {
        suspend();
    } else if (signal == SIGCONT) {
        display_.enter();
    } else {
        ending_signal_ = signal;
    }
}

void EventLoop::suspend() {
    display_.leave();
    struct sigaction stop{};
    struct sigaction ours{};
    stop.sa_handler = SIG_DFL;
    sigaction(SIGTSTP, &stop, &ours);
    // With no shell to return to, the system ignores this and play goes on.
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, nullptr);
    display_.enter();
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
    stack_.warn(warning_());
    kit::Canvas canvas(display_.size(), look_);
    stack_.draw(canvas);
    display_.show(canvas);
}

}  // namespace arcade::app
