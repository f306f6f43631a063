#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct VTerm;

namespace arcade::test {

/// Counted from zero at the top left.
struct Place {
    int column = 0;
    int row = 0;

    bool operator==(const Place&) const = default;
};

struct Shade {
    int red = 0;
    int green = 0;
    int blue = 0;
    /// The terminal's own colour, which could be light or dark.
    bool is_default = false;

    bool operator==(const Shade&) const = default;
};

struct Spot {
    /// Empty for the right half of a wide character.
    std::string glyph;
    Shade foreground;
    Shade background;
    bool bold = false;
    bool reverse = false;
    bool underline = false;

    bool operator==(const Spot&) const = default;
};

/// A whole screen, with its colours.
struct Picture {
    std::string text;
    std::vector<Spot> spots;

    bool operator==(const Picture&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Picture& picture);

/// What a terminal shows after the bytes that it has been fed, according to libvterm.
class Display {
public:
    Display(int columns, int rows);
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    void feed(std::string_view bytes);
    void resize(int columns, int rows);

    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int rows() const { return rows_; }
    [[nodiscard]] Spot at(Place place) const;
    /// Without trailing spaces.
    [[nodiscard]] std::string line(int row) const;
    /// Every line, each ending in a line feed.
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] std::optional<Place> find(std::string_view text) const;
    [[nodiscard]] bool shows(std::string_view text) const { return find(text).has_value(); }

    [[nodiscard]] Place cursor() const;
    [[nodiscard]] bool cursor_visible() const { return cursor_visible_; }
    [[nodiscard]] bool on_alternate_screen() const { return alternate_screen_; }
    [[nodiscard]] bool brackets_pastes() const;
    /// What the terminal would send back to the queries that it has been fed.
    [[nodiscard]] std::string take_answers() const;

private:
    std::unique_ptr<VTerm, void (*)(VTerm*)> terminal_;
    int columns_;
    int rows_;
    /// The start of a character whose other bytes are still to come.
    std::string held_;
    bool cursor_visible_ = true;
    bool alternate_screen_ = false;
};

[[nodiscard]] bool is_ascii(std::string_view bytes);
/// Whether Debian's console fonts have every character.
[[nodiscard]] bool fits_console_font(std::string_view text);

}  // namespace arcade::test
