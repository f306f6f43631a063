#include "app/host/ssh/relay.hpp"

#include <algorithm>
#include <cstdint>

namespace arcade::host {
namespace {

/// The least allowance that is worth waking the arcade for. A resize costs as much, since it
/// redraws the whole screen.
constexpr int batch_bytes = 200;

/// Each write makes the arcade draw, so keys that come one by one cost more than their bytes.
constexpr std::int64_t least_cost = 20;

}  // namespace

std::vector<pollfd> Relay::poll_entries(Time now) const {
    const auto only_if = [](bool wanted, pollfd entry) { return wanted ? entry : pollfd{-1}; };
    const bool drained = channel_.is_drained();
    return {only_if(drained, guest_.output_entry(Stream::output)),
            only_if(drained, guest_.output_entry(Stream::error)),
            only_if(!channel_.input().empty() && may_pass_input(now), guest_.input_entry())};
}

Time Relay::deadline(Time now) const {
    if (must_close_input()) {
        return now;
    }
    const bool held_back = !channel_.input().empty() && !may_pass_input(now);
    return held_back || was_resized() ? allowance_.ready_at(batch_bytes) : never;
}

void Relay::run(std::span<const pollfd> entries, Time now) {
    for (const Stream stream : {Stream::output, Stream::error}) {
        if (entries[static_cast<int>(stream)].revents != 0) {
            channel_.send(stream, guest_.read(stream));
        }
    }
    if (may_pass_input(now)) {
        pass_input(now);
    }
    if (must_close_input()) {
        guest_.close_input();
    }
}

void Relay::pass_input(Time now) {
    if (was_resized()) {
        guest_.resize(*channel_.window());
        allowance_.spend(batch_bytes, now);
    }
    const std::string_view batch = channel_.input().substr(0, allowance_.available(now));
    if (!batch.empty()) {
        // A pty that nobody holds is always ready and takes nothing, so its input is dropped.
        const std::size_t passed =
            guest_.output_has_ended() || guest_.has_ended() ? batch.size() : guest_.write(batch);
        channel_.take_input(passed);
        allowance_.spend(passed > 0 ? std::max(static_cast<std::int64_t>(passed), least_cost) : 0,
                         now);
    }
}

bool Relay::may_pass_input(Time now) const {
    return allowance_.available(now) >= batch_bytes;
}

/// A terminal has no end of input; there Ctrl+D is a key like any other.
bool Relay::must_close_input() const {
    return channel_.input_has_ended() && channel_.input().empty() && !guest_.window() &&
           guest_.has_input();
}

bool Relay::has_finished() const {
    return guest_.has_ended() && guest_.output_has_ended();
}

}  // namespace arcade::host
