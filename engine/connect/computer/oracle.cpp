#include "engine/connect/computer/oracle.hpp"

#include "engine/connect/computer/best_moves.hpp"

namespace arcade::connect {
namespace {

/// It is emptied for each move, which must take a small part of a quick reply.
constexpr std::size_t table_bytes = std::size_t{16} << 20;

/// The book answers the standard board up to here, and search can always finish the rest.
constexpr int book_moves = 8;
/// Every board within both limits is solved from its first move in a fraction of a second.
constexpr int small_board_cells = 30;
constexpr int small_board_columns = 8;

/// Far more than any position of the boards that are played perfectly has been seen to need.
constexpr std::uint64_t nodes_to_finish = 1'000'000'000;
/// Leaves time for the ordinary search, should the solver fail.
constexpr std::uint64_t nodes_to_try = 1'500'000;

bool suits_solver(Shape shape) {
    return shape.connect == 4 && solver::fits({shape.rows, shape.columns});
}

std::optional<Forecast> forecast_of(const solver::Position& position, std::optional<int> score) {
    if (!score) {
        return std::nullopt;
    }
    const int moves = winners_moves(position, *score);
    if (*score == 0) {
        return Forecast{};
    }
    return *score > 0 ? Forecast::win_in(moves) : Forecast::loss_in(moves);
}

solver::Book book_from(std::string_view bytes) {
    const Result<solver::Book> book = solver::Book::from(bytes);
    return book ? *book : solver::Book{};
}

solver::Solver solver_with(const solver::Book& book) {
    return solver::Solver({.table_bytes = table_bytes, .book = book});
}

}  // namespace

solver::Position position_of(const Board& board) {
    solver::Position position =
        *solver::Position::from({board.shape().rows, board.shape().columns});
    for (const Column column : board.moves()) {
        position.play(column.index);
    }
    return position;
}

bool can_play_perfectly(Shape shape) {
    const bool small = shape.cells() <= small_board_cells && shape.columns <= small_board_columns;
    return suits_solver(shape) && (small || shape == Shape{});
}

Oracle::Oracle(std::string_view book_bytes, SearchQueue queue)
    : book_(book_from(book_bytes)), queue_(std::move(queue)), solver_(solver_with(book_)) {}

void Oracle::in_one_turn(const std::function<void()>& questions, const std::stop_token& stop) {
    if (!queue_ || has_turn_) {
        questions();
        return;
    }
    queue_(
        [&] {
            has_turn_ = true;
            questions();
            has_turn_ = false;
            solver_ = solver_with(book_);
            nodes_when_cleared_ = 0;
        },
        stop);
}

/// What the search makes of the board's position, if the solver takes it.
template <class Search>
auto Oracle::answer(const Board& board, const std::stop_token& stop, Search search) {
    std::invoke_result_t<Search, const solver::Position&> found;
    if (reach(board) > 0) {
        in_one_turn([&] { found = search(position_of(board)); }, stop);
    }
    return found;
}

std::uint64_t Oracle::reach(const Board& board) const {
    if (!suits_solver(board.shape())) {
        return 0;
    }
    const bool lacks_book = board.shape() == Shape{} && board.move_count() < book_moves &&
                            !book_.score(position_of(board));
    return can_play_perfectly(board.shape()) && !lacks_book ? nodes_to_finish : nodes_to_try;
}

std::optional<Forecast> Oracle::forecast(const Board& board, const std::stop_token& stop) {
    return answer(board, stop, [&](const solver::Position& position) {
        return forecast_of(position, solver_.solve(position, {stop, reach(board)}));
    });
}

std::optional<Forecast> Oracle::forecast(const Board& board, Column column, std::uint64_t nodes,
                                         const std::stop_token& stop) {
    return answer(board, stop, [&](const solver::Position& position) {
        return forecast_of(position, solver_.solve_move(position, column.index, {stop, nodes}));
    });
}

std::optional<Column> Oracle::best_move(const Board& board, const std::stop_token& stop) {
    return answer(board, stop, [&](const solver::Position& position) {
        return BestMoves(solver_, position, stop).find_one(reach(board));
    });
}

std::optional<Outcome> Oracle::outcome(const Board& board, std::uint64_t nodes,
                                       const std::stop_token& stop) {
    return answer(board, stop, [&](const solver::Position& position) -> std::optional<Outcome> {
        const std::optional<int> sign = solver_.outcome(position, {stop, nodes});
        return sign ? std::optional(static_cast<Outcome>(*sign + 1)) : std::nullopt;
    });
}

void Oracle::forget() {
    if (solver_.nodes() != nodes_when_cleared_) {
        solver_.clear();
        nodes_when_cleared_ = solver_.nodes();
    }
}

std::optional<Column> Oracle::testing_move(const Board& board, std::uint64_t nodes, Random& random,
                                           const std::stop_token& stop) {
    return answer(board, stop, [&](const solver::Position& position) -> std::optional<Column> {
        BestMoves best(solver_, position, stop);
        if (!best.find_one(nodes)) {
            return std::nullopt;
        }
        const std::vector<Column> equals = best.most_testing();
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        return random.pick(equals);
    });
}

}  // namespace arcade::connect
