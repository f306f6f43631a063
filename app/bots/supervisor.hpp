#pragma once

#include <string_view>

// A supervisor stands between the arcade and one bot. It is the arcade's own program under another
// name, and ends all that the bot has started as soon as the bot ends or the arcade lets go. That
// works even if the arcade is killed, or the bot's children leave its process group.

namespace arcade::app {

/// Its `argv[0]`. The one argument is the bot's command, for the shell.
inline constexpr std::string_view supervisor_name = "bot-supervisor";

/// A socket, besides the bot's three streams. The arcade lets go by closing its end, and is sent
/// the bot's wait status, as an int, if the bot ends first.
inline constexpr int supervisor_socket = 3;

/// The supervisor's `main`.
int supervise(const char* command);

}  // namespace arcade::app
