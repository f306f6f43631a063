#include "ui/dice/screens/dice_art.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include <fmt/core.h>

#include "ui/kit/art.hpp"

namespace arcade::dice {
namespace {

using kit::Canvas;
using kit::Picture;
using kit::Point;
using kit::Rect;

const kit::ArtFile& dice_art() {
    static const kit::ArtFile art("art/dice.txt");
    return art;
}

/// One moment of a throw.
struct Pose {
    /// How much of its way the die has still to go.
    double distance;
    double lift;
    /// Clockwise, in whole turns.
    double turn;
    /// Smaller while far away.
    double scale;
};

/// Each pose repaints a die, so there are few: a whole roll must be light on a slow link.
constexpr std::array<Pose, 7> poses{{{1.00, 0.20, -0.62, 0.40},
                                     {0.68, -0.16, -0.52, 0.46},
                                     {0.44, 0.08, -0.41, 0.52},
                                     {0.26, 0.12, -0.30, 0.58},
                                     {0.12, -0.08, -0.19, 0.66},
                                     {0.03, 0.02, -0.08, 0.76},
                                     {0, 0, 0, 1}}};

/// The pictures of one size.
struct DieSize {
    /// Of the faces in lines, or else of a pip.
    std::string_view name;
    kit::Size cells;
    /// The rows from one pip to the next.
    int pip_pitch = 1;
};

DieSize size_for(const kit::Appearance& appearance, Rect area) {
    const auto fits = [&](kit::Size cells) {
        return area.size().holds({2 * cells.width + 3, cells.height});
    };
    if (!appearance.pixels()) {
        if (fits({27, 13})) {
            return {"huge lines", {27, 13}};
        }
        return fits({13, 7}) ? DieSize{"large lines", {13, 7}} : DieSize{"small lines", {9, 5}};
    }
    for (const DieSize size : {DieSize{"pip 7", {35, 18}, 5}, DieSize{"pip 5", {25, 13}, 3},
                               DieSize{"pip 4", {16, 8}, 2}}) {
        if (fits(size.cells)) {
            return size;
        }
    }
    return {"pip in a cell", {9, 5}};
}

/// Pips are made of eighths of cells, since so few pixels cannot be round.
void paint_pip(Canvas& canvas, Point corner, const Picture& pip) {
    const kit::Colour ink = canvas.appearance().colour("die.pip");
    const kit::Colour face = canvas.appearance().colour("die.face");
    const auto [width, height] = pip.size();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const char32_t glyph = pip.at({x, y});
            const bool is_face =
                y >= height / 2 && (glyph == U' ' || (glyph >= U'▁' && glyph <= U'█'));
            const kit::Style style = is_face ? kit::Style{face, ink} : kit::Style{ink, face};
            // Many fonts' full block leaves a seam.
            const bool full = glyph == U'█';
            canvas.put(corner + Point{x, y}, full ? U' ' : glyph,
                       full ? style.on(style.foreground) : style);
        }
    }
}

void paint_at_rest(Canvas& canvas, Rect place, int face, const DieSize& size) {
    const int height = 2 * place.height;
    const int corner = 1 + place.width / 20;
    // Half a row is left above it, which balances the edge below.
    for (int y = 1; y < height; ++y) {
        const int cut = std::max(0, corner - std::min(y - 1, height - 1 - y));
        for (int x = cut; x < place.width - cut; ++x) {
            canvas.pixel({place.x + x, 2 * place.y + y},
                         canvas.appearance().colour(y == height - 1 ? "die.edge" : "die.face"));
        }
    }
    const Picture& pips = dice_art().picture(fmt::format("pips {}", face));
    const Picture& pip = dice_art().picture(std::string(size.name));
    const Point middle = place.centred(pip.size()).origin();
    for (int i = 0; i < 9; ++i) {
        if (const Point slot{i % 3, i / 3}; pips.at(slot) == U'o') {
            paint_pip(
                canvas,
                middle + Point{(slot.x - 1) * 2 * size.pip_pitch, (slot.y - 1) * size.pip_pitch},
                pip);
        }
    }
}

/// A die in flight: a turned square, with each pip set down whole where its middle falls.
void paint_turned(Canvas& canvas, Rect place, int face, const Pose& pose) {
    const std::complex<double> turn = std::polar(pose.scale, 2 * std::numbers::pi * pose.turn);
    const double half = place.width / 2.0;
    const std::complex<double> middle(place.x + half, 2 * place.y + half);
    for (int y = 2 * place.y - 1; y <= 2 * place.bottom(); ++y) {
        for (int x = place.x - 1; x <= place.right(); ++x) {
            const auto upright = (std::complex(x + 0.5, y + 0.5) - middle) / (turn * half);
            constexpr double rounded_corner = 1.27;
            if (std::max(std::abs(upright.real()), std::abs(upright.imag())) < 1 &&
                std::abs(upright) < rounded_corner) {
                canvas.pixel({x, y}, canvas.appearance().colour("die.face"));
            }
        }
    }
    const Picture& pips = dice_art().picture(fmt::format("pips {}", face));
    const int size = std::max(1, static_cast<int>(place.width * pose.scale / 6));
    for (int i = 0; i < 9; ++i) {
        const Point slot{i % 3, i / 3};
        const auto pip = middle + std::complex(slot.x - 1.0, slot.y - 1.0) * turn * half * 0.52;
        const Point corner{static_cast<int>(std::lround(pip.real() - size / 2.0)),
                           static_cast<int>(std::lround(pip.imag() - size / 2.0))};
        if (pips.at(slot) == U'o') {
            dice_art().paint(canvas, corner, dice_art().picture("pip"), size);
        }
    }
}

/// `reach` is how far to the left of its resting place, and above it, the die may go.
void draw_die(Canvas& canvas, Rect rest, const DieSize& size, int face, int pose_index,
              Point reach) {
    const Pose& pose = poses[pose_index];
    const int tumbles_left = static_cast<int>(poses.size()) - 1 - pose_index;
    const int shown = 1 + (face - 1 + 5 * (tumbles_left / 2) + (tumbles_left > 4 ? 3 : 0)) % 6;
    rest.x -= kit::between(0, reach.x, pose.distance);
    rest.y -= std::min(reach.y, kit::between(0, rest.height, pose.lift));
    if (canvas.appearance().pixels() && tumbles_left > 0) {
        paint_turned(canvas, rest, shown, pose);
    } else if (canvas.appearance().pixels()) {
        paint_at_rest(canvas, rest, shown, size);
    } else {
        kit::stamp(canvas, rest.origin(),
                   dice_art().picture(fmt::format("{} {}", size.name, shown)),
                   canvas.appearance().style("die.lines"));
    }
}

}  // namespace

void draw_dice(Canvas& canvas, Rect area, Roll roll, kit::Millis elapsed) {
    const DieSize size = size_for(canvas.appearance(), area);
    const auto [width, height] = size.cells;
    const int spare = area.width - 2 * width;
    const int gap = std::min(width / 2, spare - spare / 3 * 2);
    const Rect both = area.centred({2 * width + gap, height});
    const auto pose_at = [elapsed](kit::Millis time_to_rest) {
        const int last = static_cast<int>(poses.size()) - 1;
        return static_cast<int>(std::min<kit::Millis>(last, elapsed * last / time_to_rest));
    };
    // The far die comes to rest first, and the other a moment later.
    draw_die(canvas, both.right_columns(width), size, roll.second, pose_at(roll_time * 7 / 10),
             {both.right() - area.x - 2 * width, both.y - area.y});
    draw_die(canvas, both.left_columns(width), size, roll.first, pose_at(roll_time),
             {both.x - area.x, both.y - area.y});
}

void draw_chips(Canvas& canvas, Point foot, int count) {
    for (int chip = 0; chip < count; ++chip) {
        const Picture& edge = dice_art().picture(fmt::format("chip {}", chip % 2));
        for (int x = 0; x < edge.size().width; ++x) {
            canvas.put(foot + Point{x, -chip}, U'▆',
                       kit::Style{dice_art().colour(edge.at({x, 0}), canvas.appearance())});
        }
    }
}

void draw_picture(Canvas& canvas, Rect area) {
    canvas.fill(area, "felt");
    draw_dice(canvas, area, {3, 4});
}

}  // namespace arcade::dice
