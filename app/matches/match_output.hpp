#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "app/commands/status_line.hpp"

namespace arcade::app {

/// Standard error while games are played: the progress, and above it what the bots write there.
/// Any thread may use it.
class MatchOutput {
public:
    explicit MatchOutput(const Streams& streams) : streams_(streams) {}

    /// An empty text takes it away.
    void show_progress(std::string_view text);
    /// A terminal gets only each bot's first lines, or they would hide all else.
    void pass_on(const std::string& bot, std::string_view line);
    /// On a terminal, so that nobody waits for a whole match to learn that their bot is broken.
    void show_first_forfeit(const std::string& bot, std::string_view cause);

private:
    const Streams& streams_;
    std::mutex mutex_;
    std::optional<StatusLine> progress_;
    std::map<std::string, int> lines_shown_;
    std::set<std::string> forfeited_;
};

}  // namespace arcade::app
