#include "app/tools/ordering/examples.hpp"

#include <algorithm>
#include <optional>

#include "engine/connect/solver/ordering.hpp"
#include "engine/connect/solver/solver.hpp"

namespace arcade::connect::solver {
namespace {

constexpr int earliest_example = 8;
constexpr int latest_example = 30;
/// Dearer questions would take the budget from many others.
constexpr std::uint64_t dearest_question = 20'000;
/// Questions share a table, so that it is cleared less often, but must not fill it.
constexpr std::uint64_t nodes_in_a_batch = 60'000;

/// Does the position score at least the target?
struct Question {
    Position position;
    int target;
    std::uint64_t nodes = 0;
    int best_column = -1;
};

/// Mostly near a draw, where searches are longest.
int random_target(Random& random) {
    int distance = 1 + random.below(3);
    while (distance < 14 && random.chance(45)) {
        ++distance;
    }
    return random.chance(50) ? distance : 1 - distance;
}

std::vector<int> safe_columns(const Position& position) {
    std::vector<int> columns;
    for (int column = 0; column < standard_shape.columns; ++column) {
        if (position.is_safe(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

int favourite_column(const Position& position, int target) {
    static constexpr History no_history;
    const Root root(standard_shape, low_word(position.own()), low_word(position.filled()));
    const Children<Cells, 8> children(standard_shape, root.node());
    const int move = order_by_network(Features(root, root.node(), target), root.node(), children,
                                      no_history, children.all())
                         .take();
    return standard_shape.column_of(children.cell(move));
}

/// Plays on as a proof does: the side that is to reach the target mostly plays the search's
/// favourite move, once past the `opening`, and the other side tries anything.
std::optional<Question> play_on(Question question, int moves_played, int opening, Random& random) {
    Position& position = question.position;
    for (int left = moves_played - position.moves_played(); left > 0; --left) {
        const std::vector<int> columns = safe_columns(position);
        if (columns.empty()) {
            return std::nullopt;
        }
        const bool is_proving = left % 2 == 0 && position.moves_played() >= opening;
        position.play(is_proving ? favourite_column(position, question.target)
                                 : random.pick(columns));
    }
    return safe_columns(position).size() > 1 ? std::optional(question) : std::nullopt;
}

/// Gathers examples with one number of moves played.
class Gatherer {
public:
    Gatherer(int moves_played, const std::vector<Question>& earlier, Random& random)
        : moves_played_(moves_played), earlier_(earlier), random_(random) {}

    /// Adds examples, and returns their questions for later ones to continue.
    std::vector<Question> gather(std::uint64_t budget, std::vector<Example>& examples) {
        std::vector<Question> measured;
        while (solver_.nodes() < budget) {
            std::vector<Question> batch = choose_batch();
            const std::vector<Example> costs = measure(batch);
            for (std::size_t index = 0; index < batch.size(); ++index) {
                if (batch[index].best_column >= 0) {
                    measured.push_back(batch[index]);
                    examples.push_back(costs[index]);
                }
            }
        }
        return measured;
    }

private:
    /// Late positions from random play are nearly all trivial, so those continue earlier ones.
    std::optional<Question> propose() {
        if (earlier_.empty() || random_.chance(moves_played_ < 18 ? 70 : 15)) {
            return play_on({.target = random_target(random_)}, moves_played_, random_.below(13),
                           random_);
        }
        // The dearer of two, since more of the search lies below it.
        const Question parent = std::ranges::max({random_.pick(earlier_), random_.pick(earlier_)},
                                                 {}, &Question::nodes);
        const Position next =
            random_.chance(50) ? parent.position.after(parent.best_column) : parent.position;
        return play_on({next, parent.target}, moves_played_, 0, random_);
    }

    std::vector<Question> choose_batch() {
        solver_.clear();
        std::vector<Question> batch;
        for (const auto start = solver_.nodes(); solver_.nodes() - start < nodes_in_a_batch;) {
            std::optional<Question> question = propose();
            if (!question) {
                continue;
            }
            const std::uint64_t before = solver_.nodes();
            const auto answer = solver_.is_at_least(question->position, question->target,
                                                    {.nodes = dearest_question});
            question->nodes = solver_.nodes() - before;
            if (answer.value_or(false) && question->nodes > 1) {
                batch.push_back(*question);
            }
        }
        return batch;
    }

    std::vector<Example> measure(std::vector<Question>& batch) {
        std::vector<Example> examples;
        examples.reserve(batch.size());
        for (const Question& question : batch) {
            examples.push_back({low_word(question.position.own()),
                                low_word(question.position.filled()),
                                question.target,
                                {}});
        }
        for (int column = 0; column < standard_shape.columns; ++column) {
            // One move's search must not make the next look cheap.
            solver_.clear();
            for (std::size_t index = 0; index < batch.size(); ++index) {
                auto& nodes = examples[index].nodes;
                int& best = batch[index].best_column;
                nodes[column] = cost_of(batch[index], column);
                if (nodes[column] > 0 && (best < 0 || nodes[column] < nodes[best])) {
                    best = column;
                }
            }
        }
        return examples;
    }

    std::int32_t cost_of(const Question& question, int column) {
        if (!question.position.is_safe(column)) {
            return 0;
        }
        const std::uint64_t before = solver_.nodes();
        const auto is_refuted =
            solver_.is_at_least(question.position.after(column), 1 - question.target,
                                {.nodes = 2 * question.nodes + 20});
        const auto cost = static_cast<std::int32_t>(solver_.nodes() - before + 1);
        return is_refuted.value_or(true) ? -cost : cost;
    }

    int moves_played_;
    const std::vector<Question>& earlier_;
    Random& random_;
    Solver solver_{{.table_bytes = 0}};
};

/// Late examples are cheap, so they need less of the budget. The shares add up to about 1.
double share_of_budget(int moves_played) {
    return 0.08 / (1 << std::max(0, moves_played / 2 - 8));
}

}  // namespace

std::vector<Example> gather_examples(std::uint64_t budget, Random& random) {
    std::vector<Example> examples;
    std::array<std::vector<Question>, 2> earlier;
    for (int played = earliest_example; played <= latest_example; ++played) {
        const double share = static_cast<double>(budget) * share_of_budget(played);
        earlier[played % 2] = Gatherer(played, earlier[played % 2], random)
                                  .gather(static_cast<std::uint64_t>(share), examples);
    }
    return examples;
}

}  // namespace arcade::connect::solver
