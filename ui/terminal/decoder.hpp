#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/key.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::terminal {

/// Ctrl+L. It is for the loop, and never reaches a screen.
inline constexpr kit::Key redraw_key = kit::key(0x0c);

/// The terminal's answer to Display::request_status, which is for the loop too.
inline constexpr kit::Key status_reply_key = kit::key(0x06);

/// Turns a terminal's bytes into keys and pastes. ncurses is not asked to, because it hands over
/// the pieces of a sequence that is unknown or late as typed letters, which would make moves.
class Decoder {
public:
    /// An Esc that nothing has followed for this long is the Esc key.
    static constexpr kit::Millis escape_delay = 40;
    /// How late the rest of a sequence can come and still be known for one.
    static constexpr kit::Millis sequence_patience = 1000;

    /// Call it with no bytes once the deadline has passed.
    std::vector<kit::Input> feed(std::string_view bytes, kit::Millis time);

    /// When a waiting Esc becomes a key.
    [[nodiscard]] std::optional<kit::Millis> deadline() const;

private:
    enum class State { ground, escape, after_escape_key, sequence, string, character, paste };

    void expire(kit::Millis time);
    void take(char byte);
    void take_plain(char byte);
    void take_introducer(char byte);
    void take_sequence(char byte);
    void take_character(char byte);
    void take_pasted(char byte);

    State state_ = State::ground;
    kit::Millis last_byte_ = 0;
    std::string held_;
    /// The sequence's Esc has already acted as a key, so the rest is thrown away.
    bool orphaned_ = false;
    char previous_ = 0;
    std::vector<kit::Input> decoded_;
};

}  // namespace arcade::terminal
