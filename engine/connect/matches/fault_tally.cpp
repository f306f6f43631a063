#include "engine/connect/matches/fault_tally.hpp"

#include <utility>

#include "engine/connect/notation.hpp"

namespace arcade::connect {
namespace {

FaultExample example_of(const Board& game, const Turn& turn) {
    std::vector<Column> better = turn.values.best_columns();
    std::erase(better, turn.played);
    return {format_position(game.after(turn.index)), turn.played, std::move(better),
            turn.reason.text, turn.grade == Grade::mistake};
}

bool is_clearer(const FaultExample& one, const FaultExample& other) {
    return one.costly != other.costly ? one.costly : one.moves.size() < other.moves.size();
}

}  // namespace

FaultTally FaultTally::of_game(const Board& game, Side side, Computer& computer,
                               const std::stop_token& stop) {
    Review review(game, side);
    while (!review.complete()) {
        review.advance(computer, stop);
        if (stop.stop_requested()) {
            return {};
        }
    }
    FaultTally tally;
    for (const Turn& turn : review.turns()) {
        ++tally.moves_;
        if (turn.reason.fault) {
            const FaultExample example = example_of(game, turn);
            tally.add(*turn.reason.fault, {1, example.costly ? 1 : 0, example});
        }
    }
    tally.accuracy_ = review.accuracy(side);
    return tally;
}

void FaultTally::add(const FaultTally& other) {
    moves_ += other.moves_;
    accuracy_.add(other.accuracy_);
    for (const auto& [fault, count] : other.faults_) {
        add(fault, count);
    }
}

void FaultTally::add(Fault fault, const FaultCount& more) {
    FaultCount& sum = faults_[fault];
    if (sum.count == 0 || is_clearer(more.example, sum.example)) {
        sum.example = more.example;
    }
    sum.count += more.count;
    sum.costly += more.costly;
}

}  // namespace arcade::connect
