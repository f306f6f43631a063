#pragma once

#include <functional>
#include <optional>

#include "engine/hosted/time_control.hpp"

namespace arcade::store {
class Database;
}  // namespace arcade::store

namespace arcade::hosted {

/// Time that no change to the calendar moves. A simulation has its own.
using SteadyClock = std::function<Millis()>;
[[nodiscard]] Millis system_steady_clock();

/// The time for which the host could take moves, over all its runs. Every process reads the same.
///
/// It runs on a lease. Each of the host's heartbeats says when the next is due. If that one does
/// not come, because the host is stopped or cannot write, the clock goes back to the last heartbeat
/// or move and stands there. So nobody has to notice the trouble for it to cost no time.
class HostClock {
public:
    /// Between heartbeats while seconds matter, and from a guest's write to the next.
    static constexpr Millis heartbeat_interval = 250;

    explicit HostClock(SteadyClock steady) : steady_(std::move(steady)) {}

    [[nodiscard]] Millis steady() const { return steady_(); }
    /// The time, if the last `read` is recent enough to tell it.
    [[nodiscard]] std::optional<Millis> recall() const;
    /// The time at the last `read`, for when the file cannot be read.
    [[nodiscard]] Millis last_known() const { return known_; }
    /// Until when the host counts as busy, as of the last `read`.
    [[nodiscard]] Millis busy_until() const { return busy_until_; }
    Millis read(store::Database& database);

    // For the host.

    /// Goes back to the last heartbeat or move, and stands there until the next heartbeat.
    Millis hold(store::Database& database);
    /// Runs on from the last `read`, and promises another heartbeat in that time. Without one, no
    /// deadline depends on the clock, and it runs freely.
    void write_heartbeat(store::Database& database, std::optional<Millis> next_in);

    /// Call it after a heartbeat.
    static void write_busy_until(store::Database& database, Millis time);
    /// For whoever sets a deadline, and so wakes the host: its next heartbeat is due soon.
    static void expect_heartbeat(store::Database& database, Millis now);

private:
    void write(store::Database& database, Millis lease);

    SteadyClock steady_;
    Millis known_ = 0;
    /// By the steady clock.
    Millis read_at_ = 0;
    Millis lease_ = -1;
    Millis busy_until_ = 0;
};

}  // namespace arcade::hosted
