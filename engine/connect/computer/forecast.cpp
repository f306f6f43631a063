#include "engine/connect/computer/forecast.hpp"

namespace arcade::connect {

Forecast Forecast::reversed() const {
    if (outcome == Outcome::draw) {
        return *this;
    }
    return outcome == Outcome::win ? loss_in(moves) : win_in(moves);
}

std::strong_ordering Forecast::operator<=>(const Forecast& other) const {
    if (outcome != other.outcome) {
        return outcome <=> other.outcome;
    }
    return outcome == Outcome::win ? other.moves <=> moves : moves <=> other.moves;
}

int score_of(const Board& board, Forecast forecast) {
    if (forecast.outcome == Outcome::draw) {
        return 0;
    }
    const bool wins = forecast.outcome == Outcome::win;
    const int winners_discs = (board.move_count() + (wins ? 0 : 1)) / 2 + forecast.moves;
    const int size = (board.shape().cells() + 1) / 2 + 1 - winners_discs;
    return wins ? size : -size;
}

std::string to_string(Forecast forecast) {
    if (forecast.outcome == Outcome::draw) {
        return "tie";
    }
    return (forecast.outcome == Outcome::win ? "win in " : "lose in ") +
           std::to_string(forecast.moves);
}

}  // namespace arcade::connect
