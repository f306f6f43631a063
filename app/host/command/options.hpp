#pragma once

#include <span>
#include <string>

#include "app/commands/command.hpp"
#include "app/host/door/limits.hpp"
#include "app/host/system/address.hpp"

namespace arcade::host {

enum class Action { serve, code, guests, ban, unban, ticket };

/// What `arcade host` was asked to do.
struct Options {
    Action action = Action::serve;
    /// The absolute path of host/ in the data folder.
    std::string folder;

    Endpoint endpoint{Address::loopback(), 2222};
    bool open = false;
    Limits limits;

    bool new_code = false;
    /// As typed.
    std::string name;
};

/// Throws app::UsageError.
Options read_options(const app::Arguments& arguments);

/// The arguments from the words that `arcade host` hands to arcade-host, each OPTION=VALUE.
[[nodiscard]] app::Arguments handed_over(std::span<const char* const> words);

}  // namespace arcade::host
