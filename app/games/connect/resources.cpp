#include "app/games/connect/resources.hpp"

#include <ctime>

#include "assets/assets.hpp"

namespace arcade::app {

std::shared_ptr<connect::Computer> make_computer(connect::SearchQueue queue) {
    return std::make_shared<connect::Computer>(asset("connect/book.bin"), std::move(queue));
}

connect::Day today() {
    constexpr int seconds_a_day = 24 * 60 * 60;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return static_cast<connect::Day>((now + local.tm_gmtoff) / seconds_a_day);
}

}  // namespace arcade::app
