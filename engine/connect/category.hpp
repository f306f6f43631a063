#pragma once

#include <array>
#include <optional>
#include <string>

#include "engine/connect/opponent.hpp"
#include "engine/core/record.hpp"
#include "engine/core/unicode.hpp"

namespace arcade::connect {

/// What a game's statistics are grouped under.
struct Category {
    /// Empty between two people, and against a bot.
    std::optional<Level> level;
    bool other_board = false;
    /// Of two people who gave them, sorted. The results are the first one's.
    std::array<std::string, 2> names;
    std::string bot;

    /// "casual", "two players", "ada against bo", "strong, other boards", "bot agent.py".
    [[nodiscard]] std::string name() const {
        const std::string people =
            names[0].empty() ? "two players" : names[0] + " against " + names[1];
        const std::string others = bot.empty() ? people : "bot " + bot;
        return (level ? std::string(name_of(*level)) : others) +
               (other_board ? ", other boards" : "");
    }

    /// The same for players, with the opponent's name: "Biscuit", "Sage, other boards".
    [[nodiscard]] std::string shown_name() const {
        return level ? name().replace(0, name_of(*level).size(), opponent_at(*level).name) : name();
    }

    [[nodiscard]] Fields encode() const {
        Fields fields{{"board", other_board ? "other" : "classic"},
                      {"vs", std::string(level ? name_of(*level) : "human")}};
        if (!names[0].empty()) {
            fields.insert({{"name", names[0]}, {"other-name", names[1]}});
        }
        if (!bot.empty()) {
            fields["vs"] = "bot";
            fields["bot"] = bot;
        }
        return fields;
    }

    [[nodiscard]] static Category decode(const Fields& fields) {
        return {level_named(lookup(fields, "vs")),
                lookup(fields, "board") == "other",
                {printable(lookup(fields, "name")), printable(lookup(fields, "other-name"))},
                printable(lookup(fields, "bot"))};
    }

    /// The classic board first; on each, the levels from the weakest up and then two people.
    [[nodiscard]] int rank() const {
        constexpr int levels = all_levels.size();
        return (other_board ? levels + 1 : 0) + (level ? static_cast<int>(*level) - levels : 0);
    }
};

}  // namespace arcade::connect
