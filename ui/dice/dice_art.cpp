#include "ui/dice/dice_art.hpp"

#include <array>
#include <cmath>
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
constexpr std::array<Pose, 9> poses{{{1.00, 0.20, -0.62, 0.50},
                                     {0.78, 0.00, -0.54, 0.55},
                                     {0.58, -0.18, -0.46, 0.60},
                                     {0.42, 0.08, -0.37, 0.65},
                                     {0.28, 0.12, -0.29, 0.70},
                                     {0.16, -0.08, -0.20, 0.75},
                                     {0.07, 0.02, -0.12, 0.78},
                                     {0.02, 0.00, -0.04, 0.88},
                                     {0, 0, 0, 1}}};

/// The pictures of one size.
struct DieSize {
    std::string_view name;
    int scale;
    kit::Size cells;
};

DieSize size_for(const kit::Look& look, Rect area) {
    const auto fits = [&](kit::Size cells) {
        return area.size().holds({2 * cells.width + 3, cells.height});
    };
    if (!look.pixels()) {
        return fits({13, 7}) ? DieSize{"large lines", 1, {13, 7}}
                             : DieSize{"small lines", 1, {9, 5}};
    }
    for (int scale = 3; scale > 0; --scale) {
        if (fits({14 * scale, 8 * scale})) {
            return {"large", scale, {14 * scale, 8 * scale}};
        }
    }
    return {"small", 1, {9, 5}};
}

/// Each pixel looks up where it lies on the upright die.
void paint_turned(Canvas& canvas, Rect place, const Picture& face, int scale, const Pose& pose) {
    const double angle = 2 * std::numbers::pi * pose.turn;
    const double cosine = std::cos(angle) / (pose.scale * scale);
    const double sine = std::sin(angle) / (pose.scale * scale);
    const double middle = face.size().width / 2.0;
    for (int y = -1; y <= 2 * place.height; ++y) {
        for (int x = -1; x <= place.width; ++x) {
            const double across = x + 0.5 - middle * scale;
            const double down = y + 0.5 - middle * scale;
            const Point source{
                static_cast<int>(std::floor(middle + across * cosine + down * sine)),
                static_cast<int>(std::floor(middle - across * sine + down * cosine))};
            // The shaded edge belongs only to a die at rest.
            if (pose.turn == 0 || face.at(source) != U'=') {
                canvas.pixel({place.x + x, 2 * place.y + y},
                             dice_art().colour(face.at(source), canvas.look()));
            }
        }
    }
}

void draw_die(Canvas& canvas, Rect rest, const DieSize& size, int face, int pose_index,
              int travel) {
    const Pose& pose = poses[pose_index];
    const int tumbles_left = static_cast<int>(poses.size()) - 1 - pose_index;
    const int shown = 1 + (face - 1 + 5 * (tumbles_left / 2) + (tumbles_left > 4 ? 3 : 0)) % 6;
    const Picture& picture = dice_art().picture(fmt::format("{} {}", size.name, shown));
    rest.x -= kit::between(0, travel, pose.distance);
    rest.y -= kit::between(0, rest.height, pose.lift);
    if (canvas.look().pixels()) {
        paint_turned(canvas, rest, picture, size.scale, pose);
    } else {
        kit::stamp(canvas, rest.origin(), picture, canvas.look().style("die.lines"));
    }
}

}  // namespace

void draw_dice(Canvas& canvas, Rect area, Roll roll, kit::Millis elapsed) {
    const DieSize size = size_for(canvas.look(), area);
    const auto [width, height] = size.cells;
    const Rect both = area.centred({std::min(area.width - 2, 2 * width + width / 2), height});
    const auto pose_at = [elapsed](kit::Millis time_to_rest) {
        const int last = static_cast<int>(poses.size()) - 1;
        return static_cast<int>(std::min<kit::Millis>(last, elapsed * last / time_to_rest));
    };
    // The far die comes to rest first, and the other a moment later.
    draw_die(canvas, both.right_columns(width), size, roll.second, pose_at(roll_time * 7 / 10),
             both.right() - area.x - 2 * width);
    draw_die(canvas, both.left_columns(width), size, roll.first, pose_at(roll_time),
             both.x - area.x + width / 4);
}

void draw_picture(Canvas& canvas, Rect area) {
    canvas.fill(area, "felt");
    draw_dice(canvas, area, {3, 4});
}

}  // namespace arcade::dice
