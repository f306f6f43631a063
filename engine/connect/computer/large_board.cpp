#include "engine/connect/computer/large_board.hpp"

#include <algorithm>
#include <vector>

#include "engine/connect/network/search.hpp"

namespace arcade::connect {
namespace {

constexpr int search_nodes = 120'000;
/// In the network's values: at most one point in a hundred.
constexpr int greatest_leaning = 10;

/// With more cells empty, the solver seldom finishes in its nodes.
constexpr int cells_for_solver = 42;
constexpr std::uint64_t solver_nodes = 200'000;

class LargeBoardMove {
public:
    LargeBoardMove(const Board& board, Oracle& oracle, Random& random, const std::stop_token& stop)
        : board_(board),
          position_(position_of(board)),
          oracle_(oracle),
          random_(random),
          stop_(stop),
          // A board that small is worth solving from the start.
          nodes_(board.shape().cells() <= cells_for_solver ? oracle.reach(board) : solver_nodes) {}

    std::optional<Choice> choose() {
        const std::vector<Column> open = board_.open_columns();
        const auto is_safe = [this](Column column) { return position_.is_safe(column.index); };
        if (!position_.can_win_at_once() && std::ranges::count_if(open, is_safe) == 1) {
            return Choice{*std::ranges::find_if(open, is_safe), true};
        }
        oracle_.forget();
        const bool is_near_the_end =
            board_.shape().cells() - board_.move_count() <= cells_for_solver;
        const std::optional<Outcome> outcome =
            is_near_the_end ? oracle_.outcome(board_, nodes_, stop_) : std::nullopt;
        if (const std::optional<Choice> best = outcome ? proved_best() : std::nullopt) {
            return best;
        }
        const std::optional<network::Finding> found = search();
        if (!found) {
            return std::nullopt;
        }
        if (found->forced && !outcome) {
            return proved_best().value_or(Choice{{found->columns.front()}});
        }
        return Choice{outcome > Outcome::loss ? first_that_keeps(*outcome, found->columns)
                                              : Column{found->columns.front()}};
    }

private:
    std::optional<Choice> proved_best() {
        const std::optional<Column> best = oracle_.testing_move(board_, nodes_, random_, stop_);
        return best ? std::optional(Choice{*best, true}) : std::nullopt;
    }

    std::optional<network::Finding> search() {
        network::Leanings leanings{};
        std::ranges::generate(leanings, [this] { return random_.below(greatest_leaning + 1); });
        return network::Search(network::Evaluator(position_.size()), search_nodes)
            .run(position_, search_nodes, stop_, leanings);
    }

    /// The solver's table still holds the proof of one such move, so that one is always found.
    Column first_that_keeps(Outcome outcome, const std::vector<int>& columns) {
        const Outcome left = outcome == Outcome::win ? Outcome::loss : Outcome::draw;
        const auto keeps = std::ranges::find_if(columns, [&](int column) {
            Board next = board_;
            return next.drop(Column{column}) &&
                   (next.over() || oracle_.outcome(next, nodes_ / 2, stop_) == left);
        });
        return {keeps == columns.end() ? columns.front() : *keeps};
    }

    const Board& board_;
    solver::Position position_;
    Oracle& oracle_;
    Random& random_;
    const std::stop_token& stop_;
    std::uint64_t nodes_;
};

}  // namespace

std::optional<Choice> large_board_move(const Board& board, Oracle& oracle, Random& random,
                                       const std::stop_token& stop) {
    std::optional<Choice> choice;
    oracle.in_one_turn([&] { choice = LargeBoardMove(board, oracle, random, stop).choose(); },
                       stop);
    return stop.stop_requested() ? std::nullopt : choice;
}

}  // namespace arcade::connect
