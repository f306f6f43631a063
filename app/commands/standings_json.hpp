#pragma once

#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "engine/core/standings.hpp"

namespace arcade::app {

[[nodiscard]] inline nlohmann::ordered_json standings_json(std::span<const StandingsRow> rows) {
    auto all = nlohmann::ordered_json::array();
    for (const auto& [name, place, results] : rows) {
        const Interval range = results.share_range();
        all.push_back({{"name", name},
                       {"place", place},
                       {"points", results.points()},
                       {"wins", results.wins},
                       {"draws", results.draws},
                       {"losses", results.losses},
                       {"share", results.share()},
                       {"share_range", {range.low, range.high}}});
    }
    return all;
}

[[nodiscard]] inline nlohmann::ordered_json contest_game_json(const ContestGame& game,
                                                              std::span<const std::string> names) {
    using Json = nlohmann::ordered_json;
    return {{"round", game.round},
            {"players", Json::array({names[game.players[0]], names[game.players[1]]})},
            {"moves", game.moves},
            {"winner", game.winner ? Json(names[*game.winner]) : Json()}};
}

}  // namespace arcade::app
