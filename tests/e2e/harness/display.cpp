#include "tests/e2e/harness/display.hpp"

#include <algorithm>
#include <array>
#include <ostream>

#include <vterm.h>

#include "engine/core/text.hpp"

namespace arcade::test {
namespace {

/// libvterm garbles a character that is split between two writes.
std::size_t whole_characters(std::string_view bytes) {
    for (std::size_t back = 1; back <= 3 && back <= bytes.size(); ++back) {
        const auto byte = static_cast<unsigned char>(bytes[bytes.size() - back]);
        const std::size_t length =
            1 + (byte >= 0xC0 ? 1 : 0) + (byte >= 0xE0 ? 1 : 0) + (byte >= 0xF0 ? 1 : 0);
        if ((byte & 0xC0) != 0x80) {
            return length > back ? bytes.size() - back : bytes.size();
        }
    }
    return bytes.size();
}

Shade shade_of(const VTermScreen* screen, VTermColor colour) {
    const bool is_default = (colour.type & VTERM_COLOR_DEFAULT_MASK) != 0;
    // Above the first sixteen, libvterm's palette is not xterm's.
    if (const int index = colour.indexed.idx; VTERM_COLOR_IS_INDEXED(&colour) && index >= 16) {
        constexpr std::array levels = {0, 95, 135, 175, 215, 255};
        const int cube = index - 16;
        const int grey = 8 + 10 * (index - 232);
        return index >= 232 ? Shade{grey, grey, grey}
                            : Shade{levels[cube / 36], levels[cube / 6 % 6], levels[cube % 6]};
    }
    vterm_screen_convert_color_to_rgb(screen, &colour);
    return {colour.rgb.red, colour.rgb.green, colour.rgb.blue, is_default};
}

std::string glyph_of(const VTermScreenCell& cell) {
    constexpr auto right_half = static_cast<std::uint32_t>(-1);
    if (cell.chars[0] == right_half) {
        return "";
    }
    std::u32string characters;
    for (const std::uint32_t character : cell.chars) {
        if (character == 0) {
            break;
        }
        characters += static_cast<char32_t>(character);
    }
    return characters.empty() ? " " : encode_utf8(characters);
}

}  // namespace

std::ostream& operator<<(std::ostream& out, const Picture& picture) {
    return out << '\n' << picture.text;
}

Display::Display(int columns, int rows)
    : terminal_(vterm_new(rows, columns), vterm_free), columns_(columns), rows_(rows) {
    static constexpr VTermScreenCallbacks callbacks{
        .settermprop = [](VTermProp property, VTermValue* value, void* self) {
            Display& display = *static_cast<Display*>(self);
            if (property == VTERM_PROP_CURSORVISIBLE) {
                display.cursor_visible_ = value->boolean != 0;
            } else if (property == VTERM_PROP_ALTSCREEN) {
                display.alternate_screen_ = value->boolean != 0;
            }
            return 1;
        }};
    vterm_set_utf8(terminal_.get(), 1);
    VTermScreen* const screen = vterm_obtain_screen(terminal_.get());
    vterm_screen_set_callbacks(screen, &callbacks, this);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
}

void Display::feed(std::string_view bytes) {
    held_ += bytes;
    const std::size_t count = whole_characters(held_);
    vterm_input_write(terminal_.get(), held_.data(), count);
    held_.erase(0, count);
}

void Display::resize(int columns, int rows) {
    columns_ = columns;
    rows_ = rows;
    vterm_set_size(terminal_.get(), rows, columns);
}

Spot Display::at(Place place) const {
    const VTermScreen* const screen = vterm_obtain_screen(terminal_.get());
    VTermScreenCell cell{};
    vterm_screen_get_cell(screen, {place.row, place.column}, &cell);
    return {.glyph = glyph_of(cell),
            .foreground = shade_of(screen, cell.fg),
            .background = shade_of(screen, cell.bg),
            .bold = cell.attrs.bold != 0,
            .reverse = cell.attrs.reverse != 0,
            .underline = cell.attrs.underline != 0};
}

std::string Display::line(int row) const {
    std::string text;
    for (int column = 0; column < columns_; ++column) {
        text += at({column, row}).glyph;
    }
    return text.erase(text.find_last_not_of(' ') + 1);
}

std::string Display::text() const {
    std::string text;
    for (int row = 0; row < rows_; ++row) {
        text += line(row) + '\n';
    }
    return text;
}

Picture Display::picture() const {
    Picture picture{.text = text()};
    for (int row = 0; row < rows_; ++row) {
        for (int column = 0; column < columns_; ++column) {
            Spot spot = at({column, row});
            // There is more than one way to draw a blank, and they all look the same.
            if (spot.glyph == " " && !spot.reverse && !spot.underline) {
                spot = {" ", spot.background, spot.background};
            }
            picture.spots.push_back(std::move(spot));
        }
    }
    return picture;
}

std::optional<Place> Display::find(std::string_view text) const {
    for (int row = 0; row < rows_; ++row) {
        // Spaces are put back so that a prompt such as "Bet? " is found at the end of a line.
        const std::size_t offset = line(row).append(columns_, ' ').find(text);
        if (offset != std::string::npos) {
            int column = 0;
            for (std::size_t bytes = 0; bytes < offset; ++column) {
                bytes += at({column, row}).glyph.size();
            }
            return Place{column, row};
        }
    }
    return std::nullopt;
}

Place Display::cursor() const {
    VTermPos position{};
    vterm_state_get_cursorpos(vterm_obtain_state(terminal_.get()), &position);
    return {position.col, position.row};
}

bool Display::brackets_pastes() const {
    vterm_keyboard_start_paste(terminal_.get());
    return take_answers().ends_with("\033[200~");
}

std::string Display::take_answers() const {
    std::string answers(vterm_output_get_buffer_current(terminal_.get()), '\0');
    vterm_output_read(terminal_.get(), answers.data(), answers.size());
    return answers;
}

bool is_ascii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

bool fits_console_font(std::string_view text) {
    constexpr std::u32string_view beyond_latin = U"─│┌┐└┘├┤┬┴┼═║╔╗╚╝■█░▒←→↑↓•";
    return std::ranges::all_of(decode_utf8(text), [&](char32_t glyph) {
        return glyph < 0x100 || beyond_latin.find(glyph) != std::u32string_view::npos;
    });
}

}  // namespace arcade::test
