#pragma once

#include <span>
#include <string>

#include "app/commands/command.hpp"
#include "app/host/door/limits.hpp"
#include "app/host/system/address.hpp"
#include "engine/hosted/bulletin.hpp"

namespace arcade::host {

enum class Action { serve, code, guests, ban, unban, ticket, backup, restore, organiser, say };

/// What follows the action.
inline constexpr const char* names_option = "NAME...";

/// The word that makes a run of arcade-host the launcher of connections.
inline constexpr const char* launcher_option = "launcher";

/// The word that marks a host as started from the menu.
inline constexpr const char* menu_option = "menu";

/// What `arcade host` was asked to do.
struct Options {
    Action action = Action::serve;
    /// The absolute path of host/ in the data folder.
    std::string folder;

    Endpoint endpoint{Address::loopback(), 2222};
    bool open = false;
    Limits limits;
    hosted::Offer offer;
    bool is_launcher = false;
    bool from_menu = false;

    bool new_code = false;
    bool remove = false;
    /// A guest's, as typed, or that of a backup's folder, or what to say.
    std::string name;
};

/// These throw app::UsageError.
[[nodiscard]] std::string host_folder(const app::Arguments& arguments);
Options read_options(const app::Arguments& arguments);

/// The arguments from the words that `arcade host` hands to arcade-host, each OPTION=VALUE.
[[nodiscard]] app::Arguments handed_over(std::span<const char* const> words);

}  // namespace arcade::host
