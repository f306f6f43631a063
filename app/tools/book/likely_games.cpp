#include "app/tools/book/likely_games.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace arcade::connect::solver {
namespace {

/// Rarer positions are followed too, since several of them may lead to the same one.
constexpr double fewest_games_followed = 0.03;
constexpr int samples_of_quick_level = 24;
/// A move of `strong` takes as long as solving a position's children.
constexpr double fewest_games_for_slow_level = 3;
constexpr double games_for_a_slow_sample = 20;
constexpr int most_slow_samples = 8;
/// People open far more freely than any opponent does.
constexpr int free_moves = 6;
constexpr double share_of_free_moves = 0.7;

double sum_of(const auto& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0);
}

}  // namespace

double LikelyGames::Visits::total() const {
    return std::accumulate(games.begin(), games.end(), 0.0,
                           [](double sum, const auto& row) { return sum + sum_of(row); });
}

LikelyGames::LikelyGames(int games) {
    for (auto& row : by_key_[0].games) {
        row.fill(games / static_cast<double>(row.size() * row.size()));
    }
}

std::vector<Position> LikelyGames::positions() const {
    std::vector<Position> likely;
    for (const auto& [key, visits] : by_key_) {
        if (visits.total() >= 1) {
            likely.push_back(position_of(visits.board));
        }
    }
    return likely;
}

void LikelyGames::advance(const BestColumns& best_columns) {
    std::map<WideCells, Visits> next;
    for (const auto& [key, visits] : by_key_) {
        for (std::size_t mover = 0; mover < sampled_levels.size(); ++mover) {
            Chances chances = chances_of(mover, visits, best_columns);
            if (visits.board.move_count() < free_moves) {
                for (double& chance : chances) {
                    chance = std::lerp(chance, 1.0 / standard_shape.columns, share_of_free_moves);
                }
            }
            for (const Column column : visits.board.open_columns()) {
                Board board = visits.board;
                if (chances[column.index] == 0 || !board.drop(column) || board.over()) {
                    continue;
                }
                Visits& after =
                    next.try_emplace(position_of(board).key(), Visits{board}).first->second;
                for (std::size_t waiter = 0; waiter < sampled_levels.size(); ++waiter) {
                    after.games[waiter][mover] +=
                        visits.games[mover][waiter] * chances[column.index];
                }
            }
        }
    }
    std::erase_if(next, [](const auto& at) { return at.second.total() < fewest_games_followed; });
    by_key_ = std::move(next);
}

/// Where asking the stronger levels would cost too much, `casual` moves for them.
LikelyGames::Chances LikelyGames::chances_of(std::size_t level, const Visits& visits,
                                             const BestColumns& best_columns) {
    const double games = sum_of(visits.games[level]);
    if (games == 0) {
        return {};
    }
    if (sampled_levels[level] == Level::perfect && visits.total() >= 1) {
        Chances chances{};
        const std::vector<int> best = best_columns(position_of(visits.board));
        for (const int column : best) {
            chances[column] = 1 / static_cast<double>(best.size());
        }
        return chances;
    }
    if (sampled_levels[level] == Level::strong && games >= fewest_games_for_slow_level) {
        const auto samples = static_cast<int>(1 + games / games_for_a_slow_sample);
        return sampled(Level::strong, visits.board, std::min(samples, most_slow_samples));
    }
    return sampled(
        std::min(sampled_levels[level], Level::casual), visits.board,
        std::clamp(static_cast<int>(games * samples_of_quick_level), 2, samples_of_quick_level));
}

LikelyGames::Chances LikelyGames::sampled(Level level, const Board& board, int samples) {
    Chances chances{};
    for (int sample = 0; sample < samples; ++sample) {
        const Seed seed = derive(Seed{7}, samples_taken_++);
        chances[computer_.choose(board, level, seed).value().column.index] += 1.0 / samples;
    }
    return chances;
}

}  // namespace arcade::connect::solver
