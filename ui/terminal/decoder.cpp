#include "ui/terminal/decoder.hpp"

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

}  // namespace

std::vector<kit::Input> Decoder::feed(std::string_view bytes, kit::Millis time) {
    // Bytes that were waiting while the program was busy are not late.
    if (bytes.empty() || state_ != State::escape) {
        expire(time);
    }
    for (const char byte : bytes) {
        take(byte);
        previous_ = byte;
        last_byte_ = time;
    }
    return std::exchange(decoded_, {});
}

std::optional<kit::Millis> Decoder::deadline() const {
    return state_ == State::escape ? std::optional(last_byte_ + escape_delay) : std::nullopt;
}

void Decoder::expire(kit::Millis time) {
    if (state_ == State::escape && time >= last_byte_ + escape_delay) {
        decoded_.emplace_back(Key::escape);
        state_ = State::after_escape_key;
    }
    // A paste can stall for longer, but one whose end is lost must not swallow keys for ever.
    const kit::Millis patience = state_ == State::paste ? 5 * sequence_patience : sequence_patience;
    if (time > last_byte_ + patience) {
        state_ = State::ground;
    }
}

void Decoder::take(char byte) {
    switch (state_) {
        case State::ground:
            take_plain(byte);
            break;
        case State::escape:
        case State::after_escape_key:
            take_introducer(byte);
            break;
        case State::sequence:
            take_sequence(byte);
            break;
        case State::string:
            if (byte == '\a' || (byte == '\\' && previous_ == escape_byte)) {
                state_ = State::ground;
            }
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
    orphaned_ = state_ == State::after_escape_key;
    if (byte == '[' || byte == 'O') {
        held_ = byte;
        state_ = State::sequence;
    } else if (orphaned_) {
        take_plain(byte);
    } else if (std::string_view("]P_^X").find(byte) != std::string_view::npos) {
        state_ = State::string;
    } else if (byte == escape_byte) {
        decoded_.emplace_back(Key::escape);
    } else {
        // Alt with a key means nothing here.
        state_ = State::ground;
    }
}

void Decoder::take_sequence(char byte) {
    if (byte < ' ') {
        take_plain(byte);
        return;
    }
    if (held_.size() < longest_sequence) {
        held_ += byte;
    }
    // The Linux console's function keys have one more letter, and an old mouse report has three.
    const bool is_mouse = held_.starts_with("[M");
    if (is_mouse ? held_.size() < 5 : byte < '@' || held_ == "[[") {
        return;
    }
    state_ = held_ == paste_start ? State::paste : State::ground;
    if (held_ == "[0n") {
        decoded_.emplace_back(status_reply_key);
    } else if (const std::optional<Key> key = key_of_sequence(held_); key && !orphaned_) {
        decoded_.emplace_back(*key);
    }
    held_.clear();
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
