#include "ui/terminal/decoder.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "engine/core/text.hpp"

namespace arcade::terminal {
namespace {

using kit::Key;

constexpr char escape_byte = '\x1b';
constexpr std::size_t longest_sequence = 32;
constexpr std::size_t longest_paste = 4096;
constexpr std::string_view paste_start = "[200~";
constexpr std::string_view paste_end = "\x1b[201~";

std::optional<Key> key_of_sequence(std::string_view sequence) {
    constexpr std::array<std::pair<std::string_view, Key>, 13> known{{
        {"A", Key::up},
        {"B", Key::down},
        {"C", Key::right},
        {"D", Key::left},
        {"H", Key::home},
        {"1~", Key::home},
        {"7~", Key::home},
        {"F", Key::end},
        {"4~", Key::end},
        {"8~", Key::end},
        {"5~", Key::page_up},
        {"6~", Key::page_down},
        {"3~", Key::backspace},
    }};
    if (sequence == "OM") {
        return Key::enter;
    }
    for (const auto& [ending, key] : known) {
        if (sequence.substr(1) == ending) {
            return key;
        }
    }
    return std::nullopt;
}

/// "[2;3R", with the cursor in the third column, if one glyph has moved it two.
std::optional<Key> key_of_reply(std::string_view sequence) {
    if (sequence == "[0n") {
        return status_reply_key;
    }
    if (!sequence.starts_with('[') || !sequence.ends_with('R') ||
        sequence.find(';') == std::string_view::npos) {
        return std::nullopt;
    }
    // A terminal that does not know UTF-8 shows the three bytes.
    return sequence.ends_with(";3R") || sequence.ends_with(";4R") ? wide_glyph_key
                                                                  : narrow_glyph_key;
}

bool sequence_is_complete(std::string_view sequence) {
    // An old mouse report has three more bytes, and the Linux console's function keys one.
    if (sequence.starts_with("[M")) {
        return sequence.size() == 5;
    }
    // rxvt ends its shifted keys with a byte that elsewhere is never the last.
    const bool is_rxvt = sequence.find_first_not_of("0123456789", 1) == sequence.size() - 1 &&
                         sequence.ends_with('$');
    return is_rxvt || (sequence.back() >= '@' && sequence != "[[");
}

}  // namespace

std::vector<kit::Input> Decoder::feed(std::string_view bytes, kit::Millis time) {
    // Bytes that were waiting while the program was busy are not late.
    if (bytes.empty() || !deadline()) {
        expire(time);
    }
    if (!bytes.empty() && time >= last_byte_ + escape_delay) {
        resume_after_alt_key(bytes.front());
    }
    for (const char byte : bytes) {
        take(byte);
        previous_ = byte;
        last_byte_ = time;
    }
    return std::exchange(decoded_, {});
}

std::optional<kit::Millis> Decoder::deadline() const {
    const bool waiting = state_ == State::escape || state_ == State::second_escape || doubtful_;
    return waiting ? std::optional(last_byte_ + escape_delay) : std::nullopt;
}

void Decoder::expire(kit::Millis time) {
    while (deadline() && time >= *deadline()) {
        if (doubtful_) {
            replay();
        } else {
            decoded_.insert(decoded_.end(), state_ == State::escape ? 1 : 2, Key::escape);
            state_ = State::after_escape_key;
        }
    }
    // A paste can stall for longer, but one whose end is lost must not swallow keys for ever.
    const kit::Millis patience = state_ == State::paste ? 5 * sequence_patience : sequence_patience;
    if (time > last_byte_ + patience) {
        state_ = State::ground;
    }
}

/// After `ESC [` or `ESC O` and a pause comes either the rest of a delayed key, or a new key.
void Decoder::resume_after_alt_key(char next) {
    if (state_ != State::sequence || held_.size() > 1 || (orphaned_ && !doubled_)) {
        return;
    }
    doubtful_ = held_ == "[" && is_digit(next);
    if (!doubtful_ && !key_of_sequence(held_ + next)) {
        state_ = State::ground;
    }
}

void Decoder::replay() {
    doubtful_ = false;
    state_ = State::ground;
    previous_ = 0;
    for (const char byte : std::exchange(held_, {}).substr(1)) {
        take(byte);
        previous_ = byte;
    }
}

void Decoder::take(char byte) {
    switch (state_) {
        case State::ground:
            take_plain(byte);
            break;
        case State::escape:
        case State::second_escape:
        case State::after_escape_key:
            take_introducer(byte);
            break;
        case State::sequence:
            take_sequence(byte);
            break;
        case State::string:
            take_string(byte);
            break;
        case State::character:
            take_character(byte);
            break;
        case State::paste:
            take_pasted(byte);
            break;
    }
}

void Decoder::take_plain(char byte) {
    state_ = State::ground;
    const auto code = static_cast<unsigned char>(byte);
    if (byte == escape_byte) {
        state_ = State::escape;
    } else if (byte == suspend_byte_) {
        decoded_.emplace_back(suspend_key);
    } else if (code >= 0xc0) {
        held_ = byte;
        state_ = State::character;
    } else if (byte == '\r' || (byte == '\n' && previous_ != '\r')) {
        decoded_.emplace_back(Key::enter);
    } else if (byte == '\t') {
        decoded_.emplace_back(Key::tab);
    } else if (byte == '\b' || code == 0x7f) {
        decoded_.emplace_back(Key::backspace);
    } else if ((code >= 0x20 && code < 0x7f) || kit::key(code) == redraw_key) {
        decoded_.emplace_back(kit::key(code));
    }
}

void Decoder::take_introducer(char byte) {
    doubled_ = state_ == State::second_escape;
    orphaned_ = state_ != State::escape;
    held_ = byte;
    if (byte == '[' || byte == 'O') {
        state_ = State::sequence;
        return;
    }
    if (state_ == State::after_escape_key) {
        take_plain(byte);
        return;
    }
    if (doubled_) {
        decoded_.emplace_back(Key::escape);
    }
    doubtful_ = std::string_view("]P_^X").find(byte) != std::string_view::npos;
    // Alt with any other key means nothing here.
    state_ = doubtful_ ? State::string : State::ground;
    if (byte == escape_byte) {
        state_ = State::second_escape;
    }
}

void Decoder::take_sequence(char byte) {
    held_.resize(std::min(held_.size(), longest_sequence));
    held_ += byte;
    // No key that we know has a letter after a number, but for the terminal's replies.
    if (doubtful_ && !is_digit(byte) &&
        std::string_view(";~n$").find(byte) == std::string_view::npos) {
        replay();
        return;
    }
    doubtful_ = doubtful_ && is_digit(byte);
    if (byte < ' ') {
        take_plain(byte);
    } else if (sequence_is_complete(held_)) {
        finish_sequence();
    }
}

void Decoder::finish_sequence() {
    const std::string sequence = std::exchange(held_, {});
    const std::optional<Key> reply = key_of_reply(sequence);
    state_ = sequence == paste_start ? State::paste : State::ground;
    if (doubled_ && (reply || state_ == State::paste)) {
        decoded_.emplace_back(Key::escape);
    }
    if (const std::optional<Key> key = reply || orphaned_ ? reply : key_of_sequence(sequence)) {
        decoded_.emplace_back(*key);
    }
}

void Decoder::take_string(char byte) {
    if (byte == '\a' || (byte == '\\' && previous_ == escape_byte)) {
        doubtful_ = false;
        state_ = State::ground;
    } else if (doubtful_) {
        held_ += byte;
        // Every string that a terminal sends has one of these near its start.
        doubtful_ = std::string_view(";|$+=").find(byte) == std::string_view::npos;
        if (doubtful_ && (held_.size() == longest_sequence || byte == '[')) {
            replay();
        }
    }
}

void Decoder::take_character(char byte) {
    if (std::countl_one(static_cast<unsigned char>(byte)) != 1) {
        take_plain(byte);
        return;
    }
    held_ += byte;
    if (std::ssize(held_) == std::countl_one(static_cast<unsigned char>(held_.front()))) {
        if (const char32_t character = decode_utf8(held_).front(); is_printable(character)) {
            decoded_.emplace_back(kit::key(character));
        }
        state_ = State::ground;
    }
}

void Decoder::take_pasted(char byte) {
    if (held_.size() == longest_paste + paste_end.size()) {
        held_.erase(longest_paste, 1);
    }
    held_ += byte;
    if (held_.ends_with(paste_end)) {
        decoded_.emplace_back(kit::Paste{held_.substr(0, held_.size() - paste_end.size())});
        state_ = State::ground;
    }
}

}  // namespace arcade::terminal
