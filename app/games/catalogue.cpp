#include "app/games/catalogue.hpp"

namespace arcade::app {

std::vector<GameEntry> catalogue() {
    return {
        blackjack_entry(),
        connect_entry(),
        dice_entry(),
    };
}

}  // namespace arcade::app
