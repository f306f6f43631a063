#include "ui/terminal/display.hpp"

#include <algorithm>
#include <array>
#include <cwchar>
#include <stdexcept>

#include <curses.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

namespace arcade::terminal {
namespace {

/// Pastes are bracketed (2004), and the mouse wheel sends no arrows (1007). The wheel's mode is
/// saved and restored; terminals that cannot do that mostly start with it on.
constexpr std::string_view modes_on = "\x1b[?2004h\x1b[?1007s\x1b[?1007l";
constexpr std::string_view modes_off = "\x1b[?2004l\x1b[?1007h\x1b[?1007r";
/// Writes an arrow on the second row, asks where the cursor is, and erases the row.
constexpr std::string_view width_request = "\x1b[2;1H←\x1b[6n\r\x1b[K";
constexpr std::string_view status_request = "\x1b[5n";

/// Larger terminals are used up to this size, so that a nonsensical one cannot exhaust memory.
constexpr kit::Size largest_size{1000, 500};

void send(std::string_view bytes) {
    [[maybe_unused]] const auto written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

/// Without its padding, such as "$<2>", which only tputs understands.
std::string capability(const char* name) {
    const char* value = tigetstr(name);
    const std::string_view bytes = value == nullptr ? "" : value;
    return std::string(bytes.substr(0, bytes.find("$<")));
}

/// ncurses interprets these at every change of colour. Most terminals' begin with two branches for
/// the first 16 colours, which cost an eighth of start-up, though the last serves for all 256.
/// There is no call that sets a capability, so the shorter string is written over the longer, in
/// the copy of the entry that ncurses allocated for this screen.
void shorten_colour_capability(const char* name, std::string_view prefix) {
    const std::string last_branch = std::string(prefix) + "%p1%d";
    const std::string whole = capability(name);
    if (whole.starts_with("\x1b[%?") && whole.ends_with("%e" + last_branch + "%;m")) {
        const std::string shorter = "\x1b[" + last_branch + "m";
        std::copy_n(shorter.c_str(), shorter.size() + 1, tigetstr(name));
    }
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = (bits << 8U) | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? digits[(bits >> (18 - 6 * i)) & 63U] : '=';
        }
    }
    return text;
}

/// Returns the byte that would have suspended the program, if any.
std::optional<char> set_input_modes() {
    cbreak();
    noecho();
    nonl();
    termios modes{};
    std::optional<char> suspend;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        // As a signal, Ctrl+Z would stop a script around us before we had restored the terminal.
        if (const cc_t byte = std::exchange(modes.c_cc[VSUSP], _POSIX_VDISABLE);
            byte != _POSIX_VDISABLE) {
            suspend = static_cast<char>(byte);
        }
        // Ctrl+S would freeze the game, and Ctrl+C would cut an escape sequence short.
        modes.c_iflag &= ~tcflag_t{IXON};
        modes.c_lflag |= NOFLSH;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
    return suspend;
}

attr_t attributes_of(const kit::Style& style) {
    return (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0) |
           (style.underline ? A_UNDERLINE : 0);
}

}  // namespace

Display::Display(Profile profile) : profile_(std::move(profile)) {
    if (newterm(profile_.type.c_str(), stdout, stdin) == nullptr) {
        throw std::runtime_error("The terminal could not be set up. Try --plain.");
    }
    // Until it has been left and resumed once, ncurses writes at every move of the cursor. Each
    // write wakes the terminal, and over SSH may travel as a packet of its own.
    endwin();
    doupdate();
    if (profile_.abilities.colours != kit::Colours::none) {
        shorten_colour_capability("setaf", "38;5;");
        shorten_colour_capability("setab", "48;5;");
        start_color();
        use_default_colors();
    }
    suspend_byte_ = set_input_modes();
    // Otherwise a waiting key would leave a frame half drawn.
    typeahead(-1);
    speaks_ansi_ = capability("cup").starts_with("\x1b[");
    CrashHandler::set_reset_sequence(std::string(speaks_ansi_ ? modes_off : "") +
                                     capability("sgr0") + capability("cnorm") +
                                     capability("rmcup"));
    enter();
}

Display::~Display() {
    leave();
}

void Display::leave() const {
    send(speaks_ansi_ ? modes_off : "");
    endwin();
    // Keys meant for the game must not reach the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
}

void Display::enter() {
    reset_prog_mode();
    send(speaks_ansi_ ? modes_on : "");
    curs_set(0);
    measure();
}

void Display::measure() {
    winsize window{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
        resize_term(std::min<int>(window.ws_row, largest_size.height),
                    std::min<int>(window.ws_col, largest_size.width));
    }
    size_ = {getmaxx(stdscr), getmaxy(stdscr)};
    forget();
}

void Display::forget() {
    clearok(curscr, TRUE);
    shown_.clear();
}

int Display::colour_number(kit::Colour colour) const {
    const int index = static_cast<int>(colour);
    if (!profile_.rgb_from || index < *profile_.rgb_from) {
        return index;
    }
    const auto [red, green, blue] = kit::to_rgb(colour);
    // The lowest values name the palette's colours, so black is sent with a trace of blue.
    return std::max(*profile_.rgb_from, (red * 256 + green) * 256 + blue);
}

int Display::pair_for(const kit::Style& style) {
    const std::pair colours{style.foreground, style.background};
    if (colours == std::pair{kit::Colour::standard, kit::Colour::standard}) {
        return 0;
    }
    const auto [entry, is_new] = pairs_.try_emplace(colours, 0);
    if (is_new) {
        entry->second = std::max(
            0, alloc_pair(colour_number(style.foreground), colour_number(style.background)));
    }
    return entry->second;
}

void Display::put(kit::Point start, std::span<const kit::Cell> cells) {
    std::vector<cchar_t> run;
    run.reserve(cells.size());
    const kit::Cell* previous = nullptr;
    for (const kit::Cell& cell : cells) {
        if (previous != nullptr && cell == *previous) {
            // Most of a frame is runs of spaces. Two halves of a wide character always differ.
            run.push_back(run.back());
        } else if (cell.glyph != kit::Cell::continuation) {
            // ncurses goes by the C library's widths. Where they differ, the row would shift.
            const int width = width_of(cell.glyph);
            const bool agreed =
                cell.glyph < 0x80 || wcwidth(static_cast<wchar_t>(cell.glyph)) == width;
            std::array<wchar_t, most_marks + 2> text{L'?'};
            if (agreed) {
                text[0] = static_cast<wchar_t>(cell.glyph);
                std::ranges::copy(cell.marks, text.begin() + 1);
            }
            int pair = pair_for(cell.style);
            cchar_t made{};
            setcchar(&made, text.data(), attributes_of(cell.style), 0, &pair);
            run.insert(run.end(), agreed ? 1 : width, made);
        }
        previous = &cell;
    }
    mvwadd_wchnstr(stdscr, start.y, start.x, run.data(), static_cast<int>(run.size()));
}

bool Display::show(const kit::Canvas& canvas) {
    const auto [width, height] = canvas.size();
    // No canvas holds a control character, so every cell differs from this one.
    shown_.resize(static_cast<std::size_t>(width) * height, kit::Cell{.glyph = U'\n'});
    bool changed = false;
    const kit::Rect part = canvas.clip();
    for (int y = part.y; y < part.bottom(); ++y) {
        const std::span<const kit::Cell> row = canvas.row(y).subspan(part.x, part.width);
        const auto old = std::span(shown_).subspan(y * width + part.x, row.size());
        auto first = std::mismatch(row.begin(), row.end(), old.begin()).first;
        if (first != row.end()) {
            first -= first->glyph == kit::Cell::continuation ? 1 : 0;
            const auto last = std::mismatch(row.rbegin(), row.rend(), old.rbegin()).first.base();
            put({part.x + static_cast<int>(first - row.begin()), y}, {first, last});
            std::copy(first, last, old.begin() + (first - row.begin()));
            changed = true;
        }
    }
    const kit::Point cursor = canvas.cursor().value_or(kit::Point{});
    wmove(stdscr, cursor.y, cursor.x);
    wrefresh(stdscr);
    return changed;
}

void Display::copy(std::string_view text) const {
    // The Linux console has no clipboard, and older ones print the request.
    if (speaks_ansi_ && !profile_.type.starts_with("linux")) {
        send("\x1b]52;c;" + base64(text) + "\x1b\\");
    }
}

bool Display::request_glyph_width() {
    send(speaks_ansi_ ? width_request : "");
    forget();
    return speaks_ansi_;
}

void Display::request_status() const {
    send(speaks_ansi_ ? status_request : "");
}

}  // namespace arcade::terminal
