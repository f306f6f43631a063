// How a match is saved. What is written here must stay readable in every later release.

#include <algorithm>
#include <array>

#include "engine/connect/hosted/match.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/timed_word.hpp"

namespace arcade::connect {
namespace {

/// In the order of MatchMove::Kind. A drop is its column's letter.
constexpr std::array<std::string_view, 10> match_words{
    "", "resign", "draw", "timeout", "abort", "claim", "pause", "resume", "cancel", "swap"};

}  // namespace

Fields Match::encode(const Options& options) {
    return overlaid(options.pairing.encode(), encode_shape(options.shape));
}

Result<MatchOptions> Match::decode_options(const Fields& fields) {
    const Result<hosted::Pairing> pairing = hosted::Pairing::decode(std::string(kind), fields);
    if (!pairing) {
        return pairing.error();
    }
    return decode_shape(fields).map([&](Shape shape) { return Options{*pairing, shape}; });
}

std::string Match::encode(const Move& move) {
    return hosted::TimedWord{move.seat, move.time,
                             move.kind == Move::Kind::drop
                                 ? std::string{move.column.letter()}
                                 : std::string(match_words[static_cast<int>(move.kind)])}
        .encode();
}

Result<MatchMove> Match::decode_move(std::string_view word) {
    const Result<hosted::TimedWord> timed = hosted::TimedWord::decode(word);
    if (!timed) {
        return timed.error();
    }
    const std::string& what = timed->word;
    if (what.size() == 1 && what[0] >= 'A' && what[0] <= 'Z') {
        return Move{timed->seat, Move::Kind::drop, Column{what[0] - 'A'}, timed->time};
    }
    const auto* const found = std::ranges::find(match_words, what);
    if (what.empty() || found == match_words.end()) {
        return Error{quote(word) + " is not a move."};
    }
    return Move{timed->seat, static_cast<Move::Kind>(found - match_words.begin()), {}, timed->time};
}

}  // namespace arcade::connect
