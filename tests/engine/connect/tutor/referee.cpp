#include "tests/engine/connect/tutor/referee.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "assets/assets.hpp"

namespace arcade::connect {

MarkedGrid::MarkedGrid(const Board& board) : shape_(board.shape()), columns_(shape_.columns) {
    for (const Column column : board.moves()) {
        *this = after(column.letter());
    }
}

char MarkedGrid::at(int column, int height) const {
    if (column < 0 || column >= shape_.columns || height < 1 || height > shape_.rows) {
        return '#';
    }
    return height > std::ssize(columns_[column]) ? '.' : columns_[column][height - 1];
}

std::string MarkedGrid::open_columns() const {
    std::string letters;
    for (int column = 0; column < shape_.columns; ++column) {
        if (at(column, shape_.rows) == '.') {
            letters += static_cast<char>('A' + column);
        }
    }
    return letters;
}

std::string MarkedGrid::landing(char column) const {
    return static_cast<char>(column - 'A' + 'a') +
           std::to_string(columns_.at(column - 'A').size() + 1);
}

bool MarkedGrid::is_playable(const std::string& cell) const {
    return cell == landing(column_of(cell));
}

MarkedGrid MarkedGrid::after(char column) const {
    MarkedGrid next = *this;
    next.columns_.at(column - 'A') += mover();
    next.moves_.push_back(column - 'A');
    return next;
}

MarkedGrid MarkedGrid::with(char side, char column) const {
    MarkedGrid next = *this;
    next.columns_.at(column - 'A') += side;
    return next;
}

char MarkedGrid::holder(const std::string& cell) const {
    return at(cell[0] - 'a', cell[1] - '0');
}

std::vector<std::vector<std::string>> MarkedGrid::open_lines(char side,
                                                             const std::string& cell) const {
    std::vector<std::vector<std::string>> lines;
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        for (int first = -3; first <= 0; ++first) {
            std::vector<std::string> line;
            for (int step = first; step < first + 4; ++step) {
                const std::string one{static_cast<char>(cell[0] + step * across),
                                      static_cast<char>(cell[1] + step * up)};
                if (holder(one) == side || holder(one) == '.') {
                    line.push_back(one);
                }
            }
            if (line.size() == 4) {
                lines.push_back(line);
            }
        }
    }
    return lines;
}

bool MarkedGrid::is_threat(char side, const std::string& cell) const {
    const int column = cell[0] - 'a';
    const int height = cell[1] - '0';
    for (const auto& [across, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
        for (int first = -3; first <= 0; ++first) {
            int held = 0;
            for (int step = first; step < first + 4; ++step) {
                held += at(column + step * across, height + step * up) == side ? 1 : 0;
            }
            if (held == 3 && at(column, height) == '.') {
                return true;
            }
        }
    }
    return false;
}

bool MarkedGrid::is_line(char side, const std::string& gap, const std::string& from,
                         const std::string& to) const {
    const int across = to[0] - from[0];
    const int up = to[1] - from[1];
    const int steps = std::max(std::abs(across), std::abs(up));
    if (steps < 3 || across % steps != 0 || up % steps != 0) {
        return false;
    }
    bool has_gap = false;
    for (int step = 0; step <= steps; ++step) {
        const int column = from[0] - 'a' + step * across / steps;
        const int height = from[1] - '0' + step * up / steps;
        const bool is_gap = column == gap[0] - 'a' && height == gap[1] - '0';
        if (at(column, height) != (is_gap ? '.' : side)) {
            return false;
        }
        has_gap = has_gap || is_gap;
    }
    return has_gap;
}

std::string MarkedGrid::wins(char side) const {
    std::string letters = open_columns();
    std::erase_if(letters, [&](char column) { return !is_threat(side, landing(column)); });
    return letters;
}

solver::Position MarkedGrid::position() const {
    solver::Position made = *solver::Position::from({shape_.rows, shape_.columns});
    for (const int column : moves_) {
        made.play(column);
    }
    return made;
}

std::string cell_above(const std::string& cell) {
    return {cell[0], static_cast<char>(cell[1] + 1)};
}

std::string parity_of(const std::string& cell) {
    return (cell[1] - '0') % 2 == 1 ? "odd" : "even";
}

char column_of(const std::string& cell) {
    return static_cast<char>(cell[0] - 'a' + 'A');
}

std::optional<MarkedGrid> after_cells(MarkedGrid grid, const std::string& cells,
                                      const std::vector<Column>& line) {
    // Each takes two characters and a space.
    for (std::size_t index = 0; 3 * index < cells.size(); ++index) {
        if (index >= line.size() ||
            cells.substr(3 * index, 2) != grid.landing(line[index].letter())) {
            return std::nullopt;
        }
        grid = grid.after(line[index].letter());
    }
    return grid;
}

Referee::Referee()
    : solver_({.table_bytes = std::size_t{16} << 20,
               .book = *solver::Book::from(asset("connect/book.bin"))}) {}

int Referee::score(const MarkedGrid& grid, char column) {
    return solver_.solve_move(grid.position(), column - 'A').value();
}

int Referee::best_score(const MarkedGrid& grid) {
    return solver_.solve(grid.position()).value();
}

std::string Referee::best_columns(const MarkedGrid& grid) {
    const int best = best_score(grid);
    std::string letters = grid.open_columns();
    std::erase_if(letters, [&](char column) { return score(grid, column) != best; });
    return letters;
}

std::string Referee::result(const MarkedGrid& grid, char column) {
    const int value = score(grid, column);
    if (value == 0) {
        return "ties";
    }
    return (value > 0 ? "wins in " : "loses in ") +
           std::to_string(winners_moves(grid.position(), value));
}

Reading read_claims(std::string text, const std::vector<Claim>& claims) {
    // Compiling a pattern takes far longer than using it.
    static std::map<std::string, std::regex> compiled;
    Reading reading;
    for (const Claim& claim : claims) {
        const std::regex& pattern =
            compiled.try_emplace(claim.pattern, claim.pattern).first->second;
        for (std::smatch match; std::regex_search(text, match, pattern);) {
            if (!claim.holds(match)) {
                reading.false_claims.push_back(match.str());
            }
            text = match.prefix().str() + match.suffix().str();
        }
    }
    reading.rest = std::move(text);
    return reading;
}

}  // namespace arcade::connect
