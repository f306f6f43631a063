#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

#include "engine/connect/solver/book.hpp"
#include "engine/connect/solver/position.hpp"
#include "engine/connect/solver/score.hpp"

namespace arcade::connect::solver {

class TableMemory;
struct Experience;

/// 2 MB, or 16 MB for a board of more than 110 bits.
[[nodiscard]] std::size_t smallest_table_bytes(Size size);

struct Options {
    /// The most that the table grows to. It is rounded down to a power of two, and is at least
    /// smallest_table_bytes().
    std::size_t table_bytes = std::size_t{64} << 20;
    int threads = 1;
    Book book;
    /// Leaves out instructions that some processors lack. Scores and node counts are the same.
    bool portable = false;
};

/// How far one call has come. The score lies between `lowest` and `highest`, inclusive.
struct Progress {
    std::uint64_t nodes;
    int lowest;
    int highest;
};

/// What may end one call early, and who watches it.
struct Limits {
    std::stop_token stop;
    /// The most nodes to search: exact on one thread, and within a few thousand on several.
    std::optional<std::uint64_t> nodes;
    /// Called on the caller's thread, about every million nodes.
    std::function<void(const Progress&)> on_progress;
    /// Asked as often as the stop token is, from every thread that searches.
    std::function<bool()> is_out_of_time;
};

/// Exact scores, as score.hpp defines them. What one call learns speeds up the next, even when it
/// is cut short. On one thread, the same calls after clear() give the same results and node counts.
/// One caller at a time.
class Solver {
public:
    /// Cheap: the table is allocated by the first search that needs it.
    explicit Solver(Options options = {}) : options_(options) {}

    /// The score, or nothing if a limit ends the search.
    [[nodiscard]] std::optional<int> solve(const Position& position, const Limits& limits = {});

    /// The score, for the side to move, of playing a column that has room.
    [[nodiscard]] std::optional<int> solve_move(const Position& position, int column,
                                                const Limits& limits = {});

    /// Only who wins: 1 for the side to move, 0 for nobody and -1 for the opponent.
    [[nodiscard]] std::optional<int> outcome(const Position& position, const Limits& limits = {});

    /// Whether the score is at least `score`. Cheaper than solve(), and far cheaper when the answer
    /// is not close.
    [[nodiscard]] std::optional<bool> is_at_least(const Position& position, int score,
                                                  const Limits& limits = {});

    /// Positions searched by all calls so far.
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

    void set_threads(int threads) { options_.threads = threads; }

    /// Forgets all that was learnt.
    void clear();

    /// What the table has grown to; 0 until a search has needed one.
    [[nodiscard]] std::size_t table_bytes() const;

    /// A solver for another thread that shares this one's table. While both live, neither may be
    /// cleared or given a board of another size than this.
    [[nodiscard]] Solver sibling(Size size = {});

private:
    class ScoreSearch;

    [[nodiscard]] std::size_t most_table_bytes(Size size) const;
    TableMemory& table_for(Size size);
    void replace_table(Size size, std::size_t bytes);
    /// Grows the table if it is full, and says how many more nodes it has room for.
    std::uint64_t make_room();

    Options options_;
    std::shared_ptr<TableMemory> table_;
    std::shared_ptr<Experience> experience_;
    std::uint64_t nodes_ = 0;
    std::uint64_t cleared_at_ = 0;  ///< In nodes.
};

}  // namespace arcade::connect::solver
