#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/core/archive.hpp"

namespace arcade {

struct Trophy {
    /// As it is saved.
    std::string_view id;
    std::string_view name;
    /// What earns it, in a sentence.
    std::string_view feat;

    bool operator==(const Trophy&) const = default;
};

/// The trophies whose conditions hold.
[[nodiscard]] std::vector<Trophy> trophies_where(
    std::initializer_list<std::pair<Trophy, bool>> conditions);

/// One game's trophies, and how they are recognised.
struct TrophySet {
    std::span<const Trophy> all;
    /// Those that a saved game of that kind earns.
    std::function<std::vector<Trophy>(const Record&)> earned_in;
    /// Those that are earned outside any game, as in puzzles.
    std::function<std::vector<Trophy>(Preferences&)> earned_elsewhere;
};

/// The trophies that one player has won. None is ever lost, not even with the game that won it.
class WonTrophies {
public:
    explicit WonTrophies(Preferences& preferences);

    [[nodiscard]] bool has(const Trophy& trophy) const { return won_.contains(trophy.id); }
    [[nodiscard]] int count_of(std::span<const Trophy> trophies) const;

    /// Keeps them, and returns those that are new.
    std::vector<Trophy> award(std::span<const Trophy> earned);

private:
    Preferences* preferences_;
    Fields won_;
};

/// "Trophy: Fork", "Trophies: First win, Fork", or nothing for none.
[[nodiscard]] std::string announcement(std::span<const Trophy> trophies);

}  // namespace arcade
