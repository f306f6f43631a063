#pragma once

#include <vector>

#include "ui/kit/page.hpp"

namespace arcade::hosted {

/// What there is to show besides the list.
struct LobbyContents {
    int cards = 0;
    /// A small window gives up rows of its list only for a card that is live, or selected.
    bool card_matters = false;
    int results = 0;
    /// Chat, or an announcement.
    bool has_talk = true;
};

/// The insides of the lobby's parts. Those for which there is no room are empty.
struct LobbyLayout {
    kit::Rect list;
    kit::Rect leaders;
    kit::Rect results;
    kit::Rect talk;
    /// With their frames.
    std::vector<kit::Rect> cards;
    /// What the cards leave of a large window.
    kit::Rect spare;
    bool framed = false;
    kit::Page page;
};

[[nodiscard]] LobbyLayout lay_out_lobby(kit::Rect area, const LobbyContents& contents);

}  // namespace arcade::hosted
