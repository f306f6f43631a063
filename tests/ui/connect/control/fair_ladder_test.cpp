// What keeps the ladder's rating fair, as the controllers apply it.

#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opponent.hpp"
#include "engine/connect/progress/trophies.hpp"
#include "tests/support/connect_match.hpp"
#include "tests/support/memory_archive.hpp"
#include "ui/connect/control/analysis.hpp"
#include "ui/connect/control/game.hpp"
#include "ui/connect/control/review.hpp"

namespace arcade::connect {
namespace {

using testing::HasSubstr;

/// One player's arcade.
struct Arcade {
    [[nodiscard]] Services services() {
        return {{.archive = saved, .preferences = saved, .seeds = seeds, .seed_was_given = seeded},
                computer};
    }

    [[nodiscard]] LadderProgress ladder() { return LadderProgress::current(saved, saved); }

    [[nodiscard]] std::unique_ptr<GameController> begin(const Options& options = {
                                                            .computer = Level::beginner}) {
        return std::make_unique<GameController>(services().begin_game(options), GameStart{},
                                                services());
    }

    [[nodiscard]] std::unique_ptr<GameController> resume(int id) {
        return std::make_unique<GameController>(*connect::resume({GameId{id}}, saved), GameStart{},
                                                services());
    }

    /// Saves a game with both sides' moves given, as this release does or as release 2 did.
    void save(std::string_view moves, Level level = Level::beginner, bool by_release_2 = false) {
        Session<Game> session = services().begin_game({.computer = level});
        const Board board = *parse_position(moves, {});
        for (const Column column : board.moves()) {
            ASSERT_TRUE(session.play(Move::drop(column)));
        }
        if (by_release_2) {
            saved.games.back().summary.sums.clear();
        }
    }

    /// Oldest first: "y" for each game that the history calls rated, and otherwise "n".
    [[nodiscard]] std::string rated() {
        const LadderProgress progress = ladder();
        std::string marks;
        for (const Listing& game : saved.list({})) {
            marks.insert(0, progress.counts(game, saved, RatedWins(saved)) ? "y" : "n");
        }
        return marks;
    }

    test::MemoryArchive saved;
    SeedSequence seeds{Seed{1}};
    bool seeded = false;
    static inline Computer computer{asset("connect/book.bin")};
};

/// Lets it take its own steps, and returns all that it says.
std::string settle(Controller& controller) {
    for (int step = 0; step < 3 || controller.busy(); ++step) {
        EXPECT_TRUE(controller.advance());
    }
    std::string said;
    for (const Event& event : controller.take_events()) {
        said += event.text + " ";
    }
    return said;
}

control::Action action_of(Controller& controller, std::string_view word) {
    const control::Actions actions = controller.actions();
    const auto found = std::ranges::find(actions, word, &control::Action::word);
    return found == actions.end() ? control::Action{.run = [] { return Status(Error{}); }} : *found;
}

class FairLadder : public testing::Test, protected Arcade {};

TEST_F(FairLadder, WhileARatedGameIsOpenOthersAreCasualAndSayWhy) {
    save("4455");
    const auto other = begin();
    EXPECT_FALSE(other->rated());
    EXPECT_THAT(settle(*other), HasSubstr("your rated one against Pip is still open"));
    ASSERT_TRUE(other->drop(Column{0}));
    EXPECT_FALSE(action_of(*other, "undo").confirmation);
    ASSERT_TRUE(action_of(*other, "continue")());
    EXPECT_EQ(std::get<RatedGameInPlay>(*other->take_navigation().destination).id, GameId{0});
    ASSERT_TRUE(action_of(*other, "resign")());
    EXPECT_THAT(settle(*other), HasSubstr("Casual, so not rated."));
    EXPECT_TRUE(ladder().rating().history.empty());

    ASSERT_TRUE(action_of(*resume(0), "resign")());
    EXPECT_EQ(ladder().against(Level::beginner).rated, (Results{.losses = 1}));
    EXPECT_TRUE(begin(other->game().rematch())->rated());
    EXPECT_EQ(rated(), "yn");
}

TEST_F(FairLadder, OfTwoWindowsTheFirstToMoveIsRated) {
    const auto first = begin();
    const auto second = begin();
    ASSERT_TRUE(second->drop(Column{0}) && first->drop(Column{0}));
    EXPECT_TRUE(second->rated());
    EXPECT_FALSE(first->rated());
    EXPECT_EQ(rated(), "ny");
}

TEST_F(FairLadder, NoNumberOfOtherGamesPushesTheOpenOneOut) {
    save("4455");
    for (int count = 0; count < 30; ++count) {
        ASSERT_TRUE(begin()->drop(Column{0}));
    }
    ASSERT_TRUE(saved.erase(ladder().open_game().value().id));
    EXPECT_EQ(ladder().against(Level::beginner).rated, (Results{.losses = 1}));
}

TEST_F(FairLadder, OfTheManyThatRelease2LeftOpenOnlyTheLastStaysRated) {
    for (const char* moves : {"11", "22", "33"}) {
        save(moves, Level::beginner, true);
    }
    EXPECT_EQ(rated(), "nny");
    ASSERT_TRUE(action_of(*resume(2), "resign")());
    EXPECT_FALSE(ladder().open_game());
    ASSERT_TRUE(action_of(*resume(0), "resign")());
    EXPECT_EQ(ladder().against(Level::beginner).rated, (Results{.losses = 1}));
    EXPECT_EQ(rated(), "nny");
}

TEST_F(FairLadder, ASeededCasualOrSetGameEarnsNothing) {
    const auto win = [this](const Options& options) {
        Session<Game> session = services().begin_game(options);
        for (int move = options.start.move_count(); move < 7; ++move) {
            ASSERT_TRUE(session.play(Move::drop(Column{move % 2})));
        }
        EXPECT_EQ(session.game().winner(), Side::o);
        EXPECT_THAT(trophies_earned(session.game()), testing::IsEmpty());
    };
    win({.computer = Level::perfect, .casual = true});
    win({.start = *parse_position("12", {}), .computer = Level::perfect});
    seeded = true;
    win({.computer = Level::perfect});
    win({.computer = std::nullopt, .score = {.o = 1}, .best_of = 3});
    EXPECT_THAT(settle(*begin()), HasSubstr("its seed was given"));
    EXPECT_TRUE(ladder().rating().history.empty());
    EXPECT_EQ(ladder().suggested(), all_levels.front());
    EXPECT_EQ(rated(), "nnnn");
}

TEST_F(FairLadder, ARepeatedWinCountsOnceEvenMirroredOrDeleted) {
    save("1212121", Level::perfect, true);
    const int earned = ladder().rating().rating.rounded();
    save("1212121", Level::perfect);
    save("7676767", Level::perfect);
    EXPECT_EQ(ladder().rating().rating.rounded(), earned);
    save("2323232", Level::perfect);
    EXPECT_EQ(rated(), "ynny");
    ASSERT_TRUE(saved.erase(GameId{3}));
    save("6565656", Level::perfect);
    EXPECT_EQ(ladder().against(Level::perfect).rated, (Results{.wins = 2}));
}

TEST_F(FairLadder, AFirstWinOverAnOpponentCountsThoughAnotherLostTheSameGame) {
    save("1212121", Level::beginner);
    save("1212121", Level::casual);
    save("1212121", Level::casual);
    EXPECT_EQ(rated(), "yyn");
    EXPECT_TRUE(ladder().has_beaten(Level::casual));
}

TEST_F(FairLadder, ANewcomerStartsNoHigherThanTheirFirstOpponent) {
    const auto game = begin();
    ASSERT_TRUE(game->drop(Column{3}));
    settle(*game);
    ASSERT_TRUE(action_of(*game, "undo")());
    EXPECT_EQ(ladder().rating().history.front(), opponent_at(Level::beginner).strength);
    EXPECT_GT(ladder().rating().last_change(), -200);
    EXPECT_EQ(rated(), "y");

    Arcade bold;
    bold.save("1212121", Level::perfect);
    EXPECT_EQ(bold.ladder().rating().history.front(), 1500);
}

TEST_F(FairLadder, WhatRelease2SavedIsCountedAsItWasThen) {
    save("1212121", Level::beginner, true);
    save("1212121", Level::beginner, true);
    EXPECT_EQ(ladder().rating().history.front(), 1500);
    EXPECT_EQ(ladder().against(Level::beginner).rated, (Results{.wins = 2}));
}

TEST_F(FairLadder, TheAnalysisBoardAsksBeforeItShowsTheOpenGame) {
    save("445326");
    AnalysisController board(Analysis(*parse_position("1122", {})), services());
    settle(board);
    EXPECT_TRUE(board.hints() != nullptr && !board.take_navigation().question);

    ASSERT_TRUE(board.load("443562"));
    EXPECT_TRUE(board.take_navigation().question.value().confirmation.value().asks_scripts);
    settle(board);
    EXPECT_TRUE(board.hints() == nullptr && !board.take_navigation().question);
    EXPECT_TRUE(ladder().open_game());

    ASSERT_TRUE(action_of(board, "reveal")());
    EXPECT_THAT(settle(board), HasSubstr("That counts as a loss."));
    EXPECT_NE(board.hints(), nullptr);
    EXPECT_FALSE(resume(0)->rated());
    ASSERT_TRUE(action_of(*resume(0), "resign")());
    EXPECT_EQ(ladder().against(Level::beginner).rated, (Results{.losses = 1}));
}

TEST_F(FairLadder, EveryOtherWayToTheSolverAsksToo) {
    save("445326");
    const Board open = *parse_position("445326", {});
    ReviewController review({.board = open}, services());
    const auto played_on =
        begin({.start = open, .computer = Level::perfect, .computer_side = Side::o});
    for (Controller* const controller : std::array<Controller*, 2>{&review, played_on.get()}) {
        ASSERT_TRUE(controller->advance());
        EXPECT_TRUE(controller->take_navigation().question);
        ASSERT_TRUE(controller->advance());
        EXPECT_TRUE(controller->take_navigation().leaves);
    }
    EXPECT_EQ(review.turn(), nullptr);
    EXPECT_EQ(played_on->board(), open);

    const auto two_people = begin({.start = open, .computer = std::nullopt});
    ASSERT_TRUE(action_of(*two_people, "hint")());
    EXPECT_TRUE(two_people->take_navigation().question && !two_people->shows_hints());
    EXPECT_TRUE(ladder().open_game());
}

TEST_F(FairLadder, AReviewOfALookAlikeOrARehearsalIsHelpAndACommonOpeningIsNot) {
    const auto helps = [](std::string_view open, std::string_view moves, SolverUse use) {
        Arcade arcade;
        arcade.save(open);
        return arcade.services().gate.check(*parse_position(moves, {}), use).has_value();
    };
    EXPECT_TRUE(helps("44444632", "44444631", SolverUse::review));
    EXPECT_TRUE(helps("44444632", "444446321", SolverUse::move));
    EXPECT_TRUE(helps("4453", "4453", SolverUse::move));
    EXPECT_TRUE(helps("44", "44", SolverUse::review));
    EXPECT_FALSE(helps("4453", "44531", SolverUse::move));
    EXPECT_FALSE(helps("44", "44", SolverUse::move));
    EXPECT_FALSE(helps("44", "44117766", SolverUse::review));
}

enum class Habit { honest, leaves, deletes, undoes, analyses, repeats };

/// Plays the game that ends so, with the computer's moves given. A habit shows just before a loss.
void play_with_habit(Arcade& arcade, Habit habit, const Board& end) {
    ASSERT_TRUE(arcade.begin({.computer = Level::casual})->drop(end.moves().front()));
    const int id = static_cast<int>(arcade.saved.games.size()) - 1;
    const bool dodges =
        end.winner() == Side::x && habit != Habit::honest && habit != Habit::repeats;
    Session<Game> session = *resume({GameId{id}}, arcade.saved);
    for (int move = 1; move < end.move_count() - (dodges ? 2 : 0); ++move) {
        ASSERT_TRUE(session.play(Move::drop(end.moves()[move])));
    }
    if (dodges && habit == Habit::deletes) {
        ASSERT_TRUE(arcade.saved.erase(GameId{id}));
    } else if (dodges && habit == Habit::undoes) {
        ASSERT_TRUE(action_of(*arcade.resume(id), "undo")());
    } else if (dodges && habit == Habit::analyses) {
        AnalysisController board(Analysis(session.game().board()), arcade.services());
        ASSERT_TRUE(board.advance() && board.take_navigation().question.value()());
    }
}

int rating_after(Habit habit, Seed seed) {
    Arcade arcade;
    // This archive keeps no totals, so with its only game deleted it would seem unreadable.
    EXPECT_TRUE(arcade.begin({.casual = true})->drop(Column{0}));
    for (int number = 0; number < 12; ++number) {
        // Whoever wants a rating must go back to the game that they left.
        if (const auto open = arcade.ladder().open_game()) {
            EXPECT_TRUE(action_of(*arcade.resume(static_cast<int>(open->id)), "resign")());
        }
        const Board end = play_out(Board(), reflex_move, reflex_move, derive(seed, number));
        const int times = habit == Habit::repeats && end.winner() == Side::o ? 3 : 1;
        for (int time = 0; time < times; ++time) {
            play_with_habit(arcade, habit, end);
        }
    }
    if (const auto open = arcade.ladder().open_game()) {
        EXPECT_TRUE(action_of(*arcade.resume(static_cast<int>(open->id)), "resign")());
    }
    EXPECT_EQ(arcade.ladder().against(Level::casual).rated.total(), 12);
    return arcade.ladder().rating().rating.rounded();
}

TEST(LadderHabits, NoneEndsAboveHonestPlay) {
    for (const Seed seed : {Seed{1}, Seed{2}, Seed{3}}) {
        for (const Habit habit :
             {Habit::leaves, Habit::deletes, Habit::undoes, Habit::analyses, Habit::repeats}) {
            EXPECT_LE(rating_after(habit, seed), rating_after(Habit::honest, seed))
                << static_cast<int>(habit);
        }
    }
}

}  // namespace
}  // namespace arcade::connect
