// Keys as real terminals and real links deliver them.

#include <chrono>
#include <csignal>

#include "tests/e2e/every_screen.hpp"

namespace arcade::test {
namespace {

std::string bracket_form(std::string_view arrow) {
    return arrow.empty() ? "" : std::string("\033[") + arrow.back();
}

std::string pasted(const std::string& text) {
    return "\033[200~" + text + "\033[201~";
}

class Stopwatch {
public:
    [[nodiscard]] long milliseconds() const {
        return (std::chrono::steady_clock::now() - start_) / std::chrono::milliseconds(1);
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

TEST_P(EveryScreen, TakesArrowsInBothForms) {
    ArcadeOnScreen arcade(stop());
    ArcadeOnScreen other(stop());
    const Picture before = arcade.screen().picture();
    const Picture moved = after(arcade, stop().arrow);
    EXPECT_EQ(moved == before, stop().arrow.empty());
    EXPECT_EQ(after(other, bracket_form(stop().arrow)), moved);
}

TEST_P(EveryScreen, RestsTheCursorOnTheSelection) {
    ArcadeOnScreen arcade(stop());
    const Place before = arcade.screen().cursor();
    EXPECT_GT(before.row, 0);
    EXPECT_LT(before.row, 23);
    after(arcade, stop().arrow);
    EXPECT_EQ(arcade.screen().cursor() != before, stop().moves_cursor && !stop().arrow.empty());
}

TEST_P(EveryScreen, IsNeverClearedOrFrozenByAKey) {
    ArcadeOnScreen arcade(stop());
    const std::size_t start = arcade.output().size();
    const Picture before = arcade.screen().picture();
    arcade.press(keys::ctrl_s);
    EXPECT_EQ(after(arcade, stop().arrow) == before, stop().arrow.empty());
    after(arcade, "?");
    after(arcade, keys::escape);
    EXPECT_GT(arcade.output().size(), start);
    EXPECT_EQ(arcade.output().find("\033[2J", start), std::string::npos);

    // Ctrl+L does clear it, and so shows up any litter.
    const Picture drawn_in_steps = arcade.screen().picture();
    EXPECT_EQ(after(arcade, keys::ctrl_l), drawn_in_steps);
    EXPECT_NE(arcade.output().find("\033[2J", start), std::string::npos);
}

TEST_P(EveryScreen, IgnoresPastesAndUnknownSequences) {
    ArcadeOnScreen arcade(stop());
    const Picture before = arcade.screen().picture();
    EXPECT_TRUE(arcade.screen().brackets_pastes());
    std::vector<std::string> noises{"\033[15~", "\033[1;5D",     "\033OP",
                                    "\033[[A",  "\033[<0;12;4M", "\033[M d4",
                                    "\033[I",   "\033[?62;4c",   "\033]11;rgb:dddd/cccc/1111\a",
                                    "\033d",    "\xFF\xFE\x80"};
    if (stop().pastes == Pastes::ignored) {
        noises.insert(noises.begin(),
                      {pasted("d\r4 h\rs\033[Dq\r"), pasted(std::string(100'000, ' '))});
    }
    for (const std::string& noise : noises) {
        ASSERT_EQ(after(arcade, noise), before) << testing::PrintToString(noise.substr(0, 30));
    }
}

TEST_P(EveryScreen, DiscardsTheTailOfASplitArrow) {
    // The tail must come within a second, which on a loaded machine can take a few tries.
    for (int attempt = 0; attempt < 20; ++attempt) {
        ArcadeOnScreen arcade(stop());
        const Stopwatch watch;
        const Picture after_escape = after(arcade, keys::escape);
        const Picture after_tail = after(arcade, "[D");
        if (watch.milliseconds() < 900) {
            EXPECT_EQ(after_tail, after_escape);
            return;
        }
    }
    FAIL() << "Esc never acted within a second";
}

TEST(Paste, IsTakenByATextField) {
    ArcadeOnScreen arcade(stop_named("DiceSetUp"));
    after(arcade, keys::up);
    arcade.press(pasted("$1,250\n"));
    arcade.wait_for("$1,250");
    arcade.wait_until_idle();
    EXPECT_TRUE(arcade.screen().shows("Start"));
}

/// As a keyboard does: once, and after a delay thirty times a second. What falls due while this
/// process is held up is sent in one piece, and so are the first two repeats, lest it part them.
void hold(Console& arcade, std::string_view key, long milliseconds, int delay = 500) {
    arcade.press(key);
    arcade.pass_time(delay);
    const Stopwatch watch;
    for (long sent = -1; watch.milliseconds() < milliseconds; arcade.pass_time(5)) {
        std::string due;
        for (; sent <= watch.milliseconds() * 30 / 1000; ++sent) {
            due += key;
        }
        arcade.press(due);
    }
}

/// A hand that one card does not end, and two do.
class TwoCardsFromBust : public Console {
public:
    TwoCardsFromBust()
        : Console({.arguments = {"blackjack", "--pool", "100", "--seed", "2", "--no-animation"}}) {
        wait_for("Deal");
        press(keys::enter);
        wait_for("Stand");
    }
};

TEST(HeldKey, TakesOneCardWhateverTheKeyboardsDelay) {
    TwoCardsFromBust tapped;
    const Picture one_card = after(tapped, "h");
    ASSERT_TRUE(tapped.screen().shows("Stand"));
    for (const int delay : {250, 660}) {
        TwoCardsFromBust arcade;
        hold(arcade, "h", 200, delay);
        EXPECT_EQ(after(arcade, ""), one_card) << delay;
    }
}

TEST(HeldKey, IsNotTwoDeliberatePresses) {
    TwoCardsFromBust arcade;
    arcade.press("h");
    arcade.wait_until_idle();
    arcade.pass_time(300);
    arcade.press("h");
    arcade.wait_for("25 bust");
}

void expect_one_bet_from_holding_enter(long milliseconds) {
    for (const char* const pace : {"--no-animation", "--log-level=off"}) {
        Console arcade({.arguments = {"dice", "--pool", "100", "--seed", "1", pace}});
        arcade.wait_for("Pool $100");
        hold(arcade, keys::enter, milliseconds);
        arcade.wait_until_idle();
        EXPECT_EQ(arcade.screen().picture(), ArcadeOnScreen(stop_named("Dice")).screen().picture());
    }
}

TEST(HeldEnter, PlacesOneBet) {
    expect_one_bet_from_holding_enter(1500);
}

TEST(SlowHeldEnter, PlacesOneBetInFiveSeconds) {
    expect_one_bet_from_holding_enter(5000);
}

TEST(HeldEnter, PlacesOneBetThoughTheLinkStalls) {
    ArcadeOnScreen arcade(stop_named("Dice"));
    const Picture one_bet = arcade.screen().picture();
    arcade.press_after_pause("\r\r\r\r\r\r");
    arcade.wait_until_idle();
    EXPECT_EQ(arcade.screen().picture(), one_bet);
    arcade.press_after_pause(keys::enter);
    arcade.wait_until_gone("Pool $90");
}

constexpr std::string_view status_request = "\033[5n";
constexpr std::string_view status_reply = "\033[0n";

int requests_in(const std::string& output) {
    int count = 0;
    for (std::size_t at = 0; (at = output.find(status_request, at)) != std::string::npos; ++at) {
        ++count;
    }
    return count;
}

/// The arcade as sshd would start it, on a terminal whose replies the test sends.
class OverSsh : public testing::Test {
protected:
    OverSsh() {
        arcade.wait_until([this](const Display&) { return requests_in(arcade.output()) > 0; });
    }

    void answer() {
        for (const int asked = requests_in(arcade.output()); answered < asked; ++answered) {
            arcade.press(status_reply);
        }
    }

    /// A terminal that keeps up is asked only now and then, in a run of frames.
    void redraw_until_asked() {
        for (int tries = 0; tries < 1000 && requests_in(arcade.output()) == answered; ++tries) {
            arcade.press(keys::ctrl_l);
            arcade.pass_time(50);
        }
        ASSERT_GT(requests_in(arcade.output()), answered);
    }

    Console arcade{{.arguments = {"dice", "--pool", "100", "--seed", "1"},
                    .environment = {{"SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 22"}},
                    .answers_queries = false}};
    int answered = 0;
};

TEST_F(OverSsh, FramesAreDroppedUntilTheTerminalCatchesUp) {
    // A few quick replies show how near the terminal is.
    for (int i = 0; i < 6; ++i) {
        answer();
        redraw_until_asked();
    }
    answer();
    arcade.press(keys::enter);
    arcade.pass_time(1500);
    EXPECT_LE(requests_in(arcade.output()) - answered, 20);
    arcade.wait_until([this](const Display& screen) {
        answer();
        return screen.shows("Pool $90");
    });
}

TEST_F(OverSsh, ALateFirstReplyDoesNotReachTheShell) {
    arcade.press(keys::ctrl_c);
    arcade.pass_time(900);
    answer();
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    expect_restored(arcade);
    EXPECT_FALSE(arcade.screen().shows("[0n"));
}

TEST_F(OverSsh, NoReplyReachesTheShell) {
    answer();
    redraw_until_asked();
    arcade.press(keys::ctrl_c);
    arcade.pass_time(200);
    answer();
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    expect_restored(arcade);
    EXPECT_FALSE(arcade.screen().shows("[0n"));
}

TEST_F(OverSsh, ATerminalThatGivesNoRepliesIsAskedOnce) {
    arcade.press(keys::enter);
    arcade.wait_for("Pool $90");
    arcade.pty().signal(SIGHUP);
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    EXPECT_EQ(requests_in(arcade.output()), 1);
}

}  // namespace
}  // namespace arcade::test
