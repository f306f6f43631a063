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

/// What history and statistics need of a game so far, so that neither has to replay it.
struct Summary {
    /// What its statistics are grouped under, such as "casual" or "house". It never changes.
    std::string category;
    /// How it stands, in at most about 40 characters: "Won in 13 moves".
    std::string headline;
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
