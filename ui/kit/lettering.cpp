#include "ui/kit/lettering.hpp"

#include <string>

#include "engine/core/text.hpp"
#include "ui/kit/art.hpp"

namespace arcade::kit {
namespace {

constexpr int letter_height = 5;

const Picture* letter(char character) {
    static const ArtFile letters("art/letters.txt");
    static const Picture space{{U"  "}};
    const std::string name(1, character);
    if (character == ' ') {
        return &space;
    }
    return letters.has(name) ? &letters.picture(name) : nullptr;
}

}  // namespace

std::optional<Size> lettering_size(const Appearance& appearance, std::string_view text, int scale) {
    int width = -1;
    for (const char character : upper_case(text)) {
        const Picture* picture = letter(character);
        if (picture == nullptr || !appearance.pixels()) {
            return std::nullopt;
        }
        width += picture->size().width + 1;
    }
    return Size{width * scale, (letter_height * scale + 1) / 2};
}

void draw_lettering(Canvas& canvas, Point corner, std::string_view text, int scale,
                    const std::string& palette) {
    Point pen{corner.x, 2 * corner.y + scale % 2};
    for (const char character : upper_case(text)) {
        const Picture& picture = *letter(character);
        const int width = picture.size().width * scale;
        for (int y = 0; y < letter_height * scale; ++y) {
            const Colour colour =
                canvas.appearance().colour(palette + "." + std::to_string(1 + y / scale));
            for (int x = 0; x < width; ++x) {
                if (picture.at({x / scale, y / scale}) != U' ') {
                    canvas.pixel(pen + Point{x, y}, colour);
                }
            }
        }
        pen.x += width + scale;
    }
}

bool draw_large_text(Canvas& canvas, Rect area, std::string_view text, const std::string& palette) {
    for (const int scale : {2, 1}) {
        const std::optional<Size> size = lettering_size(canvas.appearance(), text, scale);
        if (size && area.size().holds(*size)) {
            draw_lettering(canvas, area.centred(*size).origin(), text, scale, palette);
            return true;
        }
    }
    return false;
}

}  // namespace arcade::kit
