#pragma once

#include <span>
#include <string>

#include "app/commands/command.hpp"
#include "app/host/door/limits.hpp"
#include "app/host/system/address.hpp"

namespace arcade::host {

enum class Action { serve, code, guests, ban, unban, ticket, backup, restore };

/// The word that makes a run of arcade-host the launcher of connections.
inline constexpr const char* launcher_option = "launcher";

/// What `arcade host` was asked to do.
struct Options {
    Action action = Action::serve;
    /// The absolute path of host/ in the data folder.
    std::string folder;

    Endpoint endpoint{Address::loopback(), 2222};
    bool open = false;
    Limits limits;
    bool is_launcher = false;

    bool new_code = false;
    /// A guest's, as typed, or that of a backup's folder.
    std::string name;
};

/// Throws app::UsageError.
Options read_options(const app::Arguments& arguments);

/// The arguments from the words that `arcade host` hands to arcade-host, each OPTION=VALUE.
[[nodiscard]] app::Arguments handed_over(std::span<const char* const> words);

}  // namespace arcade::host
