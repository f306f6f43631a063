#pragma once

#include "engine/hosted/hub.hpp"

namespace arcade::tournament {

[[nodiscard]] bool wants_bell(Preferences& preferences);
void set_wants_bell(Preferences& preferences, bool wanted);

/// Tells when to ring for a guest who wishes it: once for each of their games in a tournament.
class Bell {
public:
    /// Both outlive it.
    Bell(hosted::Hub& hub, Preferences& preferences) : hub_(hub), preferences_(preferences) {}

    /// Ask after any news.
    [[nodiscard]] bool is_due();

private:
    hosted::Hub& hub_;
    Preferences& preferences_;
    GameId last_game_{};
};

}  // namespace arcade::tournament
