#include "ui/kit/style.hpp"

#include <algorithm>

namespace arcade::kit {

Rgb to_rgb(Colour colour) {
    const int index = static_cast<int>(colour);
    if (index < 16) {
        const auto channel = [index](int bit) {
            const int level = index < 8 ? 205 : 255;
            return index / bit % 2 == 1 ? level : 0;
        };
        return {channel(1), channel(2), channel(4)};
    }
    if (index >= 232) {
        const int grey = 8 + 10 * (index - 232);
        return {grey, grey, grey};
    }
    const auto channel = [index](int place) {
        const int step = (index - 16) / place % 6;
        return step == 0 ? 0 : 55 + 40 * step;
    };
    return {channel(36), channel(6), channel(1)};
}

Colour to_basic(Colour colour) {
    if (static_cast<int>(colour) < 8) {
        return colour;
    }
    const auto [red, green, blue] = to_rgb(colour);
    const int brightest = std::max({red, green, blue});
    const int darkest = std::min({red, green, blue});
    if (brightest - darkest < 60) {
        return static_cast<Colour>(brightest < 110 ? 0 : 7);
    }
    const int middle = (brightest + darkest) / 2;
    return static_cast<Colour>((red > middle ? 1 : 0) + (green > middle ? 2 : 0) +
                               (blue > middle ? 4 : 0));
}

}  // namespace arcade::kit
