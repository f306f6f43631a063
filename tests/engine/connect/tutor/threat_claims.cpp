#include "tests/engine/connect/tutor/threat_claims.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "engine/connect/reasons/best_line.hpp"

namespace arcade::connect {
namespace {

/// Its groups are the parity, the cell, and who runs out of safe moves.
constexpr std::string_view deciding_words =
    R"((?:a|an (odd|even)) threat on (\w\d), (?:which decides the game|and ([OX]) will run out of safe moves)\.)";

char rival_of(char side) {
    return side == 'O' ? 'X' : 'O';
}

std::string cell_below(const std::string& cell) {
    return {cell[0], static_cast<char>(cell[1] - 1)};
}

bool opens_threat(const MarkedGrid& grid, char column, char side) {
    return grid.is_threat(side, cell_above(grid.landing(column)));
}

/// Whether the side wins, and the threat is one of those that leave the loser no answer.
bool decides(const std::vector<MarkedGrid>& play, char side, const std::string& cell) {
    const MarkedGrid& end = play[play.size() - 2];
    return play.back().mover() == side && !play.back().wins(side).empty() &&
           end.is_threat(side, cell) &&
           (end.is_playable(cell) || end.is_playable(cell_below(cell)));
}

/// Whether in that position the owner of the threat has to play beneath it, or beneath another.
bool must_give_up(const MarkedGrid& grid, const std::string& own, const std::string& counter) {
    return grid.is_threat(grid.mover(), own) && grid.is_playable(cell_below(own)) &&
           grid.is_threat(grid.waiter(), counter) && grid.is_playable(cell_below(counter)) &&
           std::ranges::all_of(grid.open_columns(), [&](char column) {
               return opens_threat(grid, column, 'O') || opens_threat(grid, column, 'X');
           });
}

}  // namespace

ThreatClaims::ThreatClaims(const Board& board, const Turn& turn, Referee& referee, Oracle& oracle)
    : board_(board),
      grid_(board),
      turn_(turn),
      referee_(referee),
      oracle_(oracle),
      next_(grid_.after(turn.played.letter())) {}

std::vector<Claim> ThreatClaims::all() {
    std::vector<Claim> claims = about_mistakes();
    for (const std::vector<Claim>& more : {about_cells(), about_good_moves()}) {
        claims.insert(claims.end(), more.begin(), more.end());
    }
    return claims;
}

ThreatClaims::Play ThreatClaims::play_after(Column column) {
    Play positions{grid_};
    for (const Column move :
         best_line(board_, column, turn_.values.of(column).value(), oracle_, {})) {
        const MarkedGrid& last = positions.back();
        if (positions.size() > 1) {
            EXPECT_EQ(referee_.score(last, move.letter()), referee_.best_score(last));
        }
        positions.push_back(last.after(move.letter()));
    }
    positions.pop_back();
    return positions;
}

ThreatClaims::Play ThreatClaims::play(bool instead) {
    return play_after(instead ? turn_.reason.better.value() : turn_.played);
}

std::optional<MarkedGrid> ThreatClaims::shown(const std::string& cells, bool instead) const {
    const Column first = instead ? turn_.reason.better.value() : turn_.played;
    return column_of(cells) == first.letter() ? after_cells(grid_, cells, turn_.reason.line)
                                              : std::nullopt;
}

bool ThreatClaims::decides_as_told(bool instead, char side, Match m, int parity) {
    const Play positions = play(instead);
    const std::string cell = m[parity + 1];
    const MarkedGrid& end = positions[positions.size() - 2];
    const bool runs_out = std::ranges::all_of(
        end.open_columns(), [&](char column) { return opens_threat(end, column, side); });
    const bool is_own_row = board_.shape().rows % 2 == 0 && m[parity] == parity_of(cell) &&
                            (m[parity] == "odd") == (side == 'O');
    return decides(positions, side, cell) && (!m[parity].matched || is_own_row) &&
           (!m[parity + 2].matched || (runs_out && m.str(parity + 2)[0] == rival_of(side)));
}

std::vector<Claim> ThreatClaims::about_mistakes() {
    const std::string after = R"(^After ((?:\w\d ?)+?)( instead)?, ([OX]))";
    return {
        {after + " has " + std::string(deciding_words) + " ",
         [this](Match m) {
             const char side = m.str(3)[0];
             const std::optional<MarkedGrid> end = shown(m[1], m[2].matched);
             return end && end->is_threat(side, m[5]) && (side == grid_.mover()) == m[2].matched &&
                    decides_as_told(m[2].matched, side, m, 4) &&
                    !decides(play(!m[2].matched), side, m[5]) &&
                    m[4].matched == (turn_.reason.fault == Fault::odd_even);
         }},
        {after + R"('s threat on (\w\d) is (?:blocked|dead, above (?!\3)[OX]'s on (\w\d))\. )",
         [this](Match m) {
             const char side = m.str(3)[0];
             const std::optional<MarkedGrid> end = shown(m[1], m[2].matched);
             const bool is_stopped =
                 end && (m[5].matched
                             ? end->is_threat(rival_of(side), m[5]) && end->is_threat(side, m[4]) &&
                                   (m[4] == cell_above(m[5]) ||
                                    (end->is_threat(side, m[5]) && m.str(5)[0] == m.str(4)[0] &&
                                     m[5] < m[4]))
                             : end->holder(m[4]) == rival_of(side));
             return is_stopped && decides(play(!m[2].matched), side, m[4]);
         }},
        {"leaves it to decide the game: it ",
         [this](Match) { return turn_.reason.fault == Fault::missed_defence; }},
        {"keeps that threat and ",
         [this](Match) { return turn_.reason.fault == Fault::lost_threat; }},
        {after +
             R"( has a threat on (\w\d), so (?!\3)[OX] will run out of safe moves and give up the one on (\w\d)\. )",
         [this](Match m) {
             const char side = m.str(3)[0];
             const std::optional<MarkedGrid> end = shown(m[1], m[2].matched);
             const auto is_bound = [&](const MarkedGrid& grid) {
                 return grid.waiter() == side && must_give_up(grid, m[5], m[4]);
             };
             return end && end->is_threat(side, m[4]) && end->is_threat(rival_of(side), m[5]) &&
                    std::ranges::any_of(play(m[2].matched), is_bound) &&
                    decides(play(!m[2].matched), rival_of(side), m[5]);
         }}};
}

std::vector<Claim> ThreatClaims::about_cells() {
    const auto is_only_reply = [this](char reply, bool wins) {
        return std::ranges::all_of(next_.open_columns(), [&](char column) {
            const int score = std::clamp(referee_.score(next_, column), -1, 1);
            return column == reply ? score == (wins ? 1 : 0) : score < (wins ? 1 : 0);
        });
    };
    return {
        {R"(^([OX]) now takes (\w\d)( on top of it)?, the only reply that (wins|ties)(?:, and makes a threat on (\w\d))?\. )",
         [=, this](Match m) {
             const char side = m.str(1)[0];
             const char reply = column_of(m[2]);
             return side == next_.mover() && next_.is_playable(m[2]) &&
                    is_only_reply(reply, m[4] == "wins") &&
                    reply == (m[3].matched ? turn_.played : turn_.reason.better.value()).letter() &&
                    (!m[5].matched ||
                     (next_.after(reply).is_threat(side, m[5]) && !next_.is_threat(side, m[5])));
         }},
        {"^Column ([A-Z]) ", [this](Match m) { return m.str(1)[0] == turn_.played.letter(); }},
        {R"(takes (\w\d) first(?:, | and )?)", [this](Match m) {
             return m[1] == grid_.landing(turn_.reason.better.value().letter()) &&
                    turn_.reason.line.at(1) == turn_.reason.better;
         }}};
}

std::vector<Claim> ThreatClaims::about_good_moves() {
    const char mover = grid_.mover();
    const char waiter = grid_.waiter();
    const char column = turn_.played.letter();
    return {
        {R"( (?:It (keeps|makes)|After ([a-z0-9 ]+), ([OX]) has) )" + std::string(deciding_words),
         [=, this](Match m) {
             const std::optional<MarkedGrid> end = m[2].matched ? shown(m[2], false) : next_;
             return end && end->is_threat(mover, m[5]) && (!m[3].matched || m.str(3)[0] == mover) &&
                    (m[1] != "keeps" || grid_.is_threat(mover, m[5])) &&
                    (m[1] != "makes" || !grid_.is_threat(mover, m[5])) &&
                    decides_as_told(false, mover, m, 4);
         }},
        {R"( It makes a threat on (\w\d)(?:, which ([OX]) must block|, which kills ([OX])'s on (\w\d))?\.)",
         [=, this](Match m) {
             return next_.is_threat(mover, m[1]) && !grid_.is_threat(mover, m[1]) &&
                    (!m[2].matched || (m.str(2)[0] == waiter && next_.is_playable(m[1]) &&
                                       next_.wins(waiter).empty())) &&
                    (!m[3].matched || (m.str(3)[0] == waiter && m[4] == cell_above(m[1]) &&
                                       grid_.is_threat(waiter, m[4])));
         }},
        {R"( It takes (\w\d), where ([OX]) would make a threat with (\w\d) and (\w\d)\.)",
         [=, this](Match m) {
             const MarkedGrid taken = grid_.with(waiter, column);
             const auto is_that_threat = [&](const std::vector<std::string>& line) {
                 return std::ranges::count(line, m[3]) + std::ranges::count(line, m[4]) == 2 &&
                        std::ranges::count_if(line, [&](const std::string& cell) {
                            return taken.holder(cell) == '.';
                        }) == 1;
             };
             return m[1] == grid_.landing(column) && m.str(2)[0] == waiter &&
                    grid_.holder(m[3]) == waiter && grid_.holder(m[4]) == waiter &&
                    std::ranges::any_of(taken.open_lines(waiter, m[1]), is_that_threat);
         }},
        {R"( It takes (\w\d), which is on the most lines still open to ([OX]) \((\d+)\)\.)",
         [=, this](Match m) {
             const std::size_t count = std::stoul(m[3]);
             return m[1] == grid_.landing(column) && m.str(2)[0] == mover &&
                    std::ranges::all_of(grid_.open_columns(), [&](char one) {
                        const std::size_t lines =
                            grid_.open_lines(mover, grid_.landing(one)).size();
                        return one == column ? lines == count : lines < count;
                    });
         }}};
}

}  // namespace arcade::connect
