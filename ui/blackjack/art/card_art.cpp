#include "ui/blackjack/art/card_art.hpp"

#include <cmath>
#include <string>

#include "ui/kit/motion.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

using kit::Canvas;
using kit::Point;
using kit::Rect;

/// A large card's pips begin after its edge, the "10" and a gap.
constexpr int large_pip_margin = 4;
constexpr int large_pip_pitch = 5;

char32_t glyph_of(Suit suit) {
    return std::u32string_view(U"♠♥♦♣")[static_cast<int>(suit)];
}

kit::Style ink_of(const Canvas& canvas, Suit suit) {
    return canvas.appearance().style(is_red(suit) ? "card.red" : "card.black");
}

Rect area_of(Point corner, CardSize size) {
    return {corner.x, corner.y, size_of(size).width, size_of(size).height};
}

/// In pixels, whose rows are half rows.
Point middle_of(Rect area) {
    return {area.x + area.width / 2, 2 * area.y + area.height};
}

/// Half blocks above and below, short of the corners, make a card look rounded. A narrow one
/// would look like a cross.
void draw_ends(Canvas& canvas, Rect area, kit::Colour colour) {
    const Rect ends = area.inset(area.width > size_of(CardSize::small).width ? 1 : 0, 0);
    canvas.fill(ends.top_rows(1), kit::Style{colour}, U'▄');
    canvas.fill(ends.bottom_rows(1), kit::Style{colour}, U'▀');
}

void draw_blank(Canvas& canvas, Rect area) {
    if (canvas.appearance().pixels()) {
        canvas.fill(area.inset(0, 1), "card.edge");
        draw_ends(canvas, area, canvas.appearance().colour("card.face"));
    } else {
        canvas.fill(area, "card.edge");
        kit::draw_frame(canvas, area, "card.edge");
    }
}

void draw_tiny(Canvas& canvas, Point corner, Face face) {
    const Rect area = area_of(corner, CardSize::tiny);
    if (!face) {
        canvas.fill(area, "card.back", U'░');
        return;
    }
    const kit::Style ink = ink_of(canvas, face->suit);
    canvas.fill(area, ink);
    canvas.put(canvas.text(corner, index_of(face->rank), ink), glyph_of(face->suit), ink);
}

void draw_indices(Canvas& canvas, Rect area, Card card, CardSize size, bool with_suits) {
    const kit::Style ink = ink_of(canvas, card.suit);
    const std::string_view index = index_of(card.rank);
    const Rect inside = area.inset(1, 1);
    canvas.text(inside.origin(), index, ink);
    if (size >= CardSize::medium) {
        canvas.text({inside.right() - static_cast<int>(index.size()), inside.bottom() - 1}, index,
                    ink);
    }
    if (with_suits) {
        canvas.put(inside.origin() + Point{0, 1}, glyph_of(card.suit), ink);
    }
    if (with_suits && size >= CardSize::normal) {
        canvas.put({inside.right() - 1, inside.bottom() - 2}, glyph_of(card.suit), ink);
    }
}

/// Calls `paint(point, pixel)` for a picture enlarged about that centre.
template <class Painter>
void for_each_pixel(const kit::Picture& picture, Point centre, int scale, Painter paint) {
    const kit::Size size{picture.size().width * scale, picture.size().height * scale};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            paint(centre + Point{x - size.width / 2, y - size.height / 2},
                  picture.at({x / scale, y / scale}));
        }
    }
}

/// A tile repeated in every direction, with its middle at the origin.
char32_t tiled(const kit::Picture& tile, int x, int y) {
    const auto [width, height] = tile.size();
    return tile.at({kit::cycle(width / 2, x, width), kit::cycle(height / 2, y, height)});
}

}  // namespace

void CardArt::draw(Canvas& canvas, Point corner, Face face, CardSize size, Overlap overlap) const {
    if (size == CardSize::tiny) {
        draw_tiny(canvas, corner, face);
        return;
    }
    const Rect area = area_of(corner, size);
    draw_blank(canvas, area);
    if (overlap.on_another && canvas.appearance().pixels()) {
        canvas.fill(area.inset(0, 1).left_columns(1), "card.edge", U'▏');
    }
    if (face) {
        draw_front(canvas, area, *face, size, overlap);
    } else {
        draw_back(canvas, area.inset(1, 1));
    }
}

void CardArt::draw_turning(Canvas& canvas, Point corner, Card card, CardSize size,
                           double progress) const {
    const Rect whole = area_of(corner, size);
    const bool face_up = progress >= 0.5;
    const int narrowed = kit::between((whole.width - 2) / 2, 0, std::abs(2 * progress - 1));
    if (narrowed == 0) {
        draw(canvas, corner, face_up ? Face{card} : Face{}, size);
        return;
    }
    const Rect area = whole.inset(narrowed, 0);
    draw_blank(canvas, area);
    const Canvas::Clip clip(canvas, area.inset(1, 1));
    if (face_up) {
        draw_front(canvas, whole, card, size);
    } else {
        draw_back(canvas, whole.inset(1, 1));
    }
}

void CardArt::draw_moving(Canvas& canvas, Point corner, CardSize size) const {
    if (size == CardSize::tiny || !canvas.appearance().pixels()) {
        draw(canvas, corner, {}, size);
    } else {
        draw_back(canvas, area_of(corner, size).inset(1, 0).top_rows(size_of(size).height - 1));
    }
}

/// The pattern is all in one style, since each change of colour costs some twenty bytes.
void CardArt::draw_back(Canvas& canvas, Rect area) const {
    if (area.width <= 2) {
        canvas.fill(area, "card.back", U'░');
        return;
    }
    const bool in_pixels = canvas.appearance().pixels();
    const kit::Picture& tile = (in_pixels ? pixels_ : lines_).picture("back");
    const kit::Style style = canvas.appearance().style("card.back");
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const auto inked = [&](int half) {
                return tiled(tile, x - area.width / 2, 2 * y + half - area.height) == U'#' ? 1 : 0;
            };
            const char32_t glyph = in_pixels ? U" ▀▄█"[inked(0) + 2 * inked(1)] : tiled(tile, x, y);
            canvas.put(area.origin() + Point{x, y}, glyph, style);
        }
    }
}

/// A suit under the index would be counted as a pip. So a card shows one or the other, unless its
/// pips are pictures.
void CardArt::draw_front(Canvas& canvas, Rect area, Card card, CardSize size,
                         Overlap overlap) const {
    const bool pips_show =
        size >= CardSize::medium &&
        overlap.showing.value_or(area.width) > area.width / 2 + (size == CardSize::medium ? 0 : 2);
    const bool has_picture =
        size == CardSize::large || (size == CardSize::normal && card.rank > Rank::ten);
    draw_indices(canvas, area, card, size, has_picture || !pips_show);
    if (!has_picture && !pips_show) {
        return;
    }
    if (size == CardSize::medium) {
        canvas.put(area.centred({1, 1}).origin(), glyph_of(card.suit), ink_of(canvas, card.suit));
    } else if (card.rank > Rank::ten) {
        draw_court(canvas, area, card, size);
    } else if (card.rank == Rank::ace && canvas.appearance().pixels()) {
        paint_suit(canvas, middle_of(area), card, size == CardSize::large ? 2 : 1);
    } else {
        // Of a large card's three columns of pips, none is to be cut by the next card.
        const int showing = overlap.showing.value_or(area.width);
        const int whole_columns = std::max(0, showing - large_pip_margin) / large_pip_pitch;
        const int whole_width = large_pip_margin + whole_columns * large_pip_pitch;
        const Canvas::Clip clip(
            canvas, area.left_columns(size == CardSize::large ? whole_width : area.width));
        draw_pips(canvas, area, card, size);
    }
}

void CardArt::draw_pips(Canvas& canvas, Rect area, Card card, CardSize size) const {
    const kit::Picture& layout =
        pips_.picture((size == CardSize::large ? "large " : "") + std::string(index_of(card.rank)));
    for_each_pixel(layout, {}, 1, [&](Point place, char32_t mark) {
        if (mark != U'o') {
            return;
        }
        if (size == CardSize::large) {
            paint_suit(canvas, middle_of(area) + Point{large_pip_pitch * place.x, 4 * place.y},
                       card, 1);
        } else {
            canvas.put(area.centred({1, 1}).origin() + Point{2 * place.x, place.y},
                       glyph_of(card.suit), ink_of(canvas, card.suit));
        }
    });
}

void CardArt::draw_court(Canvas& canvas, Rect area, Card card, CardSize size) const {
    const std::string name(name_of(card.rank));
    if (!canvas.appearance().pixels()) {
        const kit::Picture& picture = lines_.picture(name);
        kit::stamp(canvas, area.centred(picture.size()).origin(), picture,
                   ink_of(canvas, card.suit));
        return;
    }
    const kit::Picture& picture = pixels_.picture(size == CardSize::large ? "large " + name : name);
    for_each_pixel(picture, middle_of(area), 1, [&](Point point, char32_t pixel) {
        if (!is_red(card.suit) && (pixel == U'r' || pixel == U'b')) {
            pixel = pixel == U'r' ? U'b' : U'r';
        }
        canvas.pixel(point, pixels_.colour(pixel, canvas.appearance()));
    });
}

void CardArt::paint_suit(Canvas& canvas, Point centre, Card card, int scale) const {
    const kit::Colour ink = ink_of(canvas, card.suit).foreground;
    const std::string name =
        card.rank == Rank::ace ? name_of(card) : std::string(name_of(card.suit));
    for_each_pixel(pixels_.picture(name), centre, scale, [&](Point point, char32_t pixel) {
        canvas.pixel(point, pixel == U'#' ? ink : kit::Colour::clear);
    });
}

}  // namespace arcade::blackjack
