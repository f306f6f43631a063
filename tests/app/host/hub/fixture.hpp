#pragma once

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
#include "tests/e2e/harness/folder.hpp"
#include "ui/connect/control/hosted/challenge.hpp"

namespace arcade::hosted {

/// A host's maintenance and its guests, all in this process.
class HostedTest : public testing::Test {
protected:
    struct Connection {
        Connection(const std::string& folder, const std::string& name)
            : store(folder, name, MaintenanceHooks().find_player) {}

        app::GuestStore store;
        std::unique_ptr<Presence> presence = store.hub().enter_location({});
    };

    app::GuestStore& store_of(const std::string& name) {
        return connections.try_emplace(name, folder.path(), name).first->second.store;
    }

    /// Connects if need be, and takes any news.
    FileHub& guest(const std::string& name) {
        FileHub& hub = store_of(name).hub();
        hub.take_news();
        return hub;
    }

    GameId pair(const std::string& opener, const std::string& other,
                const Terms& terms = connect::usual_terms()) {
        const ChallengeId challenge = guest(opener).challenge(other, terms, true)->id;
        return *guest(other).accept(challenge);
    }

    connect::MatchRoom enter(const std::string& name, GameId match) {
        return *connect::MatchRoom::enter(guest(name), match);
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
            poll(&news, 1, maintenance->timeout());
        }
    }

    test::Folder folder;
    std::optional<Maintenance> maintenance{folder.path()};
    std::map<std::string, Connection> connections;
};

}  // namespace arcade::hosted
