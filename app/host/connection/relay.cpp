#include "app/host/connection/relay.hpp"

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
    std::vector<pollfd> entries{guest_.exit_entry()};
    if (channel_.is_drained()) {
        entries.push_back(guest_.output_entry(Stream::output));
        entries.push_back(guest_.output_entry(Stream::error));
    }
    if (!channel_.input().empty() && may_pass_input(now)) {
        entries.push_back(guest_.input_entry());
    }
    return entries;
}

Time Relay::deadline(Time now) const {
    const bool held_back = !channel_.input().empty() && !may_pass_input(now);
    return held_back || was_resized() ? allowance_.ready_at(batch_bytes) : never;
}

void Relay::run(Time now) {
    guest_.reap();
    for (const Stream stream : {Stream::output, Stream::error}) {
        if (channel_.is_drained()) {
            channel_.send(stream, guest_.read(stream));
        }
    }
    if (may_pass_input(now)) {
        pass_input(now);
    }
    // A terminal has no end of input; there Ctrl+D is a key like any other.
    if (channel_.input_has_ended() && channel_.input().empty() && !guest_.window()) {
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
            guest_.output_has_ended() || guest_.exit_status() ? batch.size() : guest_.write(batch);
        channel_.take_input(passed);
        allowance_.spend(passed > 0 ? std::max(static_cast<std::int64_t>(passed), least_cost) : 0,
                         now);
    }
}

bool Relay::may_pass_input(Time now) const {
    return allowance_.available(now) >= batch_bytes;
}

bool Relay::has_finished() const {
    return guest_.exit_status() && guest_.output_has_ended();
}

}  // namespace arcade::host
