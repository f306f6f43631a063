#include "tests/hosting/load/scenario.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace arcade::test {
namespace {

constexpr std::string_view own_turn = "Your move";

}  // namespace

std::string guest_name(int room, int seat) {
    return fmt::format("guest{}{}", room, static_cast<char>('a' + seat));
}

std::string history_of_room(const Crowd& crowd, int room) {
    return run_to_end(crowd.client(as(guest_name(room, 0), "history"))).out;
}

std::string MatchScenario::command(int room, int seat) const {
    return "play " + guest_name(room, 1 - seat);
}

bool MatchScenario::is_seated(const Display& screen) const {
    return screen.shows(own_turn) || screen.shows(" to move");
}

std::optional<Turn> MatchScenario::turn(int played, std::span<const Display* const> screens) const {
    if (played >= std::ssize(match_moves)) {
        throw std::runtime_error(fmt::format("A match has only {} moves.", match_moves.size()));
    }
    const int mover = screens[0]->shows(own_turn) ? 0 : 1;
    if (screens[1]->shows(own_turn) != (mover == 1)) {
        return std::nullopt;
    }
    return Turn{mover, fmt::format("{}\r", match_moves[played]), 1 - mover, std::string(own_turn)};
}

bool MatchScenario::is_recorded(int played, const std::string& history) const {
    return moves_in(history) == match_moves.substr(0, played);
}

std::string moves_in(const std::string& history) {
    constexpr std::string_view label = R"("moves":")";
    if (history.find(label) != history.rfind(label)) {
        throw std::runtime_error("There is more than one game in: " + history);
    }
    const std::string rest = after_label(history, label);
    return rest.substr(0, rest.find_first_of("\"-"));
}

}  // namespace arcade::test
