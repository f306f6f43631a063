#include "ui/kit/art.hpp"

#include "assets/assets.hpp"
#include "engine/core/text.hpp"

namespace arcade::kit {

Size Picture::size() const {
    Size size{0, static_cast<int>(rows.size())};
    for (const std::u32string& row : rows) {
        size.width = std::max(size.width, static_cast<int>(row.size()));
    }
    return size;
}

char32_t Picture::at(Point point) const {
    const bool inside = point.y >= 0 && point.y < std::ssize(rows) && point.x >= 0 &&
                        point.x < std::ssize(rows[point.y]);
    return inside ? rows[point.y][point.x] : U' ';
}

ArtFile::ArtFile(std::string_view asset_name) {
    Picture* current = nullptr;
    for (const std::string_view line : split_lines(asset(asset_name))) {
        if (line.starts_with(":: ")) {
            current = &pictures_[std::string(line.substr(3))];
        } else if (line.starts_with(":= ")) {
            const auto words = split(line, " ");
            palette_[decode_utf8(words.at(1)).front()] = words.at(2);
        } else if (current != nullptr) {
            current->rows.push_back(decode_utf8(line));
        }
    }
}

const Picture& ArtFile::picture(const std::string& name) const {
    return pictures_.at(name);
}

Colour ArtFile::colour(char32_t pixel, const Appearance& appearance) const {
    const auto role = palette_.find(pixel);
    return role == palette_.end() ? Colour::clear : appearance.colour(role->second);
}

void ArtFile::paint(Canvas& canvas, Point corner, const Picture& picture, int scale) const {
    const Size size = picture.size();
    for (int y = 0; y < size.height * scale; ++y) {
        for (int x = 0; x < size.width * scale; ++x) {
            canvas.pixel(corner + Point{x, y},
                         colour(picture.at({x / scale, y / scale}), canvas.appearance()));
        }
    }
}

void stamp(Canvas& canvas, Point corner, const Picture& picture, Style style) {
    for (int y = 0; y < std::ssize(picture.rows); ++y) {
        const std::u32string& row = picture.rows[y];
        for (std::size_t x = row.find_first_not_of(U' '); x < row.size(); ++x) {
            canvas.put(corner + Point{static_cast<int>(x), y}, row[x], style);
        }
    }
}

}  // namespace arcade::kit
