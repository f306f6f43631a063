#pragma once

#include <gtest/gtest.h>

#include "tests/hosting/harness/host.hpp"

namespace arcade::test {

/// A real host with an open door, at which ada, bo and cy already have their names.
class PlayTest : public testing::Test {
protected:
    PlayTest() {
        for (const char* name : {"ada", "bo", "cy"}) {
            host.enrol(name);
        }
    }

    [[nodiscard]] Launch in_words(const std::string& name, const std::string& command = "") const {
        return host.client(as(name, command));
    }
    [[nodiscard]] Launch full_screen(const std::string& name,
                                     const std::string& command = "") const {
        return host.client(on_screen(name, command));
    }
    [[nodiscard]] Launch small_screen(const std::string& name, const std::string& command) const {
        Launch launch = full_screen(name, command);
        launch.columns = 40;
        launch.rows = 16;
        return launch;
    }

    Host host{Host::Guests::real, {"--open"}};
};

/// Ada and bo in line mode, in a rated match in which she is to make the first move.
class MatchInWords {
public:
    explicit MatchInWords(const Host& host, const std::string& terms = "")
        : ada(host.client(as("ada", "play bo first " + terms))), bo(accept_challenge(host)) {
        bo.wait_for("Playing ada.\n");
    }

    Process ada;
    Process bo;

private:
    /// The first challenge sets the terms, so hers must stand before he connects.
    Launch accept_challenge(const Host& host) {
        ada.wait_for("Waiting for bo.\n");
        return host.client(as("bo", "play ada"));
    }
};

}  // namespace arcade::test
