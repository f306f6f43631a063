#include "ui/kit/canvas.hpp"

#include <algorithm>

#include "ui/kit/typesetting.hpp"

namespace arcade::kit {

Canvas::Canvas(Size size, const Appearance& appearance)
    : size_(size),
      appearance_(&appearance),
      clip_(bounds()),
      cells_(static_cast<std::size_t>(size.width) * size.height) {}

const Cell& Canvas::at(Point point) const {
    return cells_.at(point.y * size_.width + point.x);
}

Cell& Canvas::cell(Point point) {
    return cells_[point.y * size_.width + point.x];
}

void Canvas::break_wide_character(Point point) {
    const Point next = point + Point{1, 0};
    if (cell(point).glyph == Cell::continuation) {
        Cell& left_half = cell(point + Point{-1, 0});
        left_half = {U' ', left_half.style};
    } else if (next.x < size_.width && cell(next).glyph == Cell::continuation) {
        cell(next).glyph = U' ';
    }
}

void Canvas::clear() {
    fill(clip_, Cell{}.style);
    cursor_.reset();
}

void Canvas::put(Point point, char32_t glyph, Style style) {
    glyph = appearance_->shown(glyph);
    const int width = width_of(glyph);
    const Point last = point + Point{width - 1, 0};
    if (width == 0 || !clip_.contains(point) || !clip_.contains(last)) {
        return;
    }
    if (style.background == Colour::clear) {
        style.background = cell(point).style.background;
    }
    break_wide_character(point);
    if (width > 1) {
        break_wide_character(last);
        cell(last) = {Cell::continuation, style};
    }
    cell(point) = {glyph, style};
}

void Canvas::add_mark(Point point, char32_t mark) {
    // A joiner or a variation selector would change the cell's width on some terminals.
    if (!is_invisible(mark)) {
        *std::ranges::find(cell(point).marks, 0) = mark;
    }
}

Point Canvas::text(Point point, std::string_view text, Style style) {
    // A terminal without combining marks may still have "ë" as one character.
    const bool has_marks = appearance_->abilities().glyphs == Glyphs::unicode;
    std::optional<Point> base;
    for (const char32_t character : decode_utf8(printable(has_marks ? text : to_nfc(text)))) {
        if (width_of(character) > 0) {
            const Point last = point + Point{width_of(appearance_->shown(character)) - 1, 0};
            put(point, character, style);
            base =
                clip_.contains(point) && clip_.contains(last) ? std::optional(point) : std::nullopt;
            point.x = last.x + 1;
        } else if (base && has_marks) {
            add_mark(*base, character);
        }
    }
    return point;
}

Point Canvas::text(Point point, std::string_view text, std::string_view role) {
    return this->text(point, text, appearance_->style(role));
}

Point Canvas::line(Rect row, std::string_view text, std::string_view role, Align align) {
    const std::string fitted = shorten(text, row.width);
    const int spare = row.width - width_of(fitted);
    const Point start{row.x + spare * static_cast<int>(align) / 2, row.y};
    const Clip clip(*this, row);
    this->text(start, fitted, role);
    return start;
}

void Canvas::fill(Rect area, Style style, char32_t glyph) {
    area = area.overlap(clip_);
    // Most of a frame is painted like this, and no cell of it depends on what was there.
    const bool plain = glyph == U' ' && style.background != Colour::clear && area.width > 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        if (plain) {
            break_wide_character({area.x, y});
            break_wide_character({area.right() - 1, y});
            // Copying a row is several times as fast as filling it.
            y == area.y ? std::fill_n(&cell({area.x, y}), area.width, Cell{glyph, style})
                        : std::copy_n(&cell(area.origin()), area.width, &cell({area.x, y}));
            continue;
        }
        for (int x = area.x; x < area.right(); ++x) {
            put({x, y}, glyph, style);
        }
    }
}

void Canvas::fill(Rect area, std::string_view role, char32_t glyph) {
    fill(area, appearance_->style(role), glyph);
}

void Canvas::pixel(Point point, Colour colour) {
    const Point place{point.x, point.y / 2};
    if (colour == Colour::clear || point.y < 0 || !clip_.contains(place)) {
        return;
    }
    const Cell& old = cell(place);
    Colour upper = old.glyph == U'▀' ? old.style.foreground : old.style.background;
    Colour lower = old.glyph == U'▄' ? old.style.foreground : old.style.background;
    (point.y % 2 == 0 ? upper : lower) = colour;
    // The lower half block is used because fonts often leave a gap above the upper one.
    put(place, upper == lower ? U' ' : U'▄', {lower, upper});
}

std::string Canvas::picture() const {
    std::u32string glyphs;
    for (int y = 0; y < size_.height; ++y) {
        for (const Cell& shown : row(y)) {
            glyphs.append(1, shown.glyph).append(shown.marks.begin(), shown.marks.end());
        }
        std::erase(glyphs, Cell::continuation);
        glyphs.erase(glyphs.find_last_not_of(U' ') + 1);
        glyphs += U'\n';
    }
    return encode_utf8(glyphs);
}

}  // namespace arcade::kit
