// A game is never lost.

#include <algorithm>
#include <csignal>
#include <filesystem>

#include <SQLiteCpp/Database.h>
#include <unistd.h>

#include "engine/core/random.hpp"
#include "tests/e2e/every_screen.hpp"

namespace arcade::test {
namespace {

void kill_outright(Console& arcade) {
    arcade.pty().signal(SIGKILL);
    arcade.wait_for_exit();
}

int moves_kept(const Folder& home) {
    const std::string path = database_below(home.path());
    // On a copy, so that recovering from the kill is left to the arcade.
    const Folder copy;
    for (const std::string suffix : {"", "-journal", "-wal"}) {
        write_file(copy / ("db" + suffix), read_file(path + suffix));
    }
    SQLite::Database database(copy / "db", SQLite::OPEN_READWRITE);
    EXPECT_EQ(database.execAndGet("PRAGMA integrity_check").getString(), "ok");
    EXPECT_EQ(database.execAndGet("SELECT count(*) FROM games").getInt(), 1);
    EXPECT_FALSE(std::filesystem::exists(path + ".damaged-1"));
    return database.execAndGet("SELECT count(*) FROM moves").getInt();
}

/// A trophy is announced once, and not again when the game is continued.
std::vector<Spot> without_trophy_news(const Picture& picture, const Picture& announcing) {
    const std::size_t news = announcing.text.find("Trophy:");
    std::vector<Spot> spots = picture.spots;
    if (news != std::string::npos) {
        constexpr int columns = 80;
        const auto row = std::ranges::count(announcing.text.substr(0, news), '\n');
        std::fill_n(spots.begin() + row * columns, columns, Spot{});
    }
    return spots;
}

/// Kills the arcade as it starts, as it moves or as it leaves. Whatever it has shown must be kept,
/// and must come back as it was in a run that nothing disturbed.
class Kills {
public:
    Kills(std::vector<std::string> start, std::vector<std::string> moves)
        : start_(std::move(start)), moves_(std::move(moves)) {
        start_.insert(start_.end(), {"--seed", "5", "--no-animation"});
        Console undisturbed({.arguments = start_});
        undisturbed.wait_for("? help");
        pictures_.push_back(after(undisturbed, ""));
        for (const std::string& move : moves_) {
            make(undisturbed, move);
            pictures_.push_back(after(undisturbed, ""));
        }
    }

    void run(int kills) {
        while (kills > 0) {
            const Folder home;
            Console first({.arguments = start_, .home = home.path()});
            first.wait_for("? help");
            first.wait_until_idle();
            kill_outright(first);
            for (int kept = 0; kills > 0 && kept + burst <= std::ssize(moves_); --kills) {
                const auto [shown, sent] = resume_and_kill(home, kept);
                kept = moves_kept(home);
                ASSERT_GE(kept, shown);
                ASSERT_LE(kept, sent);
            }
        }
    }

private:
    static constexpr int burst = 3;

    static void make(Console& arcade, const std::string& move) {
        move == keys::enter ? arcade.press_after_pause(move) : arcade.press(move);
    }

    /// How many moves had been shown, and how many sent.
    std::pair<int, int> resume_and_kill(const Folder& home, int kept) {
        Console arcade({.arguments = {"--resume", "--no-animation"}, .home = home.path()});
        const int when = random_.below(5);
        int sent = kept;
        if (when > 0) {
            arcade.wait_for("? help");
            arcade.wait_until_idle();
            const Picture resumed = after(arcade, moves_[0] == keys::enter ? "" : "d");
            const Picture& expected = pictures_[kept];
            EXPECT_TRUE(without_trophy_news(resumed, expected) ==
                        without_trophy_news(expected, expected))
                << resumed << expected;
            for (const int last = kept + 1 + random_.below(burst); sent < last; ++sent) {
                arcade.wait_until_idle();
                make(arcade, moves_[sent]);
            }
        }
        if (when == 1) {
            arcade.press(keys::ctrl_c);
        }
        // The moment of the kill is the input here: anything up to 16 ms, most often early.
        usleep(random_.below(1 << (7 + random_.below(8))));
        kill_outright(arcade);
        const bool saw_last = arcade.screen().picture() == pictures_[sent];
        return {saw_last ? sent : std::max(kept, sent - 1), sent};
    }

    std::vector<std::string> start_;
    std::vector<std::string> moves_;
    std::vector<Picture> pictures_;
    Random random_{Seed{4}};
};

void kill_connect_four(int kills) {
    std::vector<std::string> moves;
    for (const char column : std::string_view("abababbababacdcdcddcdcdcefefeffefefeggggg")) {
        // The aim is not saved, so each move ends with it in one place.
        moves.push_back(column + std::string("\rd"));
    }
    Kills({"connect4", "--vs", "human"}, moves).run(kills);
}

void kill_dice(int kills, int rolls) {
    Kills({"dice", "--pool", "1000"}, std::vector<std::string>(rolls, "\r")).run(kills);
}

TEST(Killed, AFewTimesAtRandomMoments) {
    kill_connect_four(10);
    kill_dice(3, 4);
}

TEST(SlowKilled, TwoHundredTimesAtRandomMoments) {
    kill_connect_four(150);
    kill_dice(50, 20);
}

/// Sends the key, and ends the arcade as soon as it shows anything of it.
void interrupt_after(Console& arcade, std::string_view key, int signal) {
    arcade.wait_for("? help");
    arcade.wait_until_idle();
    const std::size_t written = arcade.output().size();
    arcade.press(key);
    arcade.wait_until([&](const Display&) { return arcade.output().size() > written; });
    signal == SIGHUP ? arcade.pty().hang_up() : arcade.pty().signal(signal);
    arcade.wait_for_exit();
}

TEST(Quitting, CannotUndoARoll) {
    for (const int signal : {SIGINT, SIGHUP, SIGKILL}) {
        Console first({.arguments = {"dice", "--pool", "100", "--seed", "1"}});
        interrupt_after(first, keys::enter, signal);
        Console second({.home = first.home()});
        second.wait_for("Continue Over/Under 7");
        second.press(keys::enter);
        second.wait_for("4 + 5 = 9");
        second.wait_for("Pool $90");
    }
}

TEST(Quitting, ChangesNeitherTheHandNorTheCardsToCome) {
    for (const auto& [name, deal] : {std::pair{"Casino", keys::enter}, {"House", "y"}}) {
        Launch launch{.arguments = arguments_for(stop_named(name))};
        std::erase(launch.arguments, "--no-animation");
        Console first(launch);
        interrupt_after(first, deal, SIGKILL);

        ArcadeOnScreen undisturbed(stop_named(name));
        Console second(
            {.arguments = {"blackjack", "--resume", "--no-animation"}, .home = first.home()});
        second.wait_for("Stand");
        EXPECT_EQ(after(second, ""), undisturbed.screen().picture());
        EXPECT_EQ(after(second, "h"), after(undisturbed, "h"));
    }
}

TEST(Killed, InLineModeTheGameGoesOnFullScreen) {
    Console plain({.arguments = {"dice", "--pool", "100", "--seed", "1", "--plain"}});
    plain.press("10\rh\r");
    plain.wait_for("You won $10!");
    kill_outright(plain);
    Console({.arguments = {"--resume"}, .home = plain.home()}).wait_for("Pool $110");
}

TEST(TwoCopies, CannotBothAdvanceOneGame) {
    Console first({.arguments = {"connect4", "--vs", "human"}});
    first.press("a\r");
    first.wait_for("1.A");
    Console second({.arguments = {"--resume"}, .home = first.home()});
    second.wait_for("1.A");
    second.press("b\r");
    second.wait_for("1.A   2.B");
    first.press("g\r");
    first.wait_for("another window.");
    second.press("c\r");
    second.wait_for("3.C");

    Console third({.arguments = {"--resume"}, .home = first.home()});
    third.wait_for("1.A   2.B");
    third.wait_for("3.C");
}

TEST(TwoCopies, KeepBothTheirGames) {
    const Folder home;
    const Launch launch{.arguments = {"connect4", "--vs", "human"}, .home = home.path()};
    Console first(launch);
    Console second(launch);
    for (const char* const move : {"a\r", "b\r", "a\r", "b\r", "a\r", "b\r", "a\r"}) {
        first.press(move);
        second.press(move);
    }
    for (Console* const copy : {&first, &second}) {
        copy->wait_for("Red wins!");
        copy->press(keys::ctrl_c);
        EXPECT_EQ(copy->wait_for_exit(), 0);
    }
    Console({.arguments = {"stats", "--json"}, .home = home.path()}).wait_for("\"wins\": 2,");
}

TEST(BadDisk, PlayGoesOnUnderAWarningWhenItIsFull) {
    const LivedInHome home;
    Console arcade({.arguments = {"-c", "ulimit -f 0; exec \"$0\" dice --pool 100 --seed 1",
                                  program_path("arcade")},
                    .program = "/bin/sh",
                    .home = home.path()});
    arcade.wait_for("Not saving: the disk is full");
    arcade.press(keys::enter);
    arcade.wait_for("Pool $90");
    EXPECT_TRUE(arcade.screen().shows("Not saving: the disk is full"));
    arcade.press(keys::ctrl_c);
    EXPECT_EQ(arcade.wait_for_exit(), 0);
    expect_restored(arcade);
}

TEST(LockedFile, AMoveIsSavedOnceItIsFreeWithNoKeyPressed) {
    Console arcade({.arguments = {"dice", "--pool", "100", "--seed", "1", "--no-animation"}});
    arcade.wait_for("Pool $100");
    arcade.press(keys::enter);
    arcade.wait_for("Pool $90");
    SQLite::Database other(database_below(arcade.home()), SQLite::OPEN_READWRITE, 60'000);
    other.exec("BEGIN IMMEDIATE");
    arcade.press_after_pause(keys::enter);
    arcade.wait_for("Not saving");
    other.exec("ROLLBACK");
    arcade.wait_until_gone("Not saving");
    EXPECT_EQ(other.execAndGet("SELECT count(*) FROM moves").getInt(), 2);
}

TEST(BadDisk, ADamagedFileIsSetAsideWithAMessage) {
    const LivedInHome home;
    write_file(database_below(home.path()), "This is no database.");
    Console arcade({.home = home.path()});
    arcade.wait_for("set aside as arcade.db.damaged-1");
    EXPECT_EQ(read_file(database_below(home.path()) + ".damaged-1"), "This is no database.");
}

TEST(Settings, AreKeptBetweenRuns) {
    ArcadeOnScreen first(stop_named("Settings"));
    for (const std::string_view key : {keys::up, keys::up, keys::up, keys::right}) {
        after(first, key);
    }
    first.wait_for("ASCII only");
    kill_outright(first);
    Console second({.home = first.home()});
    second.wait_for("+------");
}

}  // namespace
}  // namespace arcade::test
