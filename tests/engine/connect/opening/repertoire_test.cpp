#include "engine/connect/opening/repertoire.hpp"

#include <unordered_set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/computer/oracle.hpp"
#include "engine/connect/mirror.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opening/line_ending.hpp"
#include "engine/connect/opening/opening_progress.hpp"
#include "engine/connect/solver/score.hpp"
#include "tests/support/memory_archive.hpp"

namespace arcade::connect {
namespace {

using solver::first_of;
using solver::without_first;

const Repertoire& openings() {
    static const Repertoire repertoire = *Repertoire::parse(asset("connect/repertoire.txt"));
    return repertoire;
}

const Repertoire& defences() {
    static const Repertoire repertoire = *Repertoire::parse(asset("connect/defences.txt"));
    return repertoire;
}

Board board_after(std::string_view moves) {
    return *parse_position(moves, {});
}

solver::Solver solver_with_book() {
    return solver::Solver({.book = *solver::Book::from(asset("connect/book.bin"))});
}

/// Plays the repertoire against every legal defence, to the end of each game.
class Proof {
public:
    explicit Proof(const Repertoire& repertoire) : repertoire_(repertoire) {}

    /// O is to move.
    bool wins(const solver::Position& position) {
        const StandardPosition here{solver::low_word(position.own()),
                                    solver::low_word(position.filled())};
        if (position.can_win_at_once() || !seen_.insert(here.key()).second) {
            return true;
        }
        const std::optional<RepertoireMove> move = repertoire_.move_in(here);
        if (!move) {
            ++short_wins;
            return solver_.is_at_least(position, std::max(1, score_of_win_in(position, short_win)))
                .value();
        }
        ++positions;
        const solver::Position after = position.after(column_of(move->move).index);
        if (after.can_win_at_once()) {
            return false;
        }
        if (const std::optional<FollowUpPlan> plan = move->plan()) {
            ++follow_ups;
            followed_.clear();
            return follows_up(move->after(), *plan);
        }
        return std::ranges::all_of(cells_in(move->after().playable()), [&](Cell reply) {
            return wins(after.after(reply.column.index));
        });
    }

    int positions = 0;
    int follow_ups = 0;
    int short_wins = 0;

private:
    /// X is to move, and cannot win at once. After an unsafe move O does.
    bool follows_up(StandardPosition position, const FollowUpPlan& plan) {
        if (!followed_.insert(position.own + position.filled).second) {
            return true;
        }
        for (Cells replies = position.safe_moves(); replies != 0;
             replies = without_first(replies)) {
            const StandardPosition next = position.after(first_of(replies));
            if (wins_within(next, 2) != 0) {
                continue;
            }
            Cells answers = plan.answers(next, first_of(replies));
            if (answers == 0 || (answers & ~next.safe_moves()) != 0) {
                return false;
            }
            for (; answers != 0; answers = without_first(answers)) {
                if (!follows_up(next.after(first_of(answers)), plan)) {
                    return false;
                }
            }
        }
        return true;
    }

    const Repertoire& repertoire_;
    solver::Solver solver_ = solver_with_book();
    std::unordered_set<Cells> seen_;
    std::unordered_set<Cells> followed_;
};

TEST(OpeningRepertoire, WinsAgainstEveryDefenceAndHasNoOtherPosition) {
    Proof proof(openings());
    EXPECT_TRUE(proof.wins({}));
    EXPECT_EQ(proof.positions, std::ssize(openings().entries()));
    EXPECT_LT(proof.positions, 4000);
    fmt::print("{} positions, {} of them forced; {} lines end in following up, {} in a short win\n",
               proof.positions,
               std::ranges::count_if(openings().entries(), &RepertoireMove::is_forced),
               proof.follow_ups, proof.short_wins);
}

TEST(OpeningRepertoire, IsNotProvedWithALineCutShort) {
    for (const char* const text : {"- D +\n", "- D 1111111\n"}) {
        const Repertoire cut = *Repertoire::parse(text);
        EXPECT_FALSE(Proof(cut).wins({})) << text;
    }
}

TEST(OpeningRepertoire, IsRefusedWithTheLineAtFault) {
    for (const char* const text : {"- D", "- H +", "8 D +", "- D 111", "- D +AA", "44 D +\n- D +",
                                   "41 D +\n47 D +", "444444 D +"}) {
        EXPECT_THAT(Repertoire::parse(text).error().message, testing::HasSubstr("is not a new"))
            << text;
    }
}

TEST(OpeningRepertoire, AnswersAMirrorImageWithTheMirroredMove) {
    for (int index = 0; index < std::ssize(openings().entries()); index += 37) {
        const RepertoireMove& move = openings().entries()[index];
        const RepertoireMove image =
            *openings().move_in(StandardPosition::of(mirrored(openings().board_of(index))));
        EXPECT_THAT(columns_of(image), testing::Contains(mirrored(column_of(move.move), {})));
        EXPECT_EQ(image.after().key(), move.after().key());
    }
}

TEST(ShortWins, AreThoseThatTheSolverFinds) {
    solver::Solver solver;
    Random random(Seed{3});
    int found = 0;
    for (int game = 0; game < 40; ++game) {
        for (Board board; !board.over();
             std::ignore = board.drop(random.pick(board.open_columns()))) {
            const solver::Position position = position_of(board);
            const std::optional<int> length = short_win_length(StandardPosition::of(board));
            for (int moves = 1; moves <= short_win; ++moves) {
                ASSERT_EQ(
                    length && *length <= moves,
                    solver.is_at_least(position, std::max(1, score_of_win_in(position, moves))))
                    << format_position(board);
            }
            found += length > 2 ? 1 : 0;
        }
    }
    EXPECT_GT(found, 10);
}

/// On the game's own board, with every move that the trainer would accept.
TEST(LineEndings, AreWonWhicheverRightMoveIsPlayed) {
    Random random(Seed{4});
    int played = 0;
    for (int index = 0; index < std::ssize(openings().entries()); index += 23) {
        const RepertoireMove& entry = openings().entries()[index];
        if (!entry.spare) {
            continue;
        }
        Board board = openings().board_of(index);
        ASSERT_TRUE(board.drop(column_of(entry.move)));
        for (LineEnding ending(entry.plan()); !board.over();) {
            const Cells reply = stubborn_reply(StandardPosition::of(board), random);
            ASSERT_TRUE(board.drop(column_of(reply)) && !board.over()) << format_position(board);
            const StandardPosition position = StandardPosition::of(board);
            const Cells right = ending.right_moves(position, reply);
            ASSERT_NE(right & ending.hint(position, reply), 0U) << format_position(board);
            EXPECT_THAT(
                ending.correction(position, reply),
                testing::HasSubstr(cell_name(cells_in(ending.hint(position, reply))[0], {})));
            const Column column = random.pick(cells_in(right)).column;
            ending.play(position, reply, position.landing(column));
            ASSERT_TRUE(board.drop(column));
        }
        EXPECT_EQ(board.winner(), Side::o) << format_position(board);
        ++played;
    }
    EXPECT_GT(played, 50);
}

TEST(Defences, SayTrulyWhichOfOsMovesStillWin) {
    solver::Solver solver = solver_with_book();
    EXPECT_THAT(defences().entries().size(), testing::AllOf(testing::Gt(20U), testing::Lt(50U)));
    for (int index = 0; index < std::ssize(defences().entries()); ++index) {
        const RepertoireMove& entry = defences().entries()[index];
        const solver::Position after =
            position_of(defences().board_of(index)).after(column_of(entry.move).index);
        for (const Cell cell : cells_in(entry.after().playable())) {
            EXPECT_EQ(solver.is_at_least(after.after(cell.column.index), 0) == false,
                      entry.likelihood[cell.column.index] == still_wins)
                << defences().entries()[index].moves;
        }
    }
    EXPECT_EQ(why_chosen(defences(), defences().entries().front()),
              "Then only 1 of O's 7 moves wins.");
}

class LearningOpenings : public testing::Test {
protected:
    void learn(const RepertoireMove& move) { schedule.recall(opening_key(move.position)); }

    test::MemoryArchive saved;
    Schedule schedule{saved, "practice", Day{1}};
    Random random{Seed{1}};
};

TEST_F(LearningOpenings, GoesFromTheLikeliestPositionToReadinessForEveryGame) {
    EXPECT_EQ(OpeningProgress(openings(), schedule).text(), "ready for 0% of games");
    EXPECT_EQ(OpeningProgress(openings(), schedule).next_to_learn(), 0);
    learn(openings().entries()[0]);
    const int second = OpeningProgress(openings(), schedule).next_to_learn().value();
    EXPECT_EQ(openings().entries()[second].moves, "44");

    std::ranges::for_each(openings().entries(), [this](const auto& entry) { learn(entry); });
    EXPECT_EQ(OpeningProgress(openings(), schedule).text(), "ready for 100% of games");
    EXPECT_EQ(OpeningProgress(openings(), schedule).next_to_learn(), std::nullopt);
    schedule.miss(opening_key(openings().entries()[second].position));
    EXPECT_NEAR(OpeningProgress(openings(), schedule).ready(),
                1 - openings().entries()[0].share_of({3}), 1e-9);
}

TEST_F(LearningOpenings, TheShareIsThatOfGamesPlayedOut) {
    for (std::size_t index = 0; index < openings().entries().size(); ++index) {
        if (index < 200 || random.chance(90)) {
            learn(openings().entries()[index]);
        }
    }
    constexpr int games = 4000;
    int ready = 0;
    for (int game = 0; game < games; ++game) {
        std::optional<RepertoireMove> move = openings().move_in({});
        while (move && (move->is_forced() || schedule.find(opening_key(move->position)))) {
            double roll = (random.below(1'000'000) + 0.5) / 1e6;
            Column reply{0};
            while (reply.index < standard_columns && (roll -= move->share_of(reply)) > 0) {
                ++reply.index;
            }
            move = reply.index == standard_columns
                       ? std::nullopt
                       : openings().move_in(move->after().after(move->after().landing(reply)));
        }
        ready += move ? 0 : 1;
    }
    EXPECT_NEAR(OpeningProgress(openings(), schedule).ready(), ready / double{games}, 0.025);
}

TEST(Departures, NameTheMoveAndWhatTheRepertoirePlays) {
    const auto said = [](const Repertoire& repertoire, const Board& game) {
        const std::optional<Departure> departure = departure_from(repertoire, game);
        return departure ? departure->sentence() : "";
    };
    EXPECT_EQ(said(openings(), board_after("441")),
              "O left the repertoire on move 3, where the line goes on in D.");
    EXPECT_EQ(said(defences(), board_after("41")),
              "X left the repertoire on move 2, where the line goes on in D.");
    EXPECT_EQ(said(defences(), board_after("1412")),
              "X kept to the repertoire until its line ended, on move 2.");
    EXPECT_EQ(said(openings(), board_after("444")), "");
    EXPECT_EQ(said(openings(), *parse_position("11", {4, 4, 5})), "");
}

}  // namespace
}  // namespace arcade::connect
