#include "engine/connect/player_name.hpp"

#include "engine/connect/opponent.hpp"

namespace arcade::connect {

std::string player_name(const Options& options, Side side, const std::string& own_name,
                        const SideNames& sides) {
    if (!options.one_person()) {
        return options.named() ? options.names[static_cast<int>(side)] : sides.player(side);
    }
    if (!options.is_computer(side)) {
        return own_name;
    }
    return options.computer ? std::string(opponent_at(*options.computer).name) : options.bot;
}

}  // namespace arcade::connect
