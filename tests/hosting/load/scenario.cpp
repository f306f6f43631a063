#include "tests/hosting/load/scenario.hpp"

#include <stdexcept>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::test {
namespace {

constexpr std::string_view own_turn = "Your move";

/// The same from one second of a countdown to the next.
std::string without_numbers(const Display& screen) {
    std::string text = screen.text();
    std::erase_if(text, [](char c) { return c == ' ' || is_digit(c); });
    return text;
}

}  // namespace

std::string guest_name(int room, int seat) {
    return fmt::format("guest{}{}", room, static_cast<char>('a' + seat));
}

std::string history_of_room(const Crowd& crowd, int room) {
    return crowd.ask(guest_name(room, 0), "history");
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
    return Turn{mover, fmt::format("{}\r", match_moves[played]), 1 - mover,
                [](const Display& screen) { return screen.shows(own_turn); }};
}

bool MatchScenario::is_recorded(int played, const std::string& history) const {
    return moves_in(history) == match_moves.substr(0, played);
}

TableScenario TableScenario::blackjack() {
    return {"blackjack", 5, {{"Cash out", "\r"}, {"Insure $", "n"}, {"Your turn", "s"}}};
}

TableScenario TableScenario::dice() {
    return {"dice", 8, {{" Bet $", "\r"}}};
}

bool TableScenario::is_seated(const Display& screen) const {
    return screen.shows(answers_.front().question);
}

std::optional<Turn> TableScenario::turn(int /*played*/,
                                        std::span<const Display* const> screens) const {
    for (int seat = 0; seat < seats_; ++seat) {
        const std::string text = screens[seat]->text();
        for (const auto& [question, keys] : answers_) {
            if (text.find(question) != std::string::npos) {
                const int observer = (seat + 1) % seats_;
                return Turn{seat, std::string(keys), observer,
                            [before = without_numbers(*screens[observer])](const Display& screen) {
                                return without_numbers(screen) != before;
                            }};
            }
        }
    }
    return std::nullopt;
}

bool TableScenario::is_recorded(int /*played*/, const std::string& history) const {
    const std::string label = fmt::format(R"("game":"{}")", game_);
    return history.find(label) != std::string::npos && history.find(label) == history.rfind(label);
}

std::string moves_in(const std::string& history) {
    constexpr std::string_view label = R"("moves":")";
    if (history.find("\"games\"") != std::string::npos &&
        history.find(label) == std::string::npos) {
        return {};
    }
    if (history.find(label) != history.rfind(label)) {
        throw std::runtime_error("There is more than one game in: " + history);
    }
    const std::string rest = after_label(history, label);
    return rest.substr(0, rest.find_first_of("\"-"));
}

}  // namespace arcade::test
