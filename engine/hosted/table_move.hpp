#pragma once

#include <array>
#include <string>
#include <string_view>

#include "engine/hosted/timed_word.hpp"

namespace arcade::hosted {

/// An entrant starts a contest, and the host pauses any table after a restart.
enum class TableMoveKind { play, sit, leave, timeout, start, pause };

/// In that order. Playing has the game's own word.
inline constexpr std::array<std::string_view, 6> table_words{"",        "sit=",  "leave",
                                                             "timeout", "start", "pause"};

/// A move at a shared table. `Play` is the game's own: a bet, or a decision.
template <class Play>
struct TableMove {
    using Kind = TableMoveKind;

    Seat seat{};
    Kind kind = Kind::play;
    Play play{};
    /// Of whoever sits down. It has no white space.
    std::string name;
    Millis time = 0;

    /// "0@5120:sit=ada", "0@9000:leave", "host@29000:timeout", or the game's own word.
    template <class Encoder>
    [[nodiscard]] std::string encode(Encoder encode_play) const {
        std::string word(table_words.at(static_cast<std::size_t>(kind)));
        if (kind == Kind::play || kind == Kind::sit) {
            word += kind == Kind::sit ? name : encode_play(play);
        }
        return TimedWord{seat, time, std::move(word)}.encode();
    }

    template <class Decoder>
    [[nodiscard]] static Result<TableMove> decode(std::string_view text, Decoder decode_play) {
        const Result<TimedWord> timed = TimedWord::decode(text);
        if (!timed) {
            return timed.error();
        }
        const auto& [mover, moment, word] = *timed;
        if (constexpr std::string_view sits = "sit="; word.starts_with(sits)) {
            return TableMove{mover, Kind::sit, {}, word.substr(sits.size()), moment};
        }
        for (const Kind plain : {Kind::leave, Kind::timeout, Kind::start, Kind::pause}) {
            if (word == table_words.at(static_cast<std::size_t>(plain))) {
                return TableMove{mover, plain, {}, {}, moment};
            }
        }
        return decode_play(word).map([&](Play decoded) {
            return TableMove{timed->seat, Kind::play, std::move(decoded), {}, timed->time};
        });
    }

    bool operator==(const TableMove&) const = default;
};

}  // namespace arcade::hosted
