#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "engine/connect/level.hpp"
#include "engine/connect/tutor/puzzle.hpp"

namespace arcade::connect {

/// One step of the route from a first game to beating Zero. It is passed by beating its rung.
struct RouteStage {
    Level rung = Level::beginner;
    std::string_view title;
    /// Their ids. The second may be empty.
    std::array<std::string_view, 2> lessons;
    PuzzleTheme theme = PuzzleTheme::winning_move;
    /// How many of that theme are solved, and how many opening moves are met, by its end.
    int puzzles = 0;
    int opening_moves = 0;
};

/// More than there are: the last stage goes on until Zero is beaten, and after.
inline constexpr int every_opening_move = 1'000'000;

inline constexpr std::array<RouteStage, all_levels.size()> route_stages{{
    {Level::beginner, "Win and block", {"winning", "blocking"}, PuzzleTheme::winning_move, 3},
    {Level::parrot, "Safe moves", {"centre", "underneath"}, PuzzleTheme::block, 3},
    {Level::crab, "Double threats", {"double-threats"}, PuzzleTheme::double_threat, 5},
    {Level::giraffe, "Stacked threats", {"stacked-threats"}, PuzzleTheme::stacked_threats, 5},
    {Level::casual, "Defence", {"own-threats"}, PuzzleTheme::defence, 5},
    {Level::tortoise, "Forcing moves", {"forcing-moves"}, PuzzleTheme::forcing_moves, 5},
    {Level::fox, "Odd and even", {"odd-even", "following-up"}, PuzzleTheme::zugzwang, 3},
    {Level::strong, "Following up", {"opener-follow-up"}, PuzzleTheme::quiet_move, 3},
    {Level::robot, "The opening", {"opening"}, PuzzleTheme::zugzwang, 6, 10},
    {Level::perfect,
     "Beating Zero",
     {"spare-cells"},
     PuzzleTheme::forcing_moves,
     8,
     every_opening_move},
}};

[[nodiscard]] constexpr const RouteStage& stage_of(Level rung) {
    return route_stages[static_cast<int>(rung)];
}

/// The ids of the lessons of that stage, and of those before it.
[[nodiscard]] inline std::vector<std::string_view> lessons_up_to(Level rung) {
    std::vector<std::string_view> ids;
    for (const RouteStage& stage : std::span(route_stages).first(rung_of(rung))) {
        ids.insert(ids.end(), stage.lessons.begin(), stage.lessons.end());
    }
    return ids;
}

}  // namespace arcade::connect
