#include "ui/connect/screens/board/portrait.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "assets/assets.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/core/text.hpp"
#include "ui/kit/art.hpp"

namespace arcade::connect {
namespace {

constexpr std::array<std::string_view, 6> mood_names = {"calm",     "thinking", "pleased",
                                                        "startled", "happy",    "sad"};

const kit::ArtFile& portrait_art() {
    static const kit::ArtFile art("art/portraits.txt");
    return art;
}

/// Whether the move of that number, counted from 1, stopped a win in one.
bool was_block(const Board& board, int number) {
    if (number < 1) {
        return false;
    }
    const Board before = board.after(number - 1);
    return before.wins_with(other(before.to_move()), board.moves()[number - 1]);
}

/// The pixel of the mood's eye or mouth that belongs at a point marked E or M.
char32_t feature_pixel(const kit::Picture& face, kit::Point point, const std::string& mood) {
    const char32_t marker = face.at(point);
    kit::Point corner = point;
    while (face.at(corner + kit::Point{-1, 0}) == marker) {
        --corner.x;
    }
    while (face.at(corner + kit::Point{0, -1}) == marker) {
        --corner.y;
    }
    const kit::Picture& feature = portrait_art().picture(mood + (marker == U'E' ? " E" : " M"));
    const char32_t pixel = feature.at({point.x - corner.x, point.y - corner.y});
    return pixel == U'.' ? face.at({corner.x - 1, point.y}) : pixel;
}

kit::Picture with_mood(const kit::Picture& face, Mood mood, bool in_lines) {
    const std::string name(mood_names[static_cast<int>(mood)]);
    kit::Picture result = face;
    for (int y = 0; y < std::ssize(face.rows); ++y) {
        for (int x = 0; x < std::ssize(face.rows[y]); ++x) {
            char32_t& pixel = result.rows[y][x];
            if (pixel == U'E' || pixel == U'M') {
                pixel = in_lines
                            ? portrait_art().picture(name + " lines").at({pixel == U'M' ? 1 : 0, 0})
                            : feature_pixel(face, {x, y}, name);
            }
        }
    }
    return result;
}

/// Takes out the rows that are most like those above them, and never the eyes or the mouth.
kit::Picture shortened(kit::Picture face, int rows) {
    const auto loss = [&face](int y) {
        int pixels = face.rows[y].find_first_of(U"EM") == std::u32string::npos ? 0 : 100;
        for (int x = 0; x < portrait_size.width; ++x) {
            pixels += face.at({x, y}) == face.at({x, y - 1}) ? 0 : 1;
        }
        return pixels;
    };
    while (std::ssize(face.rows) > rows) {
        int least = 1;
        for (int y = 2; y < std::ssize(face.rows); ++y) {
            least = loss(y) < loss(least) ? y : least;
        }
        face.rows.erase(face.rows.begin() + least);
    }
    return face;
}

}  // namespace

Mood mood_on(const Board& board, Side computer) {
    if (const std::optional<Side> winner = board.winner()) {
        return winner == computer ? Mood::happy : Mood::sad;
    }
    if (board.over()) {
        return Mood::calm;
    }
    if (board.to_move() == computer) {
        return Mood::thinking;
    }
    if (was_block(board, board.move_count())) {
        return Mood::startled;
    }
    return was_block(board, board.move_count() - 1) ? Mood::pleased : Mood::calm;
}

std::string_view remark_of(Level level, Mood mood) {
    // The first line names the columns.
    const std::string_view line = split_lines(asset("connect/remarks.txt")).at(rung_of(level));
    return trim(split(line, "|").at(1 + static_cast<int>(mood)));
}

void draw_portrait(kit::Canvas& canvas, kit::Rect area, Level level, Mood mood) {
    const std::string species(opponent_at(level).species);
    if (!canvas.appearance().pixels()) {
        const kit::Picture face = with_mood(portrait_art().picture(species + " lines"), mood, true);
        kit::stamp(canvas, area.centred(face.size()).origin(), face,
                   canvas.appearance().style("accent"));
        return;
    }
    const int scale =
        std::max(1, std::min(area.width / portrait_size.width, area.height / portrait_size.height));
    const kit::Rect place =
        area.centred({portrait_size.width * scale, portrait_size.height * scale});
    const kit::Picture face = shortened(portrait_art().picture(species),
                                        2 * std::max(area.height, portrait_size.height - 1));
    portrait_art().paint(canvas, {place.x, 2 * place.y}, with_mood(face, mood, false), scale);
}

}  // namespace arcade::connect
