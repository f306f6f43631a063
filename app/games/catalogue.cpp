#include "app/games/catalogue.hpp"

namespace arcade::app {

std::vector<GameEntry> catalogue() {
    return {
        dice_entry(),
    };
}

}  // namespace arcade::app
