#pragma once

#include <string>
#include <vector>

#include "ui/catalogue/game_description.hpp"

namespace arcade {

class Players;

/// A game or a tournament on a host that waits for the guest.
struct Call {
    Activity activity;
    GameId room{};
};

/// What the arcade offers, and the way from a saved game to its description.
struct Catalogue {
    /// In the order of the home screen.
    std::vector<GameDescription> games;
    /// Those that belong to no one game, such as Friends.
    std::vector<Activity> activities;
    /// What More has after the settings, such as a guest's keys.
    std::vector<Activity> more;
    /// Whose saved games these are.
    std::string player;
    /// None for a guest, who cannot become someone else. It outlives the catalogue's use.
    Players* players = nullptr;
    /// It is asked after every key, so it must cost nothing while the host has no news.
    std::function<std::optional<Call>()> call = [] { return std::nullopt; };

    /// The index of the game that a newcomer's Enter leads to.
    [[nodiscard]] int first_game() const;
    [[nodiscard]] Result<const GameDescription*> game(std::string_view kind) const;
    [[nodiscard]] Result<const GameMode*> mode_of(const Record& record) const;

    // These fall back on what is stored, for a game that this release does not have.
    [[nodiscard]] std::string title_of(const std::string& kind) const;
    [[nodiscard]] CategoryName category_name(const std::string& kind, const Fields& category) const;

    /// The headline says so if the game cannot be replayed.
    [[nodiscard]] Overview overview(Archive& archive, GameId id) const;

    /// The categories that have games, in order of rank.
    [[nodiscard]] std::vector<Totals> totals(Archive& archive) const;

    [[nodiscard]] Result<kit::ScreenPtr> resume(Result<SavedGame> saved,
                                                const kit::Services& services) const;
    Status resume(Result<SavedGame> saved, const lines::Services& services) const;
    [[nodiscard]] Result<kit::ScreenPtr> replay(GameId id, const kit::Services& services) const;
};

}  // namespace arcade
