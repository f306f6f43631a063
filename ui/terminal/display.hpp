#pragma once

#include <map>
#include <utility>

#include "ui/kit/canvas.hpp"
#include "ui/terminal/profile.hpp"
#include "ui/terminal/rescue.hpp"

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

    /// Asks the terminal for its size, and adopts it.
    void measure();

    void show(const kit::Canvas& canvas);

    /// Makes the next frame a whole one.
    static void forget();

    /// Hands the terminal back to the shell, and takes it again.
    void leave() const;
    void enter();

private:
    [[nodiscard]] int colour_number(kit::Colour colour) const;
    int pair_for(const kit::Style& style);

    Profile profile_;
    CrashRescue rescue_;
    kit::Size size_;
    bool brackets_pastes_ = false;
    std::map<std::pair<kit::Colour, kit::Colour>, int> pairs_;
};

}  // namespace arcade::terminal
