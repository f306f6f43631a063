#include "engine/connect/study/own_mistakes.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "engine/connect/study/saved_board.hpp"
#include "engine/core/text.hpp"

// The preference has a ring of numbered fields, and "next" for the number to use next. A field is
// the position, the column played, the right columns and their result: "4/6/7/445 E CF tie". Once
// it is solved " solved" is added.

namespace arcade::connect {
namespace {

constexpr std::string_view mistakes_preference = "connect4.mistakes";

int next_slot(const Fields& fields) {
    const auto found = fields.find("next");
    const int slot = found == fields.end() ? 0 : parse_integer(found->second).value_or(0);
    return std::clamp(slot, 0, most_kept_mistakes - 1);
}

std::vector<const Turn*> mistakes_to_keep(const ReviewedGame& game, const Review& review) {
    std::vector<const Turn*> turns = review.notable_turns();
    std::erase_if(turns, [&](const Turn* turn) {
        return !game.is_own(*turn) || turn->grade != Grade::mistake || !turn->values.complete();
    });
    std::ranges::sort(turns, {}, [](const Turn* turn) {
        return std::pair(is_tactical(turn->reason.fault.value()), turn->index);
    });
    turns.erase(turns.begin(), turns.end() - std::min<std::ptrdiff_t>(std::ssize(turns),
                                                                      mistakes_kept_from_a_game));
    return turns;
}

std::string encode_mistake(const Board& board, const Turn& turn) {
    const Outcome best = turn.values.best().value().outcome;
    std::vector<Column> answers = board.open_columns();
    std::erase_if(answers,
                  [&](Column column) { return turn.values.of(column).value().outcome != best; });
    return fmt::format("{} {} {} {}", encode_board(board), turn.played.letter(),
                       column_letters(answers), best == Outcome::win ? "win" : "tie");
}

/// Nothing for one that is solved.
std::optional<Exercise> decode_mistake(std::string_view field) {
    const std::vector<std::string_view> words = split(field, " ");
    const std::optional<Board> board = words.size() == 4 ? decode_board(words[0]) : std::nullopt;
    if (!board || board->over()) {
        return std::nullopt;
    }
    const std::vector<Column> played = open_columns_named(words[1], *board);
    std::vector<Column> answers = open_columns_named(words[2], *board);
    if (played.empty() || answers.empty()) {
        return std::nullopt;
    }
    return Exercise{*board,
                    fmt::format("In a game of yours, you played {} here. Find {} move that {}.",
                                played.front().letter(), answers.size() == 1 ? "the" : "a",
                                words[3] == "win" ? "wins" : "holds the tie"),
                    std::move(answers)};
}

}  // namespace

void keep_own_mistakes(const ReviewedGame& game, const Review& review, Preferences& preferences) {
    const Fields kept = preferences.recall(mistakes_preference);
    int slot = next_slot(kept);
    Fields added;
    for (const Turn* turn : mistakes_to_keep(game, review)) {
        const std::string field = encode_mistake(game.board.after(turn->index), *turn);
        if (std::ranges::none_of(kept,
                                 [&](const auto& old) { return old.second.starts_with(field); })) {
            added[std::to_string(slot)] = field;
            slot = (slot + 1) % most_kept_mistakes;
            added["next"] = std::to_string(slot);
        }
    }
    if (!added.empty()) {
        preferences.remember(mistakes_preference, added);
    }
}

ExerciseSet own_mistakes(Preferences& preferences) {
    Fields kept = preferences.recall(mistakes_preference);
    ExerciseSet set{.title = "Your mistakes"};
    std::vector<Fields> once_solved;
    for (int age = 1; age <= most_kept_mistakes; ++age) {
        const std::string slot =
            std::to_string((next_slot(kept) - age + most_kept_mistakes) % most_kept_mistakes);
        if (std::optional<Exercise> exercise = decode_mistake(kept[slot])) {
            set.exercises.push_back(*std::move(exercise));
            once_solved.push_back({{slot, kept[slot] + " solved"}});
        }
    }
    set.on_solved = [&preferences, once_solved](int index, bool clean) {
        if (clean) {
            preferences.remember(mistakes_preference, once_solved.at(index));
        }
    };
    return set;
}

}  // namespace arcade::connect
