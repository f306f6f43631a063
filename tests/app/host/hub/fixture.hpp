#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>
#include <poll.h>

#include "app/host/guest/guest_store.hpp"
#include "app/host/hub/maintenance.hpp"
#include "engine/connect/hosted/match_room.hpp"
#include "engine/connect/hosted/match_terms.hpp"
#include "tests/e2e/harness/folder.hpp"

namespace arcade::hosted {

/// A host's maintenance and its guests, all in this process, and on a clock that the test moves.
class HostedTest : public testing::Test {
protected:
    struct Connection {
        Connection(const std::string& folder, const std::string& name, SteadyClock steady)
            : store(folder, name, MaintenanceHooks().find_player, std::move(steady)) {}

        app::GuestStore store;
        std::unique_ptr<Presence> presence = store.hub().enter_location({});
    };

    app::GuestStore& store_of(const std::string& name) {
        return connections.try_emplace(name, folder.path(), name, hooks.steady).first->second.store;
    }

    /// Connects if need be, and takes any news.
    FileHub& guest(const std::string& name) {
        FileHub& hub = store_of(name).hub();
        hub.take_news();
        return hub;
    }

    GameId pair(const std::string& opener, const std::string& other,
                const Terms& terms = connect::usual_terms()) {
        const ChallengeId challenge =
            guest(opener).challenge({other, terms, Opener::challenger})->id;
        return *guest(other).accept(challenge);
    }

    connect::MatchRoom enter(const std::string& name, GameId match) {
        return *connect::MatchRoom::enter(guest(name), match);
    }

    /// A match in which both have moved, so that it counts.
    GameId begin_match(const std::string& opener, const std::string& other,
                       const Terms& terms = connect::usual_terms()) {
        const GameId id = pair(opener, other, terms);
        for (const std::string& name : {opener, other}) {
            EXPECT_TRUE(enter(name, id).play(connect::MatchMove::Kind::drop, {3}));
        }
        return id;
    }

    [[nodiscard]] static Terms terms_of(std::string_view typed) {
        return connect::parse_proposal("", typed)->terms;
    }

    /// With the host at work all the while, if there is one.
    void pass(Millis length) {
        for (const Millis end = steady_time + length;;) {
            if (maintenance) {
                maintenance->run();
            }
            if (steady_time == end) {
                return;
            }
            const Millis next = maintenance ? maintenance->timeout() : -1;
            steady_time = next < 0 ? end : std::min(end, steady_time + next);
        }
    }

    void restart_host(Millis downtime = day) {
        connections.clear();
        maintenance.reset();
        steady_time += downtime;
        maintenance.emplace(folder.path(), hooks);
    }

    [[nodiscard]] static bool is_woken(const Hub& hub) {
        pollfd news{hub.descriptor(), POLLIN, 0};
        return poll(&news, 1, 0) > 0;
    }

    /// As the host's loop does. Throws if the host goes to sleep for good first.
    void run_host_until(const std::function<bool()>& condition) {
        for (maintenance->run(); !condition(); maintenance->run()) {
            pollfd news{maintenance->descriptor(), POLLIN, 0};
            if (maintenance->timeout() < 0 && poll(&news, 1, 0) == 0) {
                throw std::runtime_error("The host has nothing more to do.");
            }
            steady_time += std::max(maintenance->timeout(), 0);
        }
    }

    test::Folder folder;
    Millis steady_time = 1'000'000;
    Roster roster;
    MaintenanceHooks hooks{.roster = [this] { return roster; },
                           .steady = [this] { return steady_time; },
                           .patience = std::chrono::milliseconds(0)};
    std::optional<Maintenance> maintenance{std::in_place, folder.path(), hooks};
    std::map<std::string, Connection> connections;
};

}  // namespace arcade::hosted
