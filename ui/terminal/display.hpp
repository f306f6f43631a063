#pragma once

#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/kit/canvas.hpp"
#include "ui/terminal/crash_handler.hpp"
#include "ui/terminal/profile.hpp"
#include "ui/terminal/stall_guard.hpp"

namespace arcade::terminal {

/// The terminal in full-screen mode, for as long as this lives. Only what differs from the last
/// frame is sent.
class Display {
public:
    /// Throws std::runtime_error if ncurses cannot start.
    explicit Display(Profile profile);
    ~Display();
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;

    [[nodiscard]] kit::Size size() const { return size_; }

    /// The terminal's Ctrl+Z, which now arrives as input. None if it has no such key.
    [[nodiscard]] std::optional<char> suspend_byte() const { return suspend_byte_; }

    /// Asks the terminal for its size, and adopts it.
    void measure();

    /// Looks for changes only within the canvas's clip, which after `forget` must be all of it.
    /// False if there are none.
    bool show(const kit::Canvas& canvas);

    /// Has the terminal send status_reply_key once it has shown all that came before.
    void request_status() const;

    /// Has the terminal send narrow_glyph_key or wide_glyph_key, if it can be asked.
    bool request_glyph_width();

    /// Offers the text to the terminal's clipboard, by OSC 52.
    void copy(std::string_view text) const;

    /// Makes the next frame a whole one.
    void forget();

    /// Hands the terminal back to the shell, and takes it again.
    void leave() const;
    void enter();

private:
    [[nodiscard]] int colour_number(kit::Colour colour) const;
    int pair_for(const kit::Style& style);
    void put(kit::Point start, std::span<const kit::Cell> cells);

    Profile profile_;
    CrashHandler crash_handler_;
    StallGuard stall_guard_;
    std::optional<char> suspend_byte_;
    kit::Size size_;
    /// It understands, or safely ignores, control sequences that terminfo does not list.
    bool speaks_ansi_ = false;
    /// What ncurses was last given, row after row.
    std::vector<kit::Cell> shown_;
    std::map<std::pair<kit::Colour, kit::Colour>, int> pairs_;
};

}  // namespace arcade::terminal
