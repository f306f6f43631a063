#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/connect/solver/solver.hpp"

namespace arcade::connect::solver {

/// Works out the opening book: every position of up to 8 moves, those of up to 10 that take long
/// to search, then the deeper ones that games are most likely to ask about, while there is room.
class BookGenerator {
public:
    struct Checkpoint {
        int moves_played;
        std::size_t done;
        std::size_t total;
        std::string book;  ///< A valid book of all that is finished.
    };

    /// Carries on from `start`. The threads share one table, which is kept between positions.
    BookGenerator(const Book& start, int threads, std::size_t table_bytes,
                  std::function<void(const Checkpoint&)> on_checkpoint);

    void cover_opening();
    /// Adds the children of each position that comes up at least once in so many games.
    void cover_likely_play(int games);

private:
    using Positions = std::vector<Position>;

    void solve_all(const Positions& positions);
    void solve_batch(std::span<const Position> batch);
    void record(const Position& position, int score);
    [[nodiscard]] int score_of(const Position& position) const;
    [[nodiscard]] int best_of_children(const Position& position) const;
    [[nodiscard]] std::vector<int> best_columns(const Position& position) const;
    [[nodiscard]] bool is_full() const;
    [[nodiscard]] std::string bytes() const;

    int threads_;
    Solver solver_;
    std::function<void(const Checkpoint&)> on_checkpoint_;
    std::unordered_map<std::uint64_t, int> scores_;  ///< By code, whether kept or not.
    std::vector<Book::Entry> kept_;
};

}  // namespace arcade::connect::solver
