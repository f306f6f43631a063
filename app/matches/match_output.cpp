#include "app/matches/match_output.hpp"

#include <ostream>

#include <fmt/format.h>

#include "engine/core/unicode.hpp"

namespace arcade::app {

void MatchOutput::show_progress(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    if (text.empty()) {
        progress_.reset();
    } else {
        (progress_ ? *progress_ : progress_.emplace(streams_)).show(text);
    }
}

void MatchOutput::pass_on(const std::string& bot, std::string_view line) {
    constexpr int lines_on_a_terminal = 40;
    const std::scoped_lock lock(mutex_);
    int& shown = lines_shown_[bot];
    if (shown > lines_on_a_terminal) {
        return;
    }
    if (streams_.err_is_terminal && ++shown > lines_on_a_terminal) {
        line = "[The rest is not shown. To keep it all, add 2>bots.log]";
    }
    progress_.reset();
    streams_.err << fmt::format("{}: {}\n", printable(bot), line);
}

void MatchOutput::show_first_forfeit(const std::string& bot, std::string_view cause) {
    const std::scoped_lock lock(mutex_);
    if (streams_.err_is_terminal && forfeited_.insert(bot).second) {
        progress_.reset();
        streams_.err << printable(fmt::format("A forfeit: {} {}", bot, cause)) << '\n';
    }
}

}  // namespace arcade::app
