#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/random.hpp"

namespace arcade {

/// Named values as text: a game's options, in the form that is saved.
using Fields = std::map<std::string, std::string, std::less<>>;

/// Named counts, or amounts in cents.
using Tallies = std::map<std::string, std::int64_t, std::less<>>;

/// The named entry of Fields or Tallies, or an empty or zero one.
template <class Map>
[[nodiscard]] typename Map::mapped_type lookup(const Map& map, std::string_view name) {
    const auto found = map.find(name);
    return found == map.end() ? typename Map::mapped_type{} : found->second;
}

/// The fields, with the changes laid over them.
[[nodiscard]] inline Fields overlaid(Fields fields, Fields changes) {
    changes.merge(fields);
    return changes;
}

/// Everything that a game is: replaying it gives back the exact state.
struct Record {
    std::string kind;
    Fields options;
    Seed seed{};
    /// Each is a short word without white space. Moves are only ever added: an undo is one too.
    std::vector<std::string> moves;

    /// A game that is played from several seats says so in its options.
    [[nodiscard]] bool is_shared() const { return options.contains("shared"); }

    bool operator==(const Record&) const = default;
};

/// The player's results. One move settles one of them at most.
struct Results {
    std::int64_t wins = 0;
    std::int64_t losses = 0;
    std::int64_t draws = 0;

    [[nodiscard]] std::int64_t total() const { return wins + losses + draws; }

    bool operator==(const Results&) const = default;
};

/// A player's place in a game, from 0. Someone who plays alone has the first.
enum class Seat : int {};

/// What history and statistics need of one seat's game so far, so that neither has to replay it.
struct Summary {
    /// What its statistics are grouped under, such as the opponent or the table. It never changes.
    Fields category;
    /// False while only the computer has moved: such a game never hides one that the player began.
    bool started = true;
    bool finished = false;
    /// Hints, undo or the like were used.
    bool assisted = false;
    Results results;
    /// Added up over all of a category's games.
    Tallies sums;
    /// The greatest over all of a category's games.
    Tallies peaks;

    bool operator==(const Summary&) const = default;
};

}  // namespace arcade
