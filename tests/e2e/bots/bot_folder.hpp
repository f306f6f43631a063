#pragma once

#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/e2e/lines.hpp"

namespace arcade::test {

/// A test with a home folder of its own, in which it writes bots and runs commands.
class BotFolder : public testing::Test {
protected:
    void write(std::string_view name, std::string_view text) const {
        write_file(home_ / name, text);
    }
    [[nodiscard]] std::string read(std::string_view name) const { return read_file(home_ / name); }

    [[nodiscard]] PipedRun run(const std::string& command, std::string_view input = "") const {
        return run_piped(command, input, home_.path());
    }

    /// Of a command that must succeed.
    [[nodiscard]] nlohmann::json json_of(const std::string& command) const {
        const PipedRun ran = run(command + " --json");
        EXPECT_EQ(ran.status, 0) << command << '\n' << ran.err;
        return nlohmann::json::parse(ran.out);
    }

    Folder home_;
};

}  // namespace arcade::test
