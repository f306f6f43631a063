#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace spdlog {
class logger;  // NOLINT(readability-identifier-naming): the name is spdlog's
}

namespace arcade::app {

/// arcade.log in a directory, rotated so that it stays small. It is opened with the first line
/// that is kept. A log that cannot be written is done without.
class Log {
public:
    enum class Level { trace, debug, info, warn, error, off };

    static constexpr std::string_view level_names = "trace|debug|info|warn|error|off";

    Log(std::string directory, std::string_view level_name);

    void write(Level level, std::string_view message);

private:
    std::string directory_;
    Level least_;
    std::shared_ptr<spdlog::logger> logger_;
};

}  // namespace arcade::app
