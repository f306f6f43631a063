#include "engine/connect/solver/solver.hpp"

#include <algorithm>
#include <limits>
#include <thread>
#include <vector>

#include "engine/connect/solver/probe.hpp"

namespace arcade::connect::solver {
namespace {

/// Well under a millisecond of search.
constexpr std::uint64_t nodes_between_checks = 2048;
constexpr std::uint64_t nodes_between_reports = 1 << 20;
/// A search this short is over before more threads could help.
constexpr std::uint64_t nodes_before_helpers = 8192;
constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
/// Hashing scatters even a few entries over every page of a table. So a larger table than this is
/// not used until the searches have had enough nodes to fill half of this one.
constexpr std::size_t first_table_bytes = std::size_t{64} << 20;
constexpr std::uint64_t nodes_in_first_table = first_table_bytes / 16;

/// What can be said of a score without searching.
Bounds evident_bounds(const Position& position, const Node& root, const Book& book) {
    std::optional<int> score;
    if (position.can_win_at_once()) {
        score = score_of_win_in(position, 1);
    } else if (root.moves == 0) {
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
    static constexpr int least_quick_win = 4;
    const int own_best = bounds.highest;
    const int their_best = -bounds.lowest;
    if (std::max(own_best, their_best) < least_quick_win) {
        return bounds.lowest + (bounds.highest - bounds.lowest + 1) / 2;
    }
    // Once a win is certain, asking for too quick a one costs less than proving a slower one.
    const auto next_win = [](int best, int worst) {
        return worst >= least_quick_win ? best : std::max(least_quick_win, (best + 1) * 2 / 3);
    };
    return own_best >= their_best ? next_win(own_best, bounds.lowest)
                                  : 1 - next_win(their_best, -bounds.highest);
}

}  // namespace

/// One call's work: bounds on a score, narrowed by one probe after another.
class Solver::ScoreSearch {
public:
    ScoreSearch(Solver& solver, const Position& position, const Limits& limits)
        : solver_(solver),
          position_(position),
          limits_(limits),
          root_(node_of(position.shape(), position.own(), position.filled())),
          bounds_(evident_bounds(position, root_, solver.options_.book)) {}

    [[nodiscard]] Bounds bounds() const { return bounds_; }

    /// Moves one bound to or past the target. False if a limit ended the search first.
    bool narrow(int target) {
        std::optional<int> bound;
        if (solver_.table_bytes() < solver_.options_.table_bytes) {
            bound = search(target, solver_.grow_at_ - solver_.nodes_);
        }
        if (!bound) {
            bound = search(target, unlimited);
        }
        if (bound) {
            (*bound >= target ? bounds_.lowest : bounds_.highest) = *bound;
        }
        return bound.has_value();
    }

private:
    std::optional<int> search(int target, std::uint64_t most_nodes) {
        Table& table = solver_.table_for(position_.size());
        const bool has_helpers = solver_.options_.threads > 1;
        const std::uint64_t before = spent_;
        std::optional<int> bound =
            probe(table, target, nullptr, has_helpers ? nodes_before_helpers : most_nodes);
        if (!bound && has_helpers) {
            bound = probe_together(table, target, most_nodes);
        }
        solver_.nodes_ += spent_ - before;
        return bound;
    }

    /// Every thread searches the same question, and the first answer ends the rest.
    std::optional<int> probe_together(Table& table, int target, std::uint64_t most_nodes) {
        const auto claims = std::make_unique<Claims>();
        std::optional<int> answer;
        const auto work = [&] {
            const std::optional<int> bound = probe(table, target, claims.get(), most_nodes);
            if (bound && !answered_.exchange(true)) {
                answer = bound;
            }
        };
        {
            std::vector<std::jthread> helpers;
            for (int thread = 1; thread < solver_.options_.threads; ++thread) {
                helpers.emplace_back(work);
            }
            work();
        }
        answered_ = false;
        return answer;
    }

    std::optional<int> probe(Table& table, int target, Claims* claims, std::uint64_t most_nodes) {
        std::uint64_t counted = 0;
        const auto allowance = [&](std::uint64_t nodes) {
            spent_ += nodes - counted;
            counted = nodes;
            report();
            return std::min(nodes_allowed(), most_nodes - nodes);
        };
        const Options& options = solver_.options_;
        const ProbeResult result = run(
            {position_.shape(), root_, target, table, options.book, claims, std::cref(allowance)},
            options.portable ? Instructions::portable : Instructions::best);
        spent_ += result.nodes - counted;
        return result.bound;
    }

    [[nodiscard]] std::uint64_t nodes_allowed() const {
        const std::uint64_t budget = limits_.nodes.value_or(unlimited);
        const std::uint64_t spent = spent_;
        if (spent >= budget || answered_ || limits_.stop.stop_requested()) {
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
    Node root_;
    Bounds bounds_;
    std::thread::id caller_ = std::this_thread::get_id();
    std::atomic<std::uint64_t> spent_ = 0;
    std::atomic<bool> answered_ = false;
    std::uint64_t next_report_ = nodes_between_reports;
};

Solver::Solver(Options options) : options_(options), grow_at_(nodes_in_first_table) {}

std::optional<int> Solver::solve(const Position& position, const Limits& limits) {
    ScoreSearch search(*this, position, limits);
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

std::optional<bool> Solver::is_at_least(const Position& position, int score, const Limits& limits) {
    ScoreSearch search(*this, position, limits);
    const bool is_open = search.bounds().lowest < score && score <= search.bounds().highest;
    if (is_open && !search.narrow(score)) {
        return std::nullopt;
    }
    return search.bounds().lowest >= score;
}

void Solver::clear() {
    grow_at_ = nodes_ + nodes_in_first_table;
    table_for(size_in_table_.value_or(Size{})).clear();
    size_in_table_.reset();
}

Solver Solver::sibling(Size size) {
    grow_at_ = 0;
    table_for(size);
    Solver other = *this;
    other.nodes_ = 0;
    return other;
}

std::size_t Solver::table_bytes() const {
    return nodes_ < grow_at_ ? std::min(options_.table_bytes, first_table_bytes)
                             : options_.table_bytes;
}

Table& Solver::table_for(Size size) {
    if (bytes_in_table_ != table_bytes() || !table_ || size_in_table_.value_or(size) != size) {
        table_.reset();
        table_ = std::make_shared<Table>(table_bytes());
        bytes_in_table_ = table_bytes();
    }
    size_in_table_ = size;
    return *table_;
}

}  // namespace arcade::connect::solver
