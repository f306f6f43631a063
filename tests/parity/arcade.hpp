#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tests/support/memory_archive.hpp"
#include "tests/support/stage.hpp"
#include "ui/home/home.hpp"

namespace arcade::test {

/// The whole arcade in this process, alone or as guests of one host see it.
class Arcade {
public:
    explicit Arcade(bool hosted);
    ~Arcade();

    /// Types the lines into the main menu. Returns what is said once `unheard` have been answered.
    std::string type(const std::string& player, std::span<const std::string> lines,
                     std::size_t unheard = 0);

    /// Ada's "home" or "settings", her latest game to "resume" or "replay", or an activity by its
    /// short name. The screen must not outlive the arcade.
    [[nodiscard]] kit::ScreenPtr open(std::string_view place);

    ManualWorker worker;
    kit::Settings settings{.pace = kit::Pace::none};

private:
    struct Host;
    struct Player;

    Player& player_named(const std::string& name);

    SeedSequence seeds_{Seed{1}};
    std::unique_ptr<Host> host_;
    std::map<std::string, std::unique_ptr<Player>> players_;
    std::optional<home::Context> home_;
};

}  // namespace arcade::test
