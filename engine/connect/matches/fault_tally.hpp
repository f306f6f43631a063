#pragma once

#include <map>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/connect/tutor/review.hpp"

namespace arcade::connect {

/// A move that had a fault, and the position before it.
struct FaultExample {
    std::string moves;
    Column played;
    std::vector<Column> better;
    std::string text;
    /// It threw away a win or a tie.
    bool costly = false;
};

struct FaultCount {
    int count = 0;
    /// How many of them threw away a win or a tie.
    int costly = 0;
    /// The earliest in its game of the costly ones or, without any, of the others.
    FaultExample example;
};

/// What the review makes of one player's moves, over any number of games.
class FaultTally {
public:
    /// That side's moves. Empty if it is stopped.
    [[nodiscard]] static FaultTally of_game(const Board& game, Side side, Computer& computer,
                                            const std::stop_token& stop);

    void add(const FaultTally& other);

    [[nodiscard]] int moves() const { return moves_; }
    [[nodiscard]] const Accuracy& accuracy() const { return accuracy_; }
    [[nodiscard]] const std::map<Fault, FaultCount>& faults() const { return faults_; }

private:
    void add(Fault fault, const FaultCount& more);

    int moves_ = 0;
    Accuracy accuracy_;
    std::map<Fault, FaultCount> faults_;
};

}  // namespace arcade::connect
