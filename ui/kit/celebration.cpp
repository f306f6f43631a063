#include "ui/kit/celebration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "engine/core/random.hpp"
#include "engine/core/text.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::kit {
namespace {

/// Fewer than the frames that could be drawn, to keep a celebration light on a slow link.
constexpr int confetti_steps = 16;
constexpr int confetti_colours = 5;

/// A space between two words is not free.
bool is_free(const Canvas& canvas, Point point) {
    return std::ranges::all_of(std::initializer_list<int>{-1, 0, 1}, [&](int offset) {
        const Point beside = point + Point{offset, 0};
        if (!canvas.bounds().contains(beside)) {
            return false;
        }
        const char32_t glyph = canvas.at(beside).glyph;
        return glyph == U' ' || (offset != 0 && glyph >= U'▀' && glyph <= U'▐');
    });
}

/// The page, a table's cloth or the wall behind a board, as against a card or a die.
bool is_ground(const Canvas& canvas, Point point) {
    return std::ranges::any_of(std::array{"page", "felt", "connect.wall"}, [&](const char* role) {
        return canvas.appearance().style(role).background == canvas.at(point).style.background;
    });
}

void draw_confetti(Canvas& canvas, Rect area, Rect spared, Point source, double progress) {
    const double time = (std::floor(progress * confetti_steps) + 1) / confetti_steps;
    const std::u32string_view shapes = canvas.appearance().pixels() ? U"▀▄★•" : U"★+•★";
    const int pieces = std::clamp(area.width * area.height / 45, 14, 110);
    Random random(Seed{});
    for (int piece = 0; piece < pieces; ++piece) {
        const double angle = 2 * std::numbers::pi * piece / pieces;
        const double reach = (25 + random.below(75)) / 100.0 * ease_out(std::min(1.0, 1.8 * time));
        const double fall = (30 + random.below(50)) / 100.0 * time * time;
        const Point point =
            source + Point{between(0, area.width, 0.6 * reach * std::cos(angle)),
                           between(0, area.height, 0.5 * reach * std::sin(angle) + fall)};
        if (area.contains(point) && !spared.contains(point) && is_free(canvas, point) &&
            is_ground(canvas, point)) {
            const std::string role = "confetti." + std::to_string(1 + piece % confetti_colours);
            canvas.put(point, shapes[piece % shapes.size()], canvas.appearance().style(role));
        }
    }
}

}  // namespace

void draw_banner(Canvas& canvas, Rect area, std::string_view text) {
    for (const int scale : {2, 1}) {
        const std::optional<Size> letters = lettering_size(canvas.appearance(), text, scale);
        const Size plate =
            letters ? Size{letters->width + 4 * scale, letters->height + scale} : Size{};
        if (letters && area.size().holds({plate.width, letters->height})) {
            const Rect place = area.centred(plate);
            canvas.fill(place, "banner");
            draw_lettering(canvas, place.centred(*letters).origin(), text, scale, "banner");
            return;
        }
    }
    const std::string line = "★ " + upper_case(text) + " ★";
    const Rect row = area.centred({width_of(line) + 2, 1});
    canvas.fill(row, "selected");
    canvas.line(row, line, "selected", Align::centre);
}

void Celebration::draw(Canvas& canvas, Rect area, Rect banner_area, Millis now, Rect spared) const {
    if (!showing(now)) {
        return;
    }
    draw_confetti(canvas, area, spared, banner_area.centred({1, 1}).origin(), span_.progress(now));
    if (!banner_.empty()) {
        draw_banner(canvas, banner_area, banner_);
    }
}

}  // namespace arcade::kit
