#include "app/tools/network/self_play.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

#include "engine/connect/network/search.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::connect::network {
namespace {

/// The solver makes a new table for each size.
constexpr int games_on_one_board = 100;
constexpr int longest_random_opening = 8;
/// With more cells empty than this, the solver seldom gets an answer from so few nodes.
constexpr int cells_for_solver = 32;
constexpr int solver_nodes_per_search_node = 3;
/// A game goes on for so many examples once its result is known.
constexpr int solved_examples = 6;
/// How much of an example's points come from the next position, and not from its own search.
constexpr float trust_in_sequel = 0.6F;

/// Never the standard board, whose book is kept for checking the estimates.
Size random_size(Random& random) {
    if (random.chance(70)) {
        return random.chance(50) ? Size{8, 8} : Size{7, 9};
    }
    const Size size{4 + random.below(7), 5 + random.below(6)};
    return size.rows * size.columns < 40 || size == Size{} ? random_size(random) : size;
}

/// The side that is ahead strays more often, which keeps games close, and so worth learning from.
int percent_straying(float points) {
    if (points > 0.85F) {
        return 30;
    }
    return points > 0.4F ? 8 : 2;
}

struct Step {
    Example example;
    bool is_exact = false;
    bool has_choice = false;
    bool strayed = false;
};

class SelfPlay {
public:
    SelfPlay(const Weights& weights, Size size, int nodes, Random& random)
        : size_(size),
          nodes_(nodes),
          random_(random),
          search_(Evaluator(size, weights), 32 * nodes),
          solver_({.table_bytes = 0}) {}

    void play(std::vector<Example>& examples) {
        solver::Position position = random_opening();
        std::vector<Step> steps;
        for (int solved = 0;
             solved < solved_examples && !position.can_win_at_once() && position.has_safe_move();) {
            steps.push_back(step_from(position));
            solved += static_cast<int>(steps.back().is_exact && steps.back().has_choice);
        }
        // Each result is passed back through the moves that were the search's own.
        std::optional<float> next;
        for (Step& step : std::views::reverse(steps)) {
            float& points = step.example.points;
            if (next && !step.is_exact && !step.strayed) {
                points += (step.has_choice ? trust_in_sequel : 1) * (1 - *next - points);
            }
            next = points;
            if (step.has_choice) {
                examples.push_back(step.example);
            }
        }
    }

private:
    solver::Position random_opening() {
        solver::Position position = *solver::Position::from(size_);
        for (int left = random_.below(longest_random_opening + 1); left > 0; --left) {
            const int column = random_.below(size_.columns);
            if (position.can_play(column) && !position.wins_at_once(column)) {
                position.play(column);
            }
        }
        return position;
    }

    /// Judges the position, and makes a move in it.
    Step step_from(solver::Position& position) {
        const Finding found = search_.run(position, nodes_).value();
        Step step{.example = {position.own(), position.filled(), size_,
                              points_at(static_cast<float>(found.value) / unit_one),
                              found.columns.front()},
                  .has_choice = found.columns.size() > 1};
        if (const std::optional<int> score = found.forced ? found.forced : outcome(position)) {
            step.example.points = static_cast<float>(solver::sign_of(*score) + 1) / 2;
            step.is_exact = true;
        }
        const int column = random_.chance(percent_straying(step.example.points))
                               ? random_.pick(found.columns)
                               : found.columns.front();
        step.strayed = column != found.columns.front();
        position.play(column);
        return step;
    }

    std::optional<int> outcome(const solver::Position& position) {
        if (position.shape().cells - position.moves_played() > cells_for_solver) {
            return std::nullopt;
        }
        return solver_.outcome(position, {.nodes = solver_nodes_per_search_node * nodes_});
    }

    Size size_;
    int nodes_;
    Random& random_;
    Search search_;
    solver::Solver solver_;
};

}  // namespace

std::vector<Example> play_games(const Weights& weights, int games, int nodes, Random& random) {
    std::vector<Example> examples;
    for (int left = games; left > 0; left -= games_on_one_board) {
        SelfPlay self_play(weights, random_size(random), nodes, random);
        for (int game = 0; game < std::min(left, games_on_one_board); ++game) {
            self_play.play(examples);
        }
    }
    return examples;
}

}  // namespace arcade::connect::network
