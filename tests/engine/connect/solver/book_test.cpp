#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

Book::Entry entry_for(std::string_view moves, int score) {
    const Position position = position_of(moves);
    return {Book::code_of(low_word(position.own()), low_word(position.filled())), score};
}

TEST(Book, FindsWhatWasEncodedAndItsMirrorImage) {
    const std::string bytes = Book::encode({entry_for("777777666666555", 18), entry_for("-", 1),
                                            entry_for("12", -18), entry_for("21", 0)});
    const Book book = *Book::from(bytes);
    EXPECT_EQ(book.size(), 4U);
    EXPECT_EQ(book.depth(), Book::most_moves);
    EXPECT_EQ(book.score(position_of("-")), 1);
    EXPECT_EQ(book.score(position_of("76")), -18);
    EXPECT_EQ(book.score(position_of("21")), 0);
    EXPECT_EQ(book.score(position_of("111111222222333")), 18);
    EXPECT_EQ(book.score(position_of("13")), std::nullopt);
    EXPECT_EQ(book.score(position_of("-", {7, 6})), std::nullopt);
}

TEST(Book, RefusesOtherBytes) {
    const std::string bytes = Book::encode({entry_for("4", -1)});
    EXPECT_FALSE(Book::from(""));
    EXPECT_FALSE(Book::from("This is some other file."));
    EXPECT_FALSE(Book::from(std::string_view(bytes).substr(0, bytes.size() - 1)));
}

TEST(Book, IsTrustedByTheSolverAtTheRootAndBelowIt) {
    const Position position = position_of("44444411117777");
    Solver honest({.table_bytes = small_table});
    ASSERT_LT(honest.solve(position), 9);

    const std::string bytes = Book::encode({entry_for("444444111177772", -9)});
    Solver misled({.table_bytes = small_table, .book = *Book::from(bytes)});
    EXPECT_EQ(misled.solve(position.after(1)), -9);
    EXPECT_EQ(misled.table_bytes(), 0U);
    EXPECT_EQ(misled.solve(position), 9);
}

TEST(ShippedBook, IsSortedAndWithinSixMegabytes) {
    EXPECT_LE(asset("connect/book.bin").size(), 6'000'000U);
    const Book book = shipped_book();
    for (std::size_t index = 1; index < book.size(); ++index) {
        ASSERT_LT(book[index - 1].code, book[index].code);
    }
}

/// Visits the positions of up to `depth` moves. Each must be in the book, and above the last level
/// must score as its best move does.
void check_book_from(const Book& book, const Position& position, int depth,
                     std::set<WideCells>& seen) {
    if (!seen.insert(position.key()).second) {
        return;
    }
    ASSERT_TRUE(book.score(position));
    if (position.moves_played() == depth) {
        return;
    }
    int best = score_of_loss_in(position, 1);
    for (int column = 0; column < position.size().columns; ++column) {
        if (position.wins_at_once(column)) {
            best = score_of_win_in(position, 1);
        } else if (position.can_play(column)) {
            ASSERT_NO_FATAL_FAILURE(check_book_from(book, position.after(column), depth, seen));
            best = std::max(best, -*book.score(position.after(column)));
        }
    }
    ASSERT_EQ(book.score(position), best);
}

TEST(ShippedBook, HoldsEveryPositionOfUpToEightMovesAndAgreesWithItself) {
    std::set<WideCells> seen;
    check_book_from(shipped_book(), Position{}, 8, seen);
    EXPECT_EQ(seen.size(), 129'498U);
    EXPECT_EQ(shipped_book().score(Position{}), 1);
}

/// Checks the first so many entries of more than eight moves that random games come to.
void expect_deeper_scores(int entries) {
    const Book book = shipped_book();
    Solver solver;
    Random random{Seed{3}};
    int checked = 0;
    for (int walk = 0; checked < entries && walk < 1'000'000; ++walk) {
        const Position position = *Position::from({}, random_moves({}, 9 + walk % 4, random));
        if (const std::optional<int> score = book.score(position);
            score && position.moves_played() > 8) {
            ASSERT_EQ(solver.solve(position), score);
            ++checked;
        }
    }
    EXPECT_EQ(checked, entries);
}

TEST(ShippedBook, AgreesWithSearchOnAFewDeeperPositions) {
    expect_deeper_scores(3);
}

TEST(SlowShippedBook, AgreesWithSearchOnDeeperPositions) {
    expect_deeper_scores(300);
}

}  // namespace
}  // namespace arcade::connect::solver
