#pragma once

#include <concepts>
#include <memory>

// The host lists the games too, and links none of their front ends, so these are only declared.

namespace arcade::connect {
class Computer;
class RatedMatches;
}  // namespace arcade::connect

namespace arcade::hosted {
struct Context;
struct SharedGameDescription;
}  // namespace arcade::hosted

namespace arcade::app {

struct GameEntry;

/// What a program makes once, for whichever game needs it.
struct GameResources {
    std::shared_ptr<connect::Computer> computer;
    /// Only in a guest's arcade.
    std::shared_ptr<connect::RatedMatches> rated_matches;
};

/// All that a game registers. `alone` gives its place in the menus, the history, the statistics and
/// the command line.
template <class Module>
concept GameModule = std::same_as<decltype(Module::alone), GameEntry(const GameResources&)>;

/// One that guests can also play together. `shared` gives its place in the lobby, and `Hosted` is
/// the HostedGame whose time-outs the host plays. Each program links only the part that it calls.
template <class Module>
concept SharedGameModule =
    GameModule<Module> && requires { typename Module::Hosted; } &&
    std::same_as<decltype(Module::shared),
                 hosted::SharedGameDescription(hosted::Context&, const GameResources&)>;

template <GameModule... Modules>
struct GameList {
    /// Calls `visit` with each module in turn.
    template <class Visitor>
    static void for_each(const Visitor& visit) {
        (visit(Modules{}), ...);
    }
};

}  // namespace arcade::app
