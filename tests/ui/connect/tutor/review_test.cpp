#include <gtest/gtest.h>

#include "tests/ui/connect/tutor/classroom.hpp"

namespace arcade::connect {
namespace {

using kit::Key;

/// On five columns and four rows, X's second move lets O win along the bottom.
constexpr Shape small_board{4, 4, 5};

Game lost_game(Shape shape = small_board, std::string_view moves = "3344251") {
    return {{.start = *parse_position(moves, shape), .computer_side = Side::o}, {}};
}

void open_review(Classroom& room, const Game& game = lost_game()) {
    room.show(review_screen(game, room.lent()));
    room.settle();
}

TEST(ReviewScreen, OpensOnThePlayersLosingMove) {
    Classroom room;
    open_review(room);
    EXPECT_TRUE(room.shows("Move 4 of 7"));
    EXPECT_EQ(room.panel(), R"(
 WHO WAS WINNING
               ▄▄▄█████████
               ████████████
 O             ████████████
   ──────────?──?──────────
 X          ███
            ███
                ▲
 You (X) played D and threw
 away a win.
 Column B wins in 9. Enter
 shows how.
 MISTAKES
    3 O D  draw → loss
 ▸  4 X D  win  → loss
)");
}

TEST(ReviewScreen, FitsAPhoneInAscii) {
    Classroom room({40, 16}, bare_terminal);
    open_review(room);
    EXPECT_EQ(room.picture(), R"(
 REVIEW                     Move 4 of 7
                   WHO WAS WINNING
                             oo######
| .  .  .  .  . |            ########
| .  .  .  .  . |  O         ########
| .  .  X [X] . |    ------?-?-------
| .  .  O  O  . |  X       ##
--A--B--C--D--E--          ##

                             ^

 You (X) played D and threw away a win.
 Column B wins in 9. Enter shows how.


 <>  Enter better move  ? help  Esc
)");
}

TEST(ReviewScreen, AnswersKeysWhileItWorksAndKeepsThePlayersPlace) {
    Classroom room;
    room.show(review_screen(lost_game(), room.lent()));
    room.tap(Key::left);
    EXPECT_TRUE(room.shows("Analysing…"));
    room.settle();
    EXPECT_TRUE(room.shows("Move 6 of 7"));
    EXPECT_TRUE(room.shows("O can win in 1."));
    room.press(Key::up);
    EXPECT_TRUE(room.shows("Move 4 of 7"));
}

TEST(ReviewScreen, PlaysOutTheBetterLineMoveByMove) {
    Classroom room;
    open_review(room);
    room.tap(Key::enter);
    EXPECT_TRUE(room.shows("instead of D."));
    EXPECT_TRUE(room.shows(" 1 of "));
    room.wait(1500);
    EXPECT_TRUE(room.shows(" 3 of "));
    room.settle();
    EXPECT_TRUE(room.shows("Player X wins!"));
    room.press(Key::left);
    EXPECT_FALSE(room.shows("Player X wins!"));
    room.press(Key::up);
    EXPECT_TRUE(room.shows("Move 4 of 7"));
}

TEST(ReviewScreen, RetriesFromBeforeTheMistakeAgainstPerfectPlay) {
    for (const std::vector<Key>& keys : {std::vector{kit::key('r')}, {Key::enter, Key::enter}}) {
        Classroom room;
        open_review(room);
        for (const Key pressed : keys) {
            room.press(pressed);
        }
        const Fields& options = room.archive.games.at(0).record.options;
        EXPECT_EQ(options.at("moves"), "334");
        EXPECT_EQ(options.at("vs"), "perfect");
        EXPECT_EQ(options.at("computer"), "o");
    }
}

TEST(ReviewScreen, IsReachedFromTheResultBoxAndLeftWithArrowsAndEnter) {
    Classroom room;
    room.start("334425", std::nullopt, small_board);
    room.drop('a');
    room.press(Key::right);
    room.press(Key::enter);
    EXPECT_TRUE(room.shows("MISTAKES"));
    for (const Key pressed : {Key::right, Key::right, Key::right, Key::enter}) {
        room.press(pressed);
    }
    EXPECT_TRUE(room.shows("Rematch"));
}

TEST(ReviewScreen, IsReachedFromAPastGame) {
    Classroom room;
    room.show(replay_screen(lost_game(), room.lent()));
    room.press(Key::enter);
    EXPECT_TRUE(room.shows("MISTAKES"));
}

TEST(ReviewScreen, SaysWhatItCouldNotProveAtEverySize) {
    Classroom room;
    open_review(room, lost_game({4, 20, 26}, "EEFFDCG"));
    for (const kit::Size size : {kit::Size{80, 24}, {40, 24}, {40, 30}, {200, 60}}) {
        room.resize(size);
        EXPECT_TRUE(room.shows("allowed")) << room.picture();
    }
    room.press(Key::home);
    EXPECT_TRUE(room.shows("Too deep to solve"));
}

}  // namespace
}  // namespace arcade::connect
