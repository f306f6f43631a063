#include "engine/connect/computer/best_moves.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <utility>

namespace arcade::connect {
namespace {

constexpr std::uint64_t first_turn_nodes = 256;
constexpr std::uint64_t nodes_for_equal_moves = 60'000;
constexpr std::uint64_t nodes_for_replies = 120'000;

std::vector<Column> open_from_centre(const solver::Position& position) {
    const int columns = position.size().columns;
    std::vector<Column> open;
    for (int index = 0; index < columns; ++index) {
        if (position.can_play(index)) {
            open.push_back(Column{index});
        }
    }
    std::ranges::sort(open, {}, [columns](Column column) {
        return std::pair(std::abs(2 * column.index + 1 - columns), column.index);
    });
    return open;
}

/// Whether the opponent would win there, given the move.
bool blocks(const solver::Position& position, Column column) {
    const std::vector<Column> open = open_from_centre(position);
    return std::ranges::any_of(open, [&](Column elsewhere) {
        return elsewhere != column && position.after(elsewhere.index).wins_at_once(column.index);
    });
}

}  // namespace

std::optional<Column> BestMoves::find_one(std::uint64_t nodes) {
    const std::vector<Column> open = open_from_centre(position_);
    std::ranges::copy_if(open, std::back_inserter(winning_at_once_),
                         [this](Column column) { return position_.wins_at_once(column.index); });
    if (!winning_at_once_.empty()) {
        return winning_at_once_.front();
    }

    const std::uint64_t nodes_before = solver_.nodes();
    const std::optional<int> score = solver_.solve(position_, {stop_, nodes});
    if (!score) {
        return std::nullopt;
    }
    score_ = *score;
    // When every move loses at once, a block is still the natural one.
    const bool threatened =
        std::ranges::any_of(open, [this](Column column) { return blocks(position_, column); });
    for (const Column column : open) {
        if (!threatened || blocks(position_, column)) {
            concessions_.push_back({column, position_.after(column.index), 1 - score_});
        }
    }
    ask_in_turn(concessions_, nodes - std::min(nodes, solver_.nodes() - nodes_before),
                [this] { return !proven().empty(); });
    const std::vector<Column> best = proven();
    return best.empty() ? std::nullopt : std::optional(best.front());
}

std::vector<Column> BestMoves::most_testing() {
    if (!winning_at_once_.empty()) {
        return winning_at_once_;
    }
    const auto only_one_is_left = [this] {
        return std::ranges::count_if(concessions_,
                                     [](const Question& move) { return move.answer != true; }) == 1;
    };
    ask_in_turn(concessions_, nodes_for_equal_moves, only_one_is_left);
    const std::vector<Column> best = proven();
    return score_ > 0 || best.size() == 1 ? best : with_fewest_good_replies(best);
}

/// Nobody knows beforehand which questions are easy, so each gets a turn, and the turns grow. The
/// solver's table keeps the work of a turn that is cut short.
void BestMoves::ask_in_turn(std::vector<Question>& questions, std::uint64_t nodes,
                            const std::function<bool()>& enough) {
    const std::uint64_t limit = solver_.nodes() + nodes;
    const auto is_open = [](const Question& question) { return !question.answer; };
    for (std::uint64_t turn = first_turn_nodes; std::ranges::any_of(questions, is_open);
         turn *= 2) {
        for (Question& question : questions) {
            if (enough() || solver_.nodes() >= limit || stop_.stop_requested()) {
                return;
            }
            if (is_open(question)) {
                question.answer =
                    solver_.is_at_least(question.position, question.score,
                                        {stop_, std::min(turn, limit - solver_.nodes())});
            }
        }
    }
}

std::vector<Column> BestMoves::proven() const {
    std::vector<Column> best;
    std::vector<Column> undecided;
    for (const Question& concedes : concessions_) {
        if (concedes.answer != true) {
            (concedes.answer.has_value() ? best : undecided).push_back(concedes.move);
        }
    }
    // Some move keeps the score, so the last one standing needs no proof.
    return best.empty() && undecided.size() == 1 ? undecided : best;
}

std::vector<Column> BestMoves::with_fewest_good_replies(const std::vector<Column>& moves) {
    const int better_result = score_ < 0 ? 0 : 1;
    std::array<int, most_columns> good_replies{};
    std::vector<Question> slips;
    for (const Column move : moves) {
        const solver::Position next = position_.after(move.index);
        for (const Column reply : open_from_centre(next)) {
            ++good_replies[move.index];
            if (!next.wins_at_once(reply.index)) {
                slips.push_back({move, next.after(reply.index), better_result});
            }
        }
    }
    ask_in_turn(slips, nodes_for_replies, [] { return false; });
    for (const Question& slip : slips) {
        good_replies[slip.move.index] -= slip.answer == true ? 1 : 0;
    }

    int fewest = most_columns;
    for (const Column move : moves) {
        fewest = std::min(fewest, good_replies[move.index]);
    }
    std::vector<Column> hardest = moves;
    std::erase_if(hardest, [&](Column move) { return good_replies[move.index] > fewest; });
    return hardest;
}

}  // namespace arcade::connect
