#include "app/host/hub/host_clock.hpp"

#include <algorithm>
#include <chrono>

#include "app/store/query.hpp"

namespace arcade::hosted {
namespace {

using store::Query;

/// How late a heartbeat may be on a busy machine.
constexpr Millis heartbeat_slack = 250;
constexpr Millis no_lease = -1;

Millis last_sign_of_life(store::Database& database) {
    Query row(database,
              "SELECT max(time) AS last FROM (SELECT heartbeat AS time FROM host_clock "
              "UNION ALL SELECT moved FROM rooms)");
    return row.next() ? row.number("last") : 0;
}

}  // namespace

Millis system_steady_clock() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

std::optional<Millis> HostClock::recall() const {
    const Millis age = steady() - read_at_;
    return age < heartbeat_interval && known_ + age <= lease_ ? std::optional(known_ + age)
                                                              : std::nullopt;
}

Millis HostClock::read(store::Database& database) {
    Query row(database, "SELECT * FROM host_clock");
    read_at_ = steady();
    // A file that has taken the place of a damaged one may have no row, and time then stands.
    lease_ = no_lease;
    if (!row.next()) {
        return known_ = std::max(known_, last_sign_of_life(database));
    }
    busy_until_ = row.number("busy_until");
    known_ = row.number("base") + read_at_;
    if (known_ > row.number("lease") || row.number("lease") < 0) {
        return known_ = last_sign_of_life(database);
    }
    lease_ = row.number("lease");
    return known_;
}

Millis HostClock::hold(store::Database& database) {
    if (Query(database, "SELECT 1 FROM host_clock").next()) {
        known_ = 0;
    }
    known_ = std::max(known_, last_sign_of_life(database));
    read_at_ = steady();
    write(database, no_lease);
    return known_;
}

void HostClock::write_heartbeat(store::Database& database, std::optional<Millis> next_in) {
    write(database, next_in ? known_ + *next_in + heartbeat_slack : end_of_time);
}

void HostClock::write_busy_until(store::Database& database, Millis time) {
    Query(database, "UPDATE host_clock SET busy_until = ?", time).run();
}

void HostClock::expect_heartbeat(store::Database& database, Millis now) {
    Query(database, "UPDATE host_clock SET lease = ?1 WHERE lease > ?1",
          now + heartbeat_interval + heartbeat_slack)
        .run();
}

void HostClock::write(store::Database& database, Millis lease) {
    // The lease is not known to be written until it is read back.
    lease_ = no_lease;
    // A checkpoint relies on a change to the row. While time stands, the lease counts down for
    // that.
    if (Query(database,
              "UPDATE host_clock SET heartbeat = max(heartbeat + (?3 >= 0), ?1), base = ?2, "
              "lease = iif(?3 >= 0, ?3, min(lease, 0) - 1)",
              known_, known_ - read_at_, lease)
            .run() == 0) {
        Query(database, "INSERT INTO host_clock VALUES (?, ?, ?, 0)", known_, known_ - read_at_,
              lease)
            .run();
    }
}

}  // namespace arcade::hosted
