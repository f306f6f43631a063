#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// What was typed, as one line that is safe on any screen.
[[nodiscard]] Result<std::string> chat_text(std::string_view typed);

/// Refuses a guest whom an organiser has muted, and everybody where there is no chat.
Status may_chat(const Hub& hub);

/// One room's chat, as one guest hears it. Muting holds for every room, and is remembered.
class Chat {
public:
    /// The hub and the preferences outlive it.
    Chat(Hub& hub, Preferences& preferences, GameId room);

    /// The lines since the last call, and at first the latest few. None while muted.
    [[nodiscard]] std::vector<ChatLine> take_lines();
    /// Has the next `take_lines` look, even without news, which may lag behind the end of a match.
    void look_again() { news_ = {}; }
    /// All that the room had at the last `take_lines`.
    [[nodiscard]] const std::vector<ChatLine>& lines() const { return lines_; }
    Status say(std::string_view typed);

    [[nodiscard]] bool is_offered() const { return hub_.bulletin().offer.chat; }
    [[nodiscard]] Status may_speak() const { return may_chat(hub_); }
    [[nodiscard]] bool muted() const { return muted_; }
    void set_muted(bool muted);

    /// Whether it is the guest's own line.
    [[nodiscard]] bool is_own(const ChatLine& line) const { return line.speaker == hub_.player(); }

private:
    Hub& hub_;
    Preferences& preferences_;
    GameId room_;
    bool muted_ = false;
    std::vector<ChatLine> lines_;
    NewsCheck news_;
};

}  // namespace arcade::hosted
