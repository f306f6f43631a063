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

    Host host{Host::Guests::real, {"--open"}};
};

}  // namespace arcade::test
