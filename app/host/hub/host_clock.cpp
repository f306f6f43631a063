#include "app/host/hub/host_clock.hpp"

#include <chrono>

#include "app/store/query.hpp"

namespace arcade::hosted {

using store::Query;

HostClock HostClock::restart(store::Database& database) {
    const Millis last = database
                            .execAndGet(
                                "SELECT max(time) FROM (SELECT heartbeat AS time FROM host_clock "
                                "UNION ALL SELECT moved FROM rooms)")
                            .getInt64();
    HostClock clock;
    clock.base_ = last - clock.now();
    database.exec("DELETE FROM host_clock");
    Query(database, "INSERT INTO host_clock VALUES (?, ?)", last, clock.base_).run();
    return clock;
}

HostClock HostClock::read(store::Database& database) {
    HostClock clock;
    clock.base_ = database.execAndGet("SELECT max(base) FROM host_clock").getInt64();
    return clock;
}

Millis HostClock::now() const {
    return base_ +
           std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

void HostClock::write_heartbeat(store::Database& database) const {
    // It always changes the row, which a checkpoint relies on.
    if (Query(database, "UPDATE host_clock SET heartbeat = max(heartbeat + 1, ?)", now()).run() ==
        0) {
        // A new file has taken the place of a damaged one.
        Query(database, "INSERT INTO host_clock VALUES (?, ?)", now(), base_).run();
    }
}

}  // namespace arcade::hosted
