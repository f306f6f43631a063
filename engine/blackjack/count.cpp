#include "engine/blackjack/count.hpp"

#include <fmt/format.h>

namespace arcade::blackjack {

std::string signed_count(double count) {
    return count == 0 ? "0" : fmt::format("{:+}", count);
}

}  // namespace arcade::blackjack
