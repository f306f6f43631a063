#include "app/cli/log.hpp"

#include <algorithm>

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include "app/store/locations.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

Log::Level level_called(std::string_view name) {
    const std::vector<std::string_view> names = split(Log::level_names, "|");
    return static_cast<Log::Level>(std::ranges::find(names, name) - names.begin());
}

std::shared_ptr<spdlog::logger> open_logger(const std::string& directory) {
    constexpr std::size_t file_bytes = std::size_t{256} * 1024;
    constexpr std::size_t older_files = 2;
    if (directory.empty() || !store::make_directory(directory)) {
        return nullptr;
    }
    try {
        auto logger = std::make_shared<spdlog::logger>(
            "arcade", std::make_shared<spdlog::sinks::rotating_file_sink_st>(
                          directory + "/arcade.log", file_bytes, older_files));
        logger->set_pattern("%Y-%m-%d %T.%e [%P] %l: %v");
        logger->set_level(spdlog::level::trace);
        logger->flush_on(spdlog::level::trace);
        // By default a failure to write is reported on the screen.
        logger->set_error_handler([](const std::string&) {});
        return logger;
    } catch (const spdlog::spdlog_ex&) {
        return nullptr;
    }
}

}  // namespace

Log::Log(std::string directory, std::string_view level_name)
    : directory_(std::move(directory)), least_(level_called(level_name)) {}

void Log::write(Level level, std::string_view message) {
    if (level < least_) {
        return;
    }
    if (!logger_) {
        logger_ = open_logger(directory_);
    }
    if (logger_) {
        logger_->log(static_cast<spdlog::level::level_enum>(level), printable(message));
    } else {
        least_ = Level::off;
    }
}

}  // namespace arcade::app
