#pragma once

#include <string>
#include <vector>

#include "engine/hosted/chat.hpp"
#include "ui/kit/popup.hpp"

namespace arcade::hosted {

/// A room's chat on the full screen. The screen that holds it goes on running while a line is
/// typed, and gives it the keys.
class ChatPanel {
public:
    ChatPanel(Hub& hub, Preferences& preferences, GameId room);

    /// Returns another guest's newest line, if there is one, for a screen with no room to draw it.
    std::string update();

    /// The latest lines that fit, under a heading.
    void draw(kit::Canvas& canvas, kit::Rect area) const;
    /// What is being typed, if anything, over the area's last row.
    void draw_entry(kit::Canvas& canvas, kit::Rect area) const;

    [[nodiscard]] bool typing() const { return typing_; }
    /// Tab, which starts a line.
    [[nodiscard]] kit::Binding start_binding();
    /// All the keys there are while `typing`.
    [[nodiscard]] std::vector<kit::Binding> typing_bindings();
    void paste(std::string_view text);

    /// Mutes or unmutes, for a menu.
    [[nodiscard]] kit::Choice mute_choice();
    /// Puts that in a menu, unless the host has no chat.
    void add_mute_choice(std::vector<kit::Choice>& menu, std::vector<kit::Choice>::iterator place);

private:
    kit::Transition send();

    Chat chat_;
    std::string entry_;
    bool typing_ = false;
};

}  // namespace arcade::hosted
