#include <algorithm>
#include <unordered_set>

#include <gtest/gtest.h>

#include "assets/assets.hpp"
#include "tests/engine/connect/solver/helpers.hpp"

namespace arcade::connect::solver {
namespace {

Book::Entry entry_for(std::string_view moves, int score) {
    const Position position = position_of(moves);
    return {Book::code_of(position.own(), position.filled()), score};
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
    EXPECT_FALSE(misled.has_table());
    EXPECT_EQ(misled.solve(position), 9);
}

TEST(ShippedBook, IsSortedAndWithinTwoMegabytes) {
    EXPECT_LE(asset("connect/book.bin").size(), 2'000'000U);
    const Book book = shipped_book();
    for (std::size_t index = 1; index < book.size(); ++index) {
        ASSERT_LT(book[index - 1].code, book[index].code);
    }
}

}  // namespace
}  // namespace arcade::connect::solver
