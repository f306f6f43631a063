#include <gmock/gmock.h>

#include "tests/support/memory_archive.hpp"
#include "tests/ui/lines/dialogues.hpp"
#include "ui/blackjack/lines/lines.hpp"
#include "ui/dice/lines/lines.hpp"

namespace arcade::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

std::string in_words(const Dialogue& dialogue, const Answers& answers) {
    return talk(dialogue, answers, {.pictures = false}).text;
}

template <class Game>
void play_on(Session<Game> session, MemoryArchive& archive, lines::Console& console) {
    SeedSequence seeds(Seed{1});
    play_in_lines(std::move(session), {{archive, archive, seeds}, console});
}

/// A new saved game on the first call, and the same game resumed on later ones.
template <class Game>
Dialogue saved_in(MemoryArchive& archive, Seed seed) {
    return [&archive, seed](lines::Console& console) {
        Session<Game> session = archive.games.empty()
                                    ? Session<Game>({}, seed, archive)
                                    : *Session<Game>::resume(*archive.open(GameId{0}));
        play_on(std::move(session), archive, console);
    };
}

TEST(PlainDice, ARoundShowsTheDiceAndWhatTheyPay) {
    EXPECT_EQ(talk(dice_game(), {"$1,000", "7,50", "L", "0"}).text, R"(
Pool? $1,000

You have $1,000.
Bet? 7,50
High, Low or Sevens? L

+-------+ +-------+
|       | | o   o |
|   o   | |   o   |
|       | | o   o |
+-------+ +-------+
You rolled 1 + 5 = 6.
You won $7.50!

You have $1,007.50.
Bet? 0

You have $1,007.50.
Goodbye!
)");
}

TEST(PlainDice, EachFaceHasItsPips) {
    const std::string text =
        talk(dice_game(), {"100", "1", "h", "1", "h", "1", "h", "1", "h", "1", "h"}).text;
    std::vector<int> pips;
    for (std::size_t at = text.find("+\n|"); at != std::string::npos;
         at = text.find("+\n|", at + 1)) {
        for (const std::size_t face : {at + 2, at + 12}) {
            const std::string rows =
                text.substr(face, 9) + text.substr(face + 20, 9) + text.substr(face + 40, 9);
            pips.push_back(static_cast<int>(std::count(rows.begin(), rows.end(), 'o')));
        }
    }
    EXPECT_THAT(pips, testing::ElementsAre(1, 5, 4, 1, 2, 4, 1, 6, 3, 6));
}

TEST(PlainDice, ARefusedBetShowsThePool) {
    EXPECT_THAT(in_words(dice_game(), {"100", "101", "-1"}),
                EndsWith("You cannot bet $101. You have $100.\nBet? -1\n"
                         "A bet cannot be negative. You have $100.\nBet? \n"));
}

TEST(PlainDice, AnEmptyPoolEndsTheGame) {
    EXPECT_THAT(in_words(dice_game(), {"5", "5", "s"}),
                EndsWith("You lost!\n\nYou have $0.\nYour pool is empty, so the game is over.\n"
                         "Goodbye!\n"));
}

TEST(PlainDice, AGameThatWentOnElsewhereIsLeftUnrolled) {
    MemoryArchive archive;
    const auto overtaken = [&](lines::Console& console) {
        Session<dice::Game> session({}, Seed{3}, archive);
        talk(saved_in<dice::Game>(archive, Seed{3}), {"10", "l"});
        play_on(std::move(session), archive, console);
    };
    const Conversation left = talk(overtaken, {"50", "h", "50"});
    EXPECT_EQ(left.ending, lines::Ending::closed);
    EXPECT_THAT(left.text, EndsWith("Sevens? h\nThis game has gone on in another window.\n"));
}

TEST(PlainTables, ATrophyIsAnnouncedAfterItsResult) {
    EXPECT_THAT(in_words(dice_game(), {"100", "1", "h", "1", "h", "1", "h", "1", "s"}),
                HasSubstr("You won $4!\nTrophy: Lucky seven.\n"));
    EXPECT_THAT(in_words(house_game("A K K 9"), {"y"}), HasSubstr("Trophy: Natural.\nPlay again?"));
}

template <class Game>
void expect_asked_again(const Answers& answers, const std::string& question) {
    MemoryArchive archive;
    const auto unsaved = [&](lines::Console& console) {
        Session<Game> session({}, Seed{3}, archive);
        archive.games.back().refusal = Error{"The disk is full."};
        play_on(std::move(session), archive, console);
    };
    EXPECT_THAT(in_words(unsaved, answers),
                EndsWith(question + answers.back() + "\nThe disk is full.\n" + question + "\n"));
}

TEST(PlainTables, AMoveThatWasNotKeptIsAskedForAgain) {
    expect_asked_again<dice::Game>({"50", "h"}, "High, Low or Sevens? ");
    expect_asked_again<blackjack::HouseGame>({"y"}, "Accept these rules? (y/n) ");
    expect_asked_again<blackjack::CasinoGame>({"10"}, "Bet? ");
}

TEST(PlainHouse, DecliningTheRulesQuits) {
    EXPECT_THAT(in_words(house_game(""), {"n"}),
                EndsWith("Accept these rules? (y/n) n\n\nYou have quit the game.\nGoodbye!\n"));
}

TEST(PlainHouse, TheDealersCardsStayHiddenUntilTheEnd) {
    const std::string text = talk(house_game("10 K 9 7 A"), {"y", "n"}).text;
    EXPECT_THAT(text, EndsWith(R"(
The dealer has: king of spades, and 1 card face down.
+-----+ +-----+
|K    | |/////|
|  S  | |/////|
|    K| |/////|
+-----+ +-----+
You have: ten of spades, nine of spades (19).
+-----+ +-----+
|10   | |9    |
|  S  | |  S  |
|   10| |    9|
+-----+ +-----+
Another card? (y/n) n

The dealer took 1 card. Last chance to draw.
Another card? (y/n) )"
                               "\n"));
    EXPECT_THAT(in_words(house_game("10 K 9 7 A"), {"y", "n", "n"}),
                HasSubstr("king of spades, seven of spades, ace of spades (18).\n"
                          "You have: ten of spades, nine of spades (19).\n"
                          "Your total: 19\nDealer's total: 18\nYou win!\n"));
}

TEST(PlainHouse, ABustLosesAtOnceAndEqualTotalsPush) {
    EXPECT_THAT(in_words(house_game("10 K 9 7 5"), {"y", "y"}),
                HasSubstr("Your total: 24\nDealer's total: 17\nYou are bust.\nDealer wins!\n"));
    EXPECT_THAT(in_words(house_game("10 K 5 9 4"), {"y", "n", "y", "n"}),
                HasSubstr("Your total: 19\nDealer's total: 19\nPush.\n"));
}

TEST(PlainHouse, ThePlayerCountsTheAces) {
    const std::string text = in_words(house_game("A K A 8"), {"y", "n", "n", "3", "2"});
    EXPECT_THAT(text, HasSubstr("2 aces: 0 makes 2, 1 makes 12, 2 makes 22. Enter chooses 1.\n"));
    EXPECT_THAT(text, HasSubstr("3\nYou hold 2 aces. Choose from 0 to 2.\n"));
    EXPECT_THAT(text, HasSubstr("Your total: 22\nDealer's total: 18\nYou are bust.\nDealer wins!"));
}

TEST(PlainHouse, InWordsAPersonIsSparedQuestionsThatHaveOneAnswer) {
    EXPECT_THAT(in_words(house_game("10 K 5 9 6"), {"y", "y"}),
                HasSubstr("(21).\n\nThe dealer took no cards.\n\nThe dealer has:"));
    EXPECT_THAT(in_words(house_game("A K 9 9 7"), {"y", "y", "n", "n"}),
                Not(HasSubstr("aces count as 11?")));
}

TEST(PlainHouse, AScriptAndTheOriginalProgramAreAskedEveryQuestion) {
    for (const lines::ConsoleOptions& options :
         {lines::ConsoleOptions{}, {.end_prompt_lines = true, .pictures = false}}) {
        const Conversation talked = talk(house_game("A K K 9"), {"y", "n", "n", "1"}, options);
        EXPECT_TRUE(talked.shows("Last chance") && talked.shows("aces count as 11?"))
            << talked.text;
        EXPECT_TRUE(talked.shows("You win!"));
    }
}

TEST(PlainHouse, ALongHandWraps) {
    const Answers answers(10, "y");
    EXPECT_THAT(talk(house_game("A K A K A A 2 2 2 2 3 3 3"), answers).text,
                HasSubstr("+-----+ +-----+\n+-----+\n|3    |\n"));
}

TEST(PlainTables, AResumedRoundIsShownAgain) {
    const auto expect_same_table = [](const Dialogue& sitting, const std::string& answer) {
        const std::string first = in_words(sitting, {answer});
        ASSERT_THAT(first, HasSubstr("face down"));
        const std::string again = in_words(sitting, {});
        EXPECT_THAT(again, HasSubstr("You have: "));
        EXPECT_THAT(first, HasSubstr(again.substr(0, again.find(").\n"))));
    };
    MemoryArchive house;
    expect_same_table(saved_in<blackjack::HouseGame>(house, Seed{1}), "y");
    MemoryArchive casino;
    expect_same_table(saved_in<blackjack::CasinoGame>(casino, Seed{1}), "10");
}

TEST(PlainCasino, ABlackjackPaysAtOnce) {
    EXPECT_THAT(in_words(casino_game("A 5 K 9"), {"5"}),
                HasSubstr("(blackjack).\nBlackjack!\nYou won $7.50!\nTrophy: Natural.\n"
                          "\nYou have $107.50.\n"));
}

TEST(PlainCasino, InsuranceMakesUpForADealersBlackjack) {
    const std::string text = in_words(casino_game("10 A 9 K"), {"10", "y"});
    EXPECT_THAT(text, HasSubstr("Coach: Insurance was a bad bet"));
    EXPECT_THAT(text, HasSubstr("Insurance pays $10.\n"));
    EXPECT_THAT(text, HasSubstr("The dealer has blackjack.\nEven overall.\n\nYou have $100.\n"));
}

TEST(PlainCasino, SplitHandsSettleOneByOne) {
    const std::string text = in_words(casino_game("9 10 9 9 5 K 10"), {"10", "p", "h", "s"});
    EXPECT_THAT(text, HasSubstr("Hand 1 busts.\nHand 2 draws the ten of hearts: 19.\n"));
    EXPECT_THAT(text, HasSubstr("Now playing hand 2, with 19.\n"));
    EXPECT_THAT(text, HasSubstr("Hand 1 loses $10.\nHand 2 pushes.\nYou lost $10.\n"));
}

TEST(PlainCasino, AnActionThatIsNotOfferedSaysWhy) {
    EXPECT_THAT(in_words(casino_game("8 6 8 9"), {"100", "d", "r"}),
                EndsWith("Hit or stand? d\nYou have too few chips to double.\n"
                         "Hit or stand? r\nThis table has no surrender.\nHit or stand? \n"));
}

TEST(PlainCasino, SurrenderCostsHalfTheBet) {
    EXPECT_THAT(in_words(casino_game("10 K 6 9", {.rules = {.surrender = true}}), {"10", "r"}),
                HasSubstr("You surrender half your bet.\nYou lost $5.\n"));
}

TEST(PlainCoach, ValuesEachActionOnRequestAndPricesAMistake) {
    const Dialogue sixteen = casino_game("10 K 6 9 5");
    const std::string text = in_words(sixteen, {"100", "coach", "s"});
    EXPECT_THAT(text, HasSubstr("Coach: hit is best.\n"
                                "Hit: -53.47% of the stake, -$53.47 on average.\n"
                                "Stand: -54.10% of the stake, -$54.10 on average.\n"));
    EXPECT_THAT(text, HasSubstr("Coach: Hit was best: standing cost $0.63.\n"));
    EXPECT_THAT(in_words(sixteen, {"100", "h"}), Not(HasSubstr("Coach")));
}

TEST(PlainCoach, KnowsNothingOfTheHoleCard) {
    EXPECT_EQ(in_words(casino_round("10 A 6 9"), {"coach", "n", "coach"}),
              in_words(casino_round("10 A 6 2"), {"coach", "n", "coach"}));
}

TEST(PlainCoach, SpeaksOfInsuranceAndOfTheNextRound) {
    const std::string text =
        in_words(casino_game("10 A 9 K"), {"coach", "10", "coach", "n", "coach"});
    EXPECT_THAT(text, HasSubstr("next round is worth -0.40% of the bet.\n"));
    // 95 of the 309 unseen cards are tens, and insurance pays 2 to 1.
    EXPECT_THAT(text, HasSubstr("Coach: decline insurance. It is worth -7.77% of the stake"));
    EXPECT_THAT(text, HasSubstr("The Hi-Lo count is -3, or -0.5 a deck, with 308 cards left.\n"));
}

}  // namespace
}  // namespace arcade::test
