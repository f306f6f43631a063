#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/key.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::terminal {

// These are for the loop, and never reach a screen.
inline constexpr kit::Key status_reply_key = kit::key(1);
inline constexpr kit::Key narrow_glyph_key = kit::key(2);
inline constexpr kit::Key wide_glyph_key = kit::key(3);
inline constexpr kit::Key redraw_key = kit::key(0x0c);
inline constexpr kit::Key suspend_key = kit::key(0x1a);

[[nodiscard]] inline bool is_for_loop(const kit::Input& input) {
    return std::holds_alternative<kit::Key>(input) && std::get<kit::Key>(input) < kit::Key::space;
}

/// Turns a terminal's bytes into keys and pastes. ncurses is not asked to, because it hands over
/// the pieces of a sequence that is unknown or late as typed letters, which would make moves.
class Decoder {
public:
    /// An Esc that nothing has followed for this long is the Esc key.
    static constexpr kit::Millis escape_delay = 40;
    /// How late the rest of a sequence can come and still be known for one.
    static constexpr kit::Millis sequence_patience = 1000;

    explicit Decoder(std::optional<char> suspend_byte = std::nullopt)
        : suspend_byte_(suspend_byte) {}

    /// Call it with no bytes once the deadline has passed.
    std::vector<kit::Input> feed(std::string_view bytes, kit::Millis time);

    /// When what is waiting turns out to be keys.
    [[nodiscard]] std::optional<kit::Millis> deadline() const;

private:
    enum class State {
        ground,
        escape,
        second_escape,
        after_escape_key,
        sequence,
        string,
        character,
        paste
    };

    void expire(kit::Millis time);
    void resume_after_alt_key(char next);
    void replay();
    void take(char byte);
    void take_plain(char byte);
    void take_introducer(char byte);
    void take_sequence(char byte);
    void finish_sequence();
    void take_string(char byte);
    void take_character(char byte);
    void take_pasted(char byte);

    std::optional<char> suspend_byte_;
    State state_ = State::ground;
    kit::Millis last_byte_ = 0;
    std::string held_;
    /// The sequence's Esc has already acted as a key, or Alt was held, so it is thrown away.
    bool orphaned_ = false;
    /// Two Escs began it. The first is Alt before a key's sequence, and a key before any other.
    bool doubled_ = false;
    /// Alt with [, ], P and a few more sends what also starts a sequence. Unless one takes shape,
    /// what is held after that first byte is keys.
    bool doubtful_ = false;
    char previous_ = 0;
    std::vector<kit::Input> decoded_;
};

}  // namespace arcade::terminal
