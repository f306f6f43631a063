#pragma once

#include "app/cli/launch.hpp"
#include "ui/catalogue/players.hpp"

namespace arcade::app {

/// That player's stored settings, under the options that override them for this run.
[[nodiscard]] kit::Settings settings_for(const Arguments& arguments, store::Store& store,
                                         const std::string& player);

/// The players in the run's data folder. A switch changes the launch in place.
class StoredPlayers final : public Players {
public:
    /// Both outlive it.
    StoredPlayers(const Arguments& arguments, Launch& launch)
        : arguments_(arguments), launch_(launch) {}

    [[nodiscard]] std::vector<KnownPlayer> all() override;
    Status switch_to(const std::string& key) override;

private:
    Status create(const std::string& name) override;

    const Arguments& arguments_;
    Launch& launch_;
};

}  // namespace arcade::app
