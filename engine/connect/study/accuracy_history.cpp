#include "engine/connect/study/accuracy_history.hpp"

#include <algorithm>
#include <string_view>

#include "engine/connect/study/saved_board.hpp"
#include "engine/progress/kept_rating.hpp"

namespace arcade::connect {
namespace {

/// "connect4.accuracy" has the figures of an earlier measure, by which random moves scored 71. They
/// cannot share a chart with these, and are left as they are.
constexpr std::string_view accuracy_preference = "connect4.accuracy-over-chance";

/// Tells one game from another, and is the same with every standard library.
std::int64_t checksum_of(const Board& board, Side side) {
    std::int64_t sum = static_cast<int>(side);
    for (const char character : encode_board(board)) {
        sum = (sum * 131 + character) % 1'000'000'007;
    }
    return sum;
}

}  // namespace

void keep_accuracy(const ReviewedGame& game, const Review& review, Preferences& preferences) {
    if (game.own_sides.size() != 1 || game.given_moves > 0 || game.board.move_count() < 2) {
        return;
    }
    const Side side = game.own_sides.front();
    const std::optional<int> percent = review.accuracy(side).percent();
    const Fields kept = preferences.recall(accuracy_preference);
    std::vector<std::int64_t> games = decode_series(lookup(kept, "games"));
    if (!percent || std::ranges::count(games, checksum_of(game.board, side)) > 0) {
        return;
    }
    std::vector<std::int64_t> history = decode_series(lookup(kept, "history"));
    games.push_back(checksum_of(game.board, side));
    history.push_back(*percent);
    preferences.remember(accuracy_preference,
                         {{"games", encode_series(games)}, {"history", encode_series(history)}});
}

std::vector<std::int64_t> accuracy_history(Preferences& preferences) {
    return decode_series(lookup(preferences.recall(accuracy_preference), "history"));
}

}  // namespace arcade::connect
