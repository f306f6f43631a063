#include "engine/connect/reasons/continuation.hpp"

#include <algorithm>
#include <tuple>

namespace arcade::connect {

Continuation::Continuation(const Board& board, Column first, Forecast value, Oracle& oracle,
                           const std::stop_token& stop)
    : moves_(best_line(board, first, value, oracle, stop)),
      boards_{board},
      ending_(ending_of(board, moves_)) {
    for (const Column column : moves_) {
        boards_.push_back(boards_.back());
        std::ignore = boards_.back().drop(column);
    }
}

std::vector<Column> Continuation::first_moves(int count) const {
    return {moves_.begin(), moves_.begin() + std::min(count, length())};
}

bool Continuation::has_short_ending() const {
    return ending_ && std::ssize(ending_->approach) <= longest_shown_line;
}

std::vector<Threat> Continuation::deciding_threats(Side side) const {
    return ending_ && boards_.back().winner() == side ? ending_->threats : std::vector<Threat>{};
}

std::optional<int> Continuation::made_after(Cell cell, Side side) const {
    for (int count = 0; count <= length(); ++count) {
        if (has_waiting_threat(after(count), cell, side)) {
            return count;
        }
    }
    return std::nullopt;
}

std::optional<int> Continuation::stopped_after(Cell cell, Side side) const {
    for (int count = made_after(cell, side).value_or(length()) + 1; count <= length(); ++count) {
        if (!live_threat_at(after(count), cell, side)) {
            return after(count).at(cell) == side ? std::nullopt : std::optional(count);
        }
    }
    return std::nullopt;
}

bool Continuation::keeps_threat(Cell cell, Side side) const {
    const std::optional<int> made = made_after(cell, side);
    const std::optional<int> stopped = stopped_after(cell, side);
    return made && *made <= longest_shown_line && (!stopped || *stopped > longest_shown_line);
}

}  // namespace arcade::connect
