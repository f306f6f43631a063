#include "app/commands/solution.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

namespace arcade::app {
namespace {

using connect::solver::Position;

class SolutionSearch {
public:
    using Clock = std::chrono::steady_clock;

    SolutionSearch(connect::solver::Solver& solver, const Wanted& wanted, StatusLine* status)
        : solver_(solver), wanted_(wanted), status_(status) {}

    /// Of the position, or else of playing a column in it. It may take one of `shares` equal parts
    /// of the time that is left.
    std::optional<int> score(const Position& position, std::optional<int> column, int shares) {
        if (column && position.wins_at_once(*column)) {
            return wanted_.is_weak ? 1 : score_of_win_in(position, 1);
        }
        const Position asked = column ? position.after(*column) : position;
        const connect::solver::Limits limits = limits_for(column, shares);
        const std::optional<int> found =
            wanted_.is_weak ? solver_.outcome(asked, limits) : solver_.solve(asked, limits);
        return found && column ? -*found : found;
    }

    /// A hard column must not use up the time of the easy ones. So each has its share, and then
    /// those that are left share what the others did not need.
    Solution score_columns(const Position& position) {
        Solution solution{.columns = std::vector<std::optional<int>>(position.size().columns)};
        std::vector<int> open;
        for (int column = 0; column < position.size().columns; ++column) {
            if (position.can_play(column)) {
                open.push_back(column);
            }
        }
        for (int round = 0; round < 2; ++round) {
            auto shares = static_cast<int>(open.size());
            for (const int column : open) {
                solution.columns[column] = score(position, column, shares--);
            }
            std::erase_if(open, [&](int column) { return solution.columns[column].has_value(); });
        }
        const std::optional<int> best = std::ranges::max(solution.columns);
        if (open.empty() || best == (wanted_.is_weak ? 1 : score_of_win_in(position, 1))) {
            solution.score = best;
        }
        return solution;
    }

    [[nodiscard]] Clock::duration elapsed() const { return Clock::now() - start_; }

private:
    [[nodiscard]] connect::solver::Limits limits_for(std::optional<int> column, int shares) const {
        connect::solver::Limits limits;
        if (wanted_.seconds) {
            const auto left = std::chrono::duration<double>(*wanted_.seconds) - elapsed();
            limits.is_out_of_time = [end = Clock::now() + left / shares] {
                return Clock::now() >= end;
            };
        }
        if (status_ != nullptr && status_->visible()) {
            limits.on_progress = [this, column](const connect::solver::Progress& progress) {
                status_->show(fmt::format("{}: between {} and {}, after {} million positions",
                                          column ? fmt::format("Column {}", *column + 1) : "Score",
                                          column ? -progress.highest : progress.lowest,
                                          column ? -progress.lowest : progress.highest,
                                          progress.nodes / 1'000'000));
            };
        }
        return limits;
    }

    connect::solver::Solver& solver_;
    const Wanted& wanted_;
    StatusLine* status_;
    Clock::time_point start_ = Clock::now();
};

}  // namespace

Solution find_solution(connect::solver::Solver& solver, const Position& position,
                       const Wanted& wanted, StatusLine* status) {
    const std::uint64_t nodes_before = solver.nodes();
    SolutionSearch search(solver, wanted, status);
    Solution solution = wanted.every_column ? search.score_columns(position)
                                            : Solution{search.score(position, std::nullopt, 1)};
    solution.nodes = solver.nodes() - nodes_before;
    solution.time = std::chrono::round<std::chrono::microseconds>(search.elapsed());
    return solution;
}

}  // namespace arcade::app
