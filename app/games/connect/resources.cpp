#include "app/games/connect/resources.hpp"

#include "assets/assets.hpp"

namespace arcade::app {

std::shared_ptr<connect::Computer> make_computer(connect::SearchQueue queue) {
    return std::make_shared<connect::Computer>(asset("connect/book.bin"), std::move(queue));
}

}  // namespace arcade::app
