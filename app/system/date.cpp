#include "app/system/date.hpp"

#include <ctime>

namespace arcade::app {

Day today() {
    constexpr int seconds_a_day = 24 * 60 * 60;
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return static_cast<Day>((now + local.tm_gmtoff) / seconds_a_day);
}

}  // namespace arcade::app
