#pragma once

#include "engine/online/time_control.hpp"

namespace SQLite {
class Database;
}  // namespace SQLite

namespace arcade::online {

/// The time for which the host has been up, over all its runs. Every process reads the same one,
/// and neither downtime nor a change to the calendar moves it.
class HostClock {
public:
    /// For the host: goes on from the last heartbeat or move, whichever was later.
    static HostClock restart(SQLite::Database& database);
    /// For a guest.
    [[nodiscard]] static HostClock read(SQLite::Database& database);

    [[nodiscard]] Millis now() const;
    void write_heartbeat(SQLite::Database& database) const;

private:
    /// What is added to the system's steady clock.
    Millis base_ = 0;
};

}  // namespace arcade::online
