#include "engine/connect/study/own_mistakes.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/connect/study/saved_board.hpp"
#include "engine/core/text.hpp"

// A key has the position, the column played, the right columns and what they do:
// "mistake 4/6/7/445 E CF tie".
namespace arcade::connect {
namespace {

constexpr std::string_view mistake_prefix = "mistake ";

struct Aim {
    std::string_view word;
    std::string_view deed;
};
constexpr Aim to_win{"win", "wins"};
constexpr Aim to_tie{"tie", "holds the tie"};
constexpr Aim to_win_soonest{"soonest", "wins soonest"};
constexpr Aim to_last{"longer", "puts off the loss"};
constexpr std::array aims{to_win, to_tie, to_win_soonest, to_last};

std::string mistake_key(const Board& board, const Turn& turn) {
    const auto value = [&](Column column) { return turn.values.of(column).value(); };
    const Forecast best = turn.values.best().value();
    const Forecast played = value(turn.played);
    std::vector<Column> answers = board.open_columns();
    Aim aim = best.outcome == Outcome::win ? to_win : to_tie;
    if (best.outcome == Outcome::loss) {
        aim = to_last;
        std::erase_if(answers, [&](Column column) { return value(column) <= played; });
    } else if (played.outcome == Outcome::win) {
        aim = to_win_soonest;
        std::erase_if(answers, [&](Column column) { return value(column) != best; });
    } else {
        std::erase_if(answers,
                      [&](Column column) { return value(column).outcome != best.outcome; });
    }
    return fmt::format("{}{} {} {} {}", mistake_prefix, encode_board(board), turn.played.letter(),
                       column_letters(answers), aim.word);
}

}  // namespace

std::vector<std::string> mistake_keys(const ReviewedGame& game, const Review& review,
                                      const std::function<bool(const Reason&)>& is_within_reach) {
    std::vector<std::string> keys;
    for (const Turn* turn : instructive_turns(game, review)) {
        const bool shows_no_threat =
            turn->reason.fault == Fault::deep || turn->reason.fault == Fault::key_cell;
        if (turn->values.complete() && !shows_no_threat && is_within_reach(turn->reason) &&
            keys.size() < mistakes_kept_from_a_game) {
            keys.push_back(mistake_key(game.board.after(turn->index), *turn));
        }
    }
    return keys;
}

/// Its fields are keys without the prefix, and with one more word once they are solved.
std::vector<std::string> mistake_keys_of_release_2(Preferences& preferences) {
    std::vector<std::string> keys;
    for (const auto& [slot, field] : preferences.recall("connect4.mistakes")) {
        if (std::ranges::count(field, ' ') == 3) {
            keys.push_back(std::string(mistake_prefix) + field);
        }
    }
    return keys;
}

std::optional<Exercise> mistake_exercise(std::string_view key) {
    const std::vector<std::string_view> words = split(key, " ");
    const std::optional<Board> board = key.starts_with(mistake_prefix) && words.size() == 5
                                           ? decode_board(words[1])
                                           : std::nullopt;
    if (!board || board->over()) {
        return std::nullopt;
    }
    const std::vector<Column> answers = open_columns_named(words[3], *board);
    const auto aim = std::ranges::find(aims, words[4], &Aim::word) - aims.begin();
    if (answers.empty() || aim == std::ssize(aims)) {
        return std::nullopt;
    }
    return Exercise{.board = *board,
                    .task = fmt::format("You went wrong here in a game. Find {} move that {}.",
                                        answers.size() == 1 ? "the" : "a", aims[aim].deed),
                    .answers = answers,
                    .key = std::string(key)};
}

}  // namespace arcade::connect
