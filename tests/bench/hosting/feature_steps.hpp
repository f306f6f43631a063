#pragma once

#include <array>
#include <string_view>

// The visits that `bench_hosting features` times. {0} in a text stands for the visit's number.

namespace arcade::bench {

enum Visitor { ada, bo, cy };
inline constexpr std::array<std::string_view, 3> visitor_names{"ada", "bo", "cy"};

struct Step {
    /// Without one, it only leads to the next.
    std::string_view feature;
    Visitor actor;
    /// What is typed, or after "$" the command with which the actor signs in afresh.
    std::string_view keys;
    Visitor observer;
    std::string_view shown;
    /// On the full screen, what is selected beforehand.
    std::string_view item;
};

// clang-format off
inline constexpr std::array screen_steps{
    Step{"Signing in", ada, "$", ada, "Friends"},
    Step{"", ada, "m", ada, "Statistics"},
    Step{"The history", ada, "\r", ada, "HISTORY", "History"},
    Step{"", ada, "\033", ada, "Friends"},
    Step{"The lobby", ada, "f", ada, "FRIENDS"},
    Step{"A challenge, with signing in", bo, "$play ada{0} first", ada, "challenges you"},
    Step{"Accepting it", ada, "\r", bo, "Your move", "challenges you"},
    Step{"A move", bo, "d\r", ada, "Your move"},
    Step{"", ada, "d\r", bo, "Your move"},
    Step{"A line of chat", ada, "\tWell met\r", bo, "Well met"},
    Step{"Returning to a match, with signing in", bo, "$play ada{0}", bo, "Your move"},
    Step{"Watching, with signing in", cy, "$watch ada{0}", cy, "watching"},
    Step{"A tournament's page, with signing in", cy, "$tournament show cup", cy, "p0"},
    Step{"A table, with signing in", cy, "$dice", cy, " Bet $"},
    Step{"", cy, "$", cy, "Friends"},
    Step{"", cy, "f", cy, "FRIENDS"},
    Step{"Leaders", cy, "\r", cy, "LEADERS", "Leaders"},
    Step{"", cy, "\033", cy, "FRIENDS"},
    Step{"", cy, "\r", cy, "Rounds", "Blackjack: open a contest"},
    Step{"Opening a contest", cy, "\r", cy, "TWO PLAYERS"},
};

inline constexpr std::array line_steps{
    Step{"Signing in", ada, "$", ada, ">> "},
    Step{"The lobby", ada, "f\n", ada, "Lobby? "},
    Step{"Leaders", ada, "leaders\n", ada, "Lobby? "},
    Step{"A challenge, with signing in", bo, "$play ada{0} first", ada, "challenges you"},
    Step{"Accepting it", ada, "play bo{0}\n", bo, "Your move? "},
    Step{"A move", bo, "d\n", ada, "Your move? "},
    Step{"", ada, "d\n", bo, "Your move? "},
    Step{"A line of chat", ada, "say Well met\n", bo, "Well met"},
    Step{"Returning to a match, with signing in", bo, "$play ada{0}", bo, "Your move? "},
    Step{"Watching, with signing in", cy, "$watch ada{0}", cy, "Watching"},
    Step{"A tournament's page, with signing in", cy, "$tournament show cup", cy, "Between games"},
    Step{"A table, with signing in", cy, "$dice", cy, "Bet? "},
};

/// Ada's. Each is timed to its end.
inline constexpr std::array<std::string_view, 6> guest_commands{
    "who", "leaders", "history", "tournaments", "tournament standings cup", "tournament join cup"};
// clang-format on

}  // namespace arcade::bench
