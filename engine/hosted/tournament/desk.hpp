#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "engine/hosted/tournament/tournament.hpp"

namespace arcade::tournament {

/// A tournament as it was when it was read. While nothing happens in it, the pointer stays the
/// same.
using Snapshot = std::shared_ptr<const Tournament>;

/// One guest's link to a host's tournaments, beside their Hub, whose news covers it. app/host/hub
/// provides it.
class Desk {
public:
    virtual ~Desk() = default;

    /// Those that are not over, and then at most that many of the past. The newest first.
    [[nodiscard]] virtual std::vector<Snapshot> list(int most_past) = 0;
    /// By its title, in any case.
    [[nodiscard]] virtual Result<Snapshot> find(std::string_view title) = 0;
    /// The guest becomes its maker, and has yet to join.
    virtual Result<Snapshot> create(Options options) = 0;
    /// Its maker may, and so may an organiser of the whole host.
    [[nodiscard]] virtual bool may_organise(const Tournament& tournament) = 0;
    /// An act of the guest's, as a player or as an organiser.
    virtual Status submit(std::string_view title, Event event) = 0;
};

}  // namespace arcade::tournament
