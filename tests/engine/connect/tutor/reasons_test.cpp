#include <map>
#include <set>

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/study/exercise.hpp"
#include "engine/connect/tutor/hints.hpp"
#include "engine/connect/tutor/review.hpp"
#include "tests/engine/connect/tutor/referee.hpp"
#include "tests/support/connect_match.hpp"

namespace arcade::connect {
namespace {

using Match = const std::smatch&;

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
    }

    void check_sentences() {
        std::vector<Claim> claims = claims_about_lines();
        for (const std::vector<Claim>& more : {claims_about_endings(), claims_about_results()}) {
            claims.insert(claims.end(), more.begin(), more.end());
        }
        const Reading reading = read_claims(turn_.reason.text, claims);
        EXPECT_THAT(reading.false_claims, testing::IsEmpty());
        EXPECT_THAT(reading.rest, testing::AnyOf("", ".", "This ."));
        EXPECT_THAT(turn_.reason.cells, testing::IsSupersetOf(named_cells()));
        if (turn_.grade == Grade::mistake && sign_of(score_) < 0) {
            EXPECT_FALSE(named_cells().empty()) << "A losing move is told what it loses to.";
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
            kinds.insert(kinds.end(),
                         {"odd-even", score_ < 0 ? "allowed-forced-win" : "missed-forced-win"});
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

    /// The position that an ending speaks of, if the way there is best play and is as the words
    /// say.
    std::optional<MarkedGrid> ending_position(Match m) {
        const std::vector<Column>& line = turn_.reason.line;
        MarkedGrid end = grid_;
        std::string cells;
        for (std::size_t index = 0; index + 2 < line.size(); ++index) {
            const char column = line[index].letter();
            const bool is_played = index == 0 && column == column_ && !m[3].matched;
            if (!is_played && referee_.score(end, column) != referee_.best_score(end)) {
                return std::nullopt;
            }
            cells += (cells.empty() ? "" : " ") + end.landing(column);
            end = end.after(column);
        }
        const char first = m[3].matched ? m.str(3)[0] : column_;
        const bool is_as_told = m[2].matched ? line.front().letter() == first : m[1] == cells;
        return is_as_told ? std::optional(end) : std::nullopt;
    }

    /// Its own groups are numbered from 4. The winner's opponent is to move, and cannot win first.
    Claim ending(const std::string& words,
                 const std::function<bool(const MarkedGrid&, Match)>& holds) {
        return {R"( (?:After ([a-z0-9 ]+), |(In the end, with best play(?: after ([A-Z]))?, ))?)" +
                    words + R"(\.$)",
                [this, holds](Match m) {
                    const std::optional<MarkedGrid> end = ending_position(m);
                    return end && end->wins(end->mover()).empty() && holds(*end, m);
                }};
    }

    std::vector<Claim> claims_about_endings() {
        const auto is_live = [](const MarkedGrid& end, const std::string& cell) {
            return end.is_playable(cell) && end.is_threat(end.waiter(), cell);
        };
        return {
            ending(
                R"(([OX]) has two threats at once, on (\w\d) and (\w\d), and (?!\4)[OX] can block only one)",
                [=](const MarkedGrid& end, Match m) {
                    return m.str(4)[0] == end.waiter() && m[5] != m[6] && is_live(end, m[5]) &&
                           is_live(end, m[6]);
                }),
            ending(
                R"(([OX]) has stacked threats: (?!\4)[OX] must block (\w\d), and \4 wins on (\w\d))",
                [=](const MarkedGrid& end, Match m) {
                    return m.str(4)[0] == end.waiter() && is_live(end, m[5]) &&
                           m[6] == cell_above(m[5]) && end.is_threat(end.waiter(), m[6]);
                }),
            ending(
                R"(([OX]) runs out of safe moves: (\w\d) lies under (?!\4)[OX]'s (odd|even) threat on (\w\d))",
                [this](const MarkedGrid& end, Match m) {
                    const auto is_unsafe = [&](char column) {
                        return end.is_threat(end.waiter(), cell_above(end.landing(column)));
                    };
                    wins_by_own_row_ =
                        board_.shape().rows % 2 == 0 && (m[6] == "odd") == (end.waiter() == 'O');
                    return m.str(4)[0] == end.mover() && end.is_playable(m[5]) &&
                           m[7] == cell_above(m[5]) && m[6] == parity_of(m[7]) &&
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
                {"(loses|gives up) the fight for odd and even rows: it ",
                 [this](Match m) { return wins_by_own_row_ && (m[1] == "loses") == (score_ < 0); }},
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
    bool wins_by_own_row_ = false;
};

/// Mostly careful, so that games run deep, and now and then blind.
Board careless_game(Shape shape, Seed seed) {
    Random random(seed);
    Board board(shape);
    while (!board.over()) {
        const ColumnValues near(board);
        const bool is_blind = random.below(near.best() > Forecast{} ? 2 : 8) == 0;
        const std::vector<Column> columns = is_blind ? board.open_columns() : near.best_columns();
        EXPECT_TRUE(board.drop(random.pick(columns)));
    }
    return board;
}

using KindCounts = std::map<std::string, int>;

void check_games(Shape shape, int games, KindCounts& counts) {
    Computer computer(asset("connect/book.bin"));
    Referee referee;
    for (int index = 0; index < games && !testing::Test::HasFailure(); ++index) {
        const Board game = careless_game(shape, derive(Seed{}, index));
        const Review review = completed(Review(game), computer);
        ASSERT_EQ(std::ssize(review.turns()), game.move_count());
        for (const Turn& turn : review.turns()) {
            const Board board = game.after(turn.index);
            SCOPED_TRACE(format_position(board) + " " + turn.played.letter() + ": " +
                         turn.reason.text);
            TurnCheck check(board, turn, referee);
            check.check_values_and_grade();
            check.check_kind();
            check.check_sentences();
            ++counts[std::string(turn.reason.fault ? name_of(*turn.reason.fault) : "best")];
        }
    }
}

void expect_every_kind(const KindCounts& counts, int times) {
    EXPECT_EQ(counts.size(), 12U) << testing::PrintToString(counts);
    for (const auto& [kind, count] : counts) {
        EXPECT_GE(count, times) << kind;
        testing::Test::RecordProperty(kind, count);
    }
}

TEST(Reasons, AreTrueOfTheirPositions) {
    KindCounts counts;
    check_games({4, 4, 6}, 30, counts);
    check_games({4, 5, 5}, 5, counts);
    expect_every_kind(counts, 1);
}

TEST(SlowReasons, AreTrueOfThousandsOfGames) {
    KindCounts counts;
    check_games({4, 4, 5}, 700, counts);
    check_games({4, 4, 6}, 700, counts);
    check_games({4, 5, 5}, 500, counts);
    check_games({}, 100, counts);
    expect_every_kind(counts, 50);
}

/// From what can be seen two moves ahead.
Reason reason_for(std::string_view moves, char column, Shape shape) {
    Oracle oracle({});
    const Board board = *parse_position(moves, shape);
    return explain(board, Column{column - 'A'}, ColumnValues(board), oracle, {});
}

TEST(Reasons, NameTheLineAndLightIt) {
    const Reason reason = reason_for("112233", 'G', {4, 4, 7});
    EXPECT_EQ(reason.text, "This misses a win: d1 completes O's line a1-d1.");
    EXPECT_EQ(cell_names(reason.cells, {4, 4, 7}), "a1 b1 c1 d1");
    EXPECT_EQ(reason.lesson, "winning");
}

TEST(Reasons, NeedNoSolverForTwoMovesAhead) {
    const Shape shape{5, 9, 12};
    EXPECT_EQ(reason_for("AABBCCD", 'L', shape).text,
              "This leaves a win open: e1 completes O's line a1-e1. X has to block there.");
    EXPECT_EQ(reason_for("DDEEF", 'L', shape).text,
              "This allows a double threat. After l1 g1, O has two threats at once, on c1 and h1, "
              "and X can block only one.");
    EXPECT_EQ(reason_for("D", 'L', shape).text, "This is too deep to solve.");
}

}  // namespace
}  // namespace arcade::connect
