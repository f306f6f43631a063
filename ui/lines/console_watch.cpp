// The part of Console that waits for a line and for a Watch at once.

#include <algorithm>
#include <array>
#include <exception>
#include <istream>

#include <poll.h>

#include "ui/lines/console.hpp"

namespace arcade::lines {
namespace {

/// Unwinds a dialogue to `watching`.
struct Abandoned : std::exception {};

}  // namespace

bool Console::watching(Watch watch, const std::function<void()>& dialogue) {
    std::optional<Watch> outer = std::exchange(watch_, std::move(watch));
    bool finished = false;
    try {
        dialogue();
        finished = true;
    } catch (const Abandoned&) {
        // This ends the prompt's line.
        write("");
    } catch (...) {
        watch_ = std::move(outer);
        throw;
    }
    watch_ = std::move(outer);
    return finished;
}

bool Console::has_typed_ahead() const {
    pollfd input{options_.input_descriptor, POLLIN, 0};
    // A lone byte is the second half of the last line's CR LF.
    return line_left_ || in_.rdbuf()->in_avail() > 1 || poll(&input, 1, 0) > 0;
}

std::optional<Result<std::string>> Console::next_line() {
    // News comes before an answer that was typed ahead, which it may make pointless.
    if (watch_) {
        serve_watch(Wait::never);
    }
    if (line_left_) {
        return *std::exchange(line_left_, std::nullopt);
    }
    return reader_.next([this] {
        while (watch_ && options_.input_descriptor >= 0 && !serve_watch(Wait::for_watch_or_input)) {
        }
    });
}

bool Console::serve_watch(Wait wait) {
    const std::optional<int> left = watch_->time_left ? watch_->time_left() : std::nullopt;
    const int limit = left ? std::max(*left, 0) : -1;
    std::array<pollfd, 2> polled{
        {{watch_->descriptor, POLLIN, 0},
         {wait == Wait::for_watch_or_input ? options_.input_descriptor : -1, POLLIN, 0}}};
    const int ready = poll(polled.data(), polled.size(), wait == Wait::never ? 0 : limit);
    // One that has hung up would be readable for ever.
    if ((polled[0].revents & ~POLLIN) != 0) {
        watch_->descriptor = -1;
    }
    if (polled[0].revents != 0 || limit == 0 || (ready == 0 && wait != Wait::never)) {
        react();
    }
    return polled[1].revents != 0;
}

void Console::react() {
    const bool was_prompting = on_prompt_line_;
    if (watch_->react() == Watch::Then::abandon) {
        throw Abandoned();
    }
    if (was_prompting && !on_prompt_line_) {
        write(prompt_);
        on_prompt_line_ = true;
    }
}

}  // namespace arcade::lines
