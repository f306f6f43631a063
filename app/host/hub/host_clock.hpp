#pragma once

#include "engine/hosted/time_control.hpp"

namespace arcade::store {
class Database;
}  // namespace arcade::store

namespace arcade::hosted {

/// The time for which the host has been up, over all its runs. Every process reads the same one,
/// and neither downtime nor a change to the calendar moves it.
class HostClock {
public:
    /// For the host: goes on from the last heartbeat or move, whichever was later.
    static HostClock restart(store::Database& database);
    /// For a guest.
    [[nodiscard]] static HostClock read(store::Database& database);

    [[nodiscard]] Millis now() const;
    void write_heartbeat(store::Database& database) const;

private:
    /// What is added to the system's steady clock.
    Millis base_ = 0;
};

}  // namespace arcade::hosted
