#include "engine/connect/solver/solver.hpp"

#include <algorithm>
#include <limits>
#include <thread>
#include <vector>

#include "engine/connect/solver/endgame.hpp"
#include "engine/connect/solver/probe.hpp"
#include "engine/connect/solver/table_memory.hpp"

namespace arcade::connect::solver {
namespace {

/// Well under a millisecond of search.
constexpr std::uint64_t nodes_between_checks = 2048;
constexpr std::uint64_t nodes_between_reports = 1 << 20;
/// A search this short is over before more threads could help.
constexpr std::uint64_t nodes_before_helpers = 8192;
constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// What can be said of a score without searching.
Bounds evident_bounds(const Position& position, const Book& book) {
    std::optional<int> score;
    if (position.can_win_at_once()) {
        score = score_of_win_in(position, 1);
    } else if (!position.has_safe_move()) {
        score = score_of_loss_in(position, 1);
    } else {
        score = book.score(position);
    }
    return {score.value_or(score_of_loss_in(position, 2)),
            score.value_or(score_of_win_in(position, 2))};
}

/// A target far from zero asks about a quick win, which a shallow search settles. So the bounds
/// close in from the outside, and a quick win is found without ever searching to the end.
int next_target(Bounds bounds) {
    // Once a win is proved, most of its proof serves for the next quicker one.
    const auto next_win = [](int best, int worst) {
        return worst > 0 ? worst + 1 : (best + 1) / 2;
    };
    return bounds.highest >= -bounds.lowest ? next_win(bounds.highest, bounds.lowest)
                                            : 1 - next_win(-bounds.lowest, -bounds.highest);
}

}  // namespace

/// One call's work: bounds on a score, narrowed by one probe after another.
class Solver::ScoreSearch {
public:
    ScoreSearch(Solver& solver, const Position& position, const Limits& limits)
        : solver_(solver),
          position_(position),
          limits_(limits),
          bounds_(evident_bounds(position, solver.options_.book)) {}

    [[nodiscard]] Bounds bounds() const { return bounds_; }

    std::optional<int> try_endgame() {
        if (bounds_.lowest == bounds_.highest || limits_.stop.stop_requested()) {
            return std::nullopt;
        }
        // It leaves nothing in the table, so it may not take the whole of a small budget.
        const EndgameResult result =
            solve_endgame(position_, limits_.nodes.value_or(unlimited) / 2);
        spent_ += result.nodes;
        solver_.nodes_ += result.nodes;
        return result.score;
    }

    /// Moves one bound to or past the target. False if a limit ended the search first.
    bool narrow(int target) {
        TableMemory& table = solver_.table_for(position_.size());
        std::optional<int> bound;
        do {
            bound = search(table, target, solver_.make_room());
        } while (!bound && nodes_allowed() > 0);
        if (bound) {
            (*bound >= target ? bounds_.lowest : bounds_.highest) = *bound;
        }
        return bound.has_value();
    }

private:
    std::optional<int> search(TableMemory& table, int target, std::uint64_t most_nodes) {
        const bool has_helpers = solver_.options_.threads > 1;
        const std::uint64_t before = spent_;
        std::optional<int> bound = probe(table, *solver_.experience_, target, nullptr,
                                         has_helpers ? nodes_before_helpers : most_nodes);
        if (!bound && has_helpers) {
            bound = probe_together(table, target, most_nodes);
        }
        solver_.nodes_ += spent_ - before;
        return bound;
    }

    /// Every thread searches the same question, and the first answer ends the rest.
    std::optional<int> probe_together(TableMemory& table, int target, std::uint64_t most_nodes) {
        const auto claims = std::make_unique<Claims>();
        std::optional<int> answer;
        const auto work = [&](Experience& experience) {
            const std::optional<int> bound =
                probe(table, experience, target, claims.get(), most_nodes);
            if (bound && !answered_.exchange(true)) {
                answer = bound;
            }
        };
        {
            std::vector<std::jthread> helpers;
            for (int thread = 1; thread < solver_.options_.threads; ++thread) {
                helpers.emplace_back(
                    [&work, copy = *solver_.experience_]() mutable { work(copy); });
            }
            work(*solver_.experience_);
        }
        answered_ = false;
        return answer;
    }

    std::optional<int> probe(TableMemory& table, Experience& experience, int target, Claims* claims,
                             std::uint64_t most_nodes) {
        std::uint64_t counted = 0;
        const auto allowance = [&](std::uint64_t nodes) {
            spent_ += nodes - counted;
            counted = nodes;
            report();
            return std::min(nodes_allowed(), most_nodes - nodes);
        };
        const Options& options = solver_.options_;
        const ProbeResult result =
            run({position_, target, table.words(), options.book, experience, claims,
                 std::cref(allowance)},
                options.portable ? Instructions::portable : Instructions::best);
        spent_ += result.nodes - counted;
        return result.bound;
    }

    [[nodiscard]] std::uint64_t nodes_allowed() const {
        const std::uint64_t budget = limits_.nodes.value_or(unlimited);
        const std::uint64_t spent = spent_;
        if (spent >= budget || answered_ || limits_.stop.stop_requested() ||
            (limits_.is_out_of_time && limits_.is_out_of_time())) {
            return 0;
        }
        // The first nodes can take milliseconds each, as the system supplies a new table's pages.
        return std::min({nodes_between_checks, 1 + spent / 8, budget - spent});
    }

    void report() {
        if (limits_.on_progress && std::this_thread::get_id() == caller_ &&
            spent_ >= next_report_) {
            next_report_ = spent_ + nodes_between_reports;
            limits_.on_progress({spent_, bounds_.lowest, bounds_.highest});
        }
    }

    Solver& solver_;
    const Position& position_;
    const Limits& limits_;
    Bounds bounds_;
    std::thread::id caller_ = std::this_thread::get_id();
    std::atomic<std::uint64_t> spent_ = 0;
    std::atomic<bool> answered_ = false;
    std::uint64_t next_report_ = nodes_between_reports;
};

std::optional<int> Solver::solve(const Position& position, const Limits& limits) {
    ScoreSearch search(*this, position, limits);
    if (const std::optional<int> score = search.try_endgame()) {
        return score;
    }
    while (search.bounds().lowest < search.bounds().highest) {
        if (!search.narrow(next_target(search.bounds()))) {
            return std::nullopt;
        }
    }
    return search.bounds().lowest;
}

std::optional<int> Solver::solve_move(const Position& position, int column, const Limits& limits) {
    if (position.wins_at_once(column)) {
        return score_of_win_in(position, 1);
    }
    const std::optional<int> reply = solve(position.after(column), limits);
    return reply ? std::optional(-*reply) : std::nullopt;
}

std::optional<int> Solver::outcome(const Position& position, const Limits& limits) {
    ScoreSearch search(*this, position, limits);
    if (const std::optional<int> score = search.try_endgame()) {
        return sign_of(*score);
    }
    while (sign_of(search.bounds().lowest) < sign_of(search.bounds().highest)) {
        if (!search.narrow(search.bounds().highest > 0 ? 1 : 0)) {
            return std::nullopt;
        }
    }
    return sign_of(search.bounds().lowest);
}

std::optional<bool> Solver::is_at_least(const Position& position, int score, const Limits& limits) {
    ScoreSearch search(*this, position, limits);
    const bool is_open = search.bounds().lowest < score && score <= search.bounds().highest;
    if (is_open && !search.narrow(score)) {
        return std::nullopt;
    }
    return search.bounds().lowest >= score;
}

void Solver::clear() {
    if (table_) {
        table_->clear();
        *experience_ = {};
    }
    cleared_at_ = nodes_;
}

Solver Solver::sibling(Size size) {
    // Nobody could stop the others for a shared table to grow.
    if (table_for(size).can_grow()) {
        replace_table(size, most_table_bytes(size));
    }
    Solver other = *this;
    other.nodes_ = 0;
    other.cleared_at_ = 0;
    other.experience_ = std::make_shared<Experience>();
    return other;
}

std::size_t Solver::table_bytes() const {
    return table_ ? table_->words().size_bytes() : 0;
}

std::size_t Solver::most_table_bytes(Size size) const {
    return std::bit_floor(std::max(options_.table_bytes, smallest_table_bytes(size)));
}

TableMemory& Solver::table_for(Size size) {
    if (!table_ || table_->size() != size) {
        replace_table(size, smallest_table_bytes(size));
    }
    return *table_;
}

void Solver::replace_table(Size size, std::size_t bytes) {
    table_.reset();
    table_ = std::make_shared<TableMemory>(size, bytes, most_table_bytes(size));
    experience_ = std::make_shared<Experience>();
    cleared_at_ = nodes_;
}

std::uint64_t Solver::make_room() {
    // A node writes at most one entry.
    for (; table_->can_grow(); table_->grow()) {
        const std::uint64_t full_at = cleared_at_ + table_->entries();
        if (nodes_ < full_at) {
            return full_at - nodes_;
        }
    }
    return unlimited;
}

}  // namespace arcade::connect::solver
