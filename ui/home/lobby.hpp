#pragma once

#include <vector>

#include "ui/kit/cabinet.hpp"

namespace arcade::home {

/// What the home screen and those behind it work with. It outlives them.
struct Lobby {
    std::vector<kit::Cabinet> cabinets;
    Archive& archive;
    Preferences& preferences;
    kit::Settings& settings;

    /// The kind itself for a game that this release does not have.
    [[nodiscard]] std::string title_of(const std::string& kind) const;

    [[nodiscard]] Result<kit::ScreenPtr> resume(SavedGame saved) const;
    [[nodiscard]] Result<kit::ScreenPtr> resume(GameId id) const;
    [[nodiscard]] Result<kit::ScreenPtr> replay(GameId id) const;

private:
    [[nodiscard]] Result<const kit::Cabinet*> cabinet_for(const std::string& kind) const;
};

}  // namespace arcade::home
