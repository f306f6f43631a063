#include "tests/engine/connect/tutor/turn_check.hpp"

#include <set>

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/study/exercise.hpp"
#include "tests/engine/connect/tutor/threat_claims.hpp"

namespace arcade::connect {
namespace {

int sign_of(int score) {
    return std::clamp(score, -1, 1);
}

/// Holds one judged move to the referee.
class TurnCheck {
public:
    TurnCheck(const Board& board, const Turn& turn, Referee& referee)
        : board_(board),
          grid_(board),
          turn_(turn),
          referee_(referee),
          column_(turn.played.letter()),
          cell_(grid_.landing(column_)),
          score_(referee.score(grid_, column_)),
          best_(referee.best_score(grid_)) {}

    void check_values_and_grade() {
        for (const Column column : board_.open_columns()) {
            EXPECT_EQ(score_of(board_, turn_.values.of(column).value()),
                      referee_.score(grid_, column.letter()));
        }
        const Grade if_worse =
            sign_of(score_) == sign_of(best_) ? Grade::inaccuracy : Grade::mistake;
        EXPECT_EQ(turn_.grade, score_ == best_ ? Grade::best : if_worse);
    }

    void check_kind() {
        const std::string kind(turn_.reason.fault ? name_of(*turn_.reason.fault) : "best");
        EXPECT_THAT(possible_kinds(), testing::Contains(kind));
        const std::string lesson_heading = "\n= " + std::string(turn_.reason.lesson) + "\n";
        EXPECT_EQ(asset("connect/lessons.txt").find(lesson_heading) != std::string_view::npos,
                  kind != "best");
        EXPECT_NE(turn_.reason.lesson, grid_.mover() == 'O' ? "following-up" : "odd-even")
            << "That lesson is the other side's.";
    }

    void check_sentences(std::vector<Claim> claims) {
        for (const std::vector<Claim>& more :
             {claims_about_lines(), claims_about_endings(), claims_about_results()}) {
            claims.insert(claims.end(), more.begin(), more.end());
        }
        const Reading reading = read_claims(turn_.reason.text, claims);
        EXPECT_THAT(reading.false_claims, testing::IsEmpty());
        EXPECT_THAT(reading.rest, testing::AnyOf("", ".", "This ."));
        EXPECT_LE(std::ssize(turn_.reason.text), longest_reason);
        if (turn_.grade == Grade::mistake) {
            EXPECT_EQ(named_cells().empty(), turn_.reason.fault == Fault::deep);
        }
    }

    /// A cell is in sight if it is taken, playable or a threat, now or during the line.
    void check_line_and_cells() {
        const std::vector<Column>& line = turn_.reason.line;
        EXPECT_LE(line.size(), 8U);
        std::vector<MarkedGrid> shown{grid_};
        for (const Column column : line) {
            const MarkedGrid& last = shown.back();
            if (shown.size() > 1 || column != turn_.played) {
                EXPECT_EQ(referee_.score(last, column.letter()), referee_.best_score(last));
            }
            shown.push_back(last.after(column.letter()));
        }
        EXPECT_THAT(turn_.reason.cells, testing::IsSupersetOf(named_cells()));
        for (const Cell cell : named_cells()) {
            const std::string name = cell_name(cell, board_.shape());
            EXPECT_TRUE(std::ranges::any_of(shown, [&](const MarkedGrid& grid) {
                return grid.holder(name) != '.' || grid.is_playable(name) ||
                       grid.is_threat('O', name) || grid.is_threat('X', name);
            })) << name;
        }
    }

private:
    [[nodiscard]] std::set<Cell> named_cells() const {
        const std::vector<Cell> cells = cells_named_in(turn_.reason.text, board_.shape());
        return {cells.begin(), cells.end()};
    }

    /// Whether the move leaves a win that one block cannot stop.
    static bool makes_double_threat(const MarkedGrid& grid, char column) {
        const MarkedGrid next = grid.after(column);
        const std::string wins = next.wins(grid.mover());
        return next.wins(next.mover()).empty() && !wins.empty() &&
               (wins.size() > 1 || next.is_threat(grid.mover(), cell_above(next.landing(wins[0]))));
    }

    static bool has_double_threat(const MarkedGrid& grid) {
        return std::ranges::any_of(grid.open_columns(),
                                   [&](char column) { return makes_double_threat(grid, column); });
    }

    [[nodiscard]] std::vector<std::string> possible_kinds() const {
        const MarkedGrid next = grid_.after(column_);
        const std::string open_wins = grid_.wins(grid_.waiter());
        if (score_ == best_) {
            return {"best"};
        }
        if (!grid_.wins(grid_.mover()).empty()) {
            return {"missed-win"};
        }
        if (open_wins.find_first_not_of(column_) != std::string::npos) {
            return {"missed-block"};
        }
        if (!next.wins(next.mover()).empty()) {
            return {"under-threat"};
        }
        std::vector<std::string> kinds{"spoiled-threat"};
        if (sign_of(score_) == sign_of(best_)) {
            kinds.emplace_back(score_ > 0 ? "slower-win" : "quicker-loss");
        } else {
            kinds.insert(kinds.end(), {"odd-even", "safe-moves", "lost-cell", "key-cell", "deep"});
            if (score_ < 0) {
                kinds.insert(kinds.end(),
                             {"allowed-forced-win", "allowed-threat", "missed-defence"});
            }
            if (best_ > 0) {
                kinds.insert(kinds.end(), {"missed-forced-win", "missed-threat", "lost-threat"});
            }
        }
        // Only one of several equally quick wins is looked at, and it may be a zugzwang.
        if (has_double_threat(grid_)) {
            kinds.emplace_back("missed-double-threat");
        }
        if (has_double_threat(next)) {
            kinds.emplace_back("allowed-double-threat");
        }
        return kinds;
    }

    std::vector<Claim> claims_about_lines() {
        const std::string line = R"((\w\d) completes ([OX])'s line (\w\d)-(\w\d)\.)";
        const auto is_line = [this](Match m, char side) {
            return m.str(2)[0] == side && grid_.is_line(side, m[1], m[3], m[4]);
        };
        const std::string mover(1, grid_.mover());
        const std::string waiter(1, grid_.waiter());
        return {
            {"^This wins: " + line,
             [=, this](Match m) { return is_line(m, grid_.mover()) && m[1] == cell_; }},
            {"^This misses a win: " + line,
             [=, this](Match m) {
                 return is_line(m, grid_.mover()) && grid_.is_playable(m[1]) &&
                        !grid_.is_threat(grid_.mover(), cell_);
             }},
            {"^This leaves a win open: " + line + " " + mover + R"( has to block there\.)",
             [=, this](Match m) {
                 return is_line(m, grid_.waiter()) && m[1] != cell_ &&
                        m[1] == grid_.landing(referee_.best_columns(grid_)[0]) &&
                        referee_.best_columns(grid_).size() == 1;
             }},
            {"^This lets " + waiter + " win on top of it: " + line,
             [=, this](Match m) {
                 return is_line(m, grid_.waiter()) && m[1] == cell_above(cell_);
             }},
            {"blocks " + waiter + R"('s win on (\w\d) and )",
             [this](Match m) { return m[1] == cell_ && grid_.is_threat(grid_.waiter(), cell_); }},
            {"spoils " + mover + R"('s own threat on (\w\d), which )" + waiter +
                 " can now block: it ",
             [this](Match m) {
                 return m[1] == cell_above(cell_) && grid_.is_threat(grid_.mover(), m[1]);
             }}};
    }

    /// Its own groups are numbered from 2. The winner's opponent is to move, and cannot win first.
    Claim ending(const std::string& words,
                 const std::function<bool(const MarkedGrid&, Match)>& holds) {
        return {R"( (?:After ([a-z0-9 ]+), )?)" + words + R"(\.$)", [this, holds](Match m) {
                    const std::optional<MarkedGrid> end =
                        after_cells(grid_, m[1], turn_.reason.line);
                    return end && end->wins(end->mover()).empty() && holds(*end, m);
                }};
    }

    std::vector<Claim> claims_about_endings() {
        const auto is_live = [](const MarkedGrid& end, const std::string& cell) {
            return end.is_playable(cell) && end.is_threat(end.waiter(), cell);
        };
        return {
            ending(
                R"(([OX]) has two threats at once, on (\w\d) and (\w\d), and (?!\2)[OX] can block only one)",
                [=](const MarkedGrid& end, Match m) {
                    return m.str(2)[0] == end.waiter() && m[3] != m[4] && is_live(end, m[3]) &&
                           is_live(end, m[4]);
                }),
            ending(
                R"(([OX]) has stacked threats: (?!\2)[OX] must block (\w\d), and \2 wins on (\w\d))",
                [=](const MarkedGrid& end, Match m) {
                    return m.str(2)[0] == end.waiter() && is_live(end, m[3]) &&
                           m[4] == cell_above(m[3]) && end.is_threat(end.waiter(), m[4]);
                }),
            ending(
                R"(([OX]) runs out of safe moves: (\w\d) lies under (?!\2)[OX]'s (odd|even) threat on (\w\d))",
                [](const MarkedGrid& end, Match m) {
                    const auto is_unsafe = [&](char column) {
                        return end.is_threat(end.waiter(), cell_above(end.landing(column)));
                    };
                    return m.str(2)[0] == end.mover() && end.is_playable(m[3]) &&
                           m[5] == cell_above(m[3]) && m[4] == parity_of(m[5]) &&
                           std::ranges::all_of(end.open_columns(), is_unsafe);
                })};
    }

    std::vector<Claim> claims_about_results() {
        const std::string result = R"((wins in \d+|ties|loses in \d+))";
        const auto best_has = [this](char column, const std::string& words) {
            return referee_.score(grid_, column) == best_ &&
                   referee_.result(grid_, column) == words;
        };
        return {{R"(^Every move loses\.)", [this](Match) { return best_ < 0; }},
                {R"(^This misses a double threat\.)",
                 [this](Match) {
                     return has_double_threat(grid_) && !makes_double_threat(grid_, column_);
                 }},
                {R"(^This allows a double threat\.)",
                 [this](Match) { return has_double_threat(grid_.after(column_)); }},
                {", for a reason too deep to show in a few moves",
                 [this](Match) {
                     return turn_.reason.fault == Fault::deep && turn_.reason.line.empty();
                 }},
                {R"( (No other move wins|Every other move (loses))\.)",
                 [this](Match m) {
                     return sign_of(score_) == (m[2].matched ? 0 : 1) &&
                            std::ranges::all_of(grid_.open_columns(), [this](char column) {
                                return column == column_ ||
                                       sign_of(referee_.score(grid_, column)) < sign_of(score_);
                            });
                 }},
                {", where column ([A-Z]) " + result,
                 [=](Match m) { return best_has(m.str(1)[0], m[2]); }},
                {R"(, where column ([A-Z]) holds out for (\d+))",
                 [=](Match m) { return best_has(m.str(1)[0], "loses in " + m.str(2)); }},
                {", and nothing holds out longer",
                 [this](Match) { return score_ == best_ && best_ < 0; }},
                {"(?:only )?" + result,
                 [this](Match m) { return m[1] == referee_.result(grid_, column_); }}};
    }

    const Board& board_;
    MarkedGrid grid_;
    const Turn& turn_;
    Referee& referee_;
    char column_;
    std::string cell_;
    int score_;
    int best_;
};

}  // namespace

void check_turn(const Board& board, const Turn& turn, Referee& referee, Oracle& oracle) {
    TurnCheck check(board, turn, referee);
    check.check_values_and_grade();
    check.check_kind();
    check.check_sentences(ThreatClaims(board, turn, referee, oracle).all());
    check.check_line_and_cells();
}

}  // namespace arcade::connect
