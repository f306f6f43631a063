#include <csignal>

#include "tests/e2e/bots/bot_folder.hpp"

namespace arcade::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class PlayingABot : public BotFolder {
protected:
    /// It notes each start, and always plays in column 7.
    PlayingABot() { write("seven.sh", "cd; echo $$ >>starts; while read p; do echo 7; done"); }

    [[nodiscard]] nlohmann::json last_game() const { return json_of("arcade history")["games"][0]; }
    [[nodiscard]] long starts() const { return std::ranges::count(read("starts"), '\n'); }

    const std::string against_seven_ = "arcade connect4 --words --vs 'run:sh ./seven.sh'";
};

TEST_F(PlayingABot, IsSavedButNeverRated) {
    const PipedRun ran = run(against_seven_, "a\nb\nundo\na\na\na\n");
    EXPECT_THAT(ran.out, HasSubstr("you (Player O) against seven.sh (Player X)"));
    EXPECT_EQ(last_game()["moves"], "1717171");
    EXPECT_EQ(run(against_seven_, "a\na\na\na\n").status, 0);
    const nlohmann::json game = last_game();
    EXPECT_EQ(game["players"][1], "seven.sh");
    EXPECT_EQ(game["winner"], game["players"][0]);
    EXPECT_EQ(game["rated"], false);
    const nlohmann::json stats = json_of("arcade stats");
    EXPECT_EQ(stats["progress"]["rating"], nullptr);
    EXPECT_THAT(stats["progress"]["trophies"], testing::IsEmpty());
    EXPECT_EQ(stats["records"][0]["category"], "bot seven.sh");
    EXPECT_EQ(stats["records"][0]["wins"], 2);
}

TEST_F(PlayingABot, IsWonByAForfeitAndLostByResigning) {
    const PipedRun ran =
        run("arcade connect4 --plain --vs 'RUN:read P; echo Oops >&2; exit 3'", "d\n");
    EXPECT_THAT(ran.out, HasSubstr("read forfeits: it exited with status 3: Oops."));
    EXPECT_THAT(ran.err, HasSubstr("read: Oops\n"));
    EXPECT_EQ(last_game()["headline"], "Won by forfeit after 1 move");
    EXPECT_EQ(run(against_seven_ + " --second", "d\nresign\n").status, 0);
    EXPECT_EQ(last_game()["winner"], "seven.sh");
}

TEST_F(PlayingABot, IsResumedOnlyWithTheBotOnTheCommandLine) {
    EXPECT_EQ(run(against_seven_, "a\n").status, 0);
    EXPECT_THAT(run("arcade --resume").out, HasSubstr("A saved game never starts a bot"));
    EXPECT_THAT(run("arcade connect4 --resume --vs run:./other.sh").err,
                HasSubstr("against seven.sh, not other.sh"));
    EXPECT_EQ(run("arcade connect4 --resume --vs fox").status, 2);
    EXPECT_EQ(run("grep -rq 'sh \\./seven' .local").status, 1) << "The command was saved.";
    EXPECT_EQ(starts(), 1);

    EXPECT_EQ(run(against_seven_ + " --resume", "a\na\na\n").status, 0);
    EXPECT_EQ(last_game()["moves"], "1717171");
    EXPECT_EQ(json_of("arcade history")["games"].size(), 1);
}

TEST_F(PlayingABot, IsNotStartedByAReplay) {
    EXPECT_EQ(run(against_seven_, "a\na\na\na\n").status, 0);
    const PipedRun ran = run("arcade --words", "more\nhistory\n1\nr\n2\nplay\nember\nd\n");
    EXPECT_THAT(ran.out, HasSubstr("against Ember"));
    EXPECT_EQ(starts(), 1);
}

TEST_F(PlayingABot, OnTheScreenCanBeLeftWhileItThinks) {
    write("slow.sh", "cd; echo $$ >pid; echo chatter >&2; read p; echo 7; read p; exec sleep 600");
    Console arcade({.arguments = {"connect4", "--vs", "run:sh ~/slow.sh", "--move-time", "600",
                                  "--no-animation"},
                    .home = home_.path()});
    arcade.wait_for("slow.sh");
    arcade.press(keys::enter);
    arcade.wait_for("2.G");
    arcade.press(keys::enter);
    arcade.wait_for("thinking");
    arcade.pty().signal(SIGTERM);
    arcade.wait_for_exit();
    EXPECT_TRUE(has_ended(std::stoi(read("pid"))));
    EXPECT_THAT(arcade.output(), Not(HasSubstr("chatter")));
}

TEST_F(PlayingABot, RefusesWhatCannotBePlayed) {
    for (const char* options : {"--vs run:", "--vs ./bot", "--watch fox", "--watch fox --vs human",
                                "--vs fox --move-time 1", "--watch 1 --vs 2 --second"}) {
        EXPECT_EQ(run(std::string("arcade connect4 ") + options).status, 2) << options;
    }
    EXPECT_THAT(run("arcade connect4 --vs run:./absent").err,
                HasSubstr("absent cannot be started"));
}

using Watching = PlayingABot;

TEST_F(Watching, InLinesGoesFromGameToGame) {
    const PipedRun ran = run(against_seven_ + " --watch 'run:sh seven.sh'", "next\nreview\n");
    EXPECT_THAT(
        ran.out,
        HasSubstr("seven.sh forfeits: it played in column 7, which is full.\nseven.sh 2 wins!"));
    EXPECT_THAT(ran.out, HasSubstr("Games won so far: seven.sh 2 1, seven.sh 1."));
    EXPECT_THAT(ran.out, HasSubstr("Accuracy"));
    EXPECT_THAT(json_of("arcade history")["games"], testing::IsEmpty());
}

TEST_F(Watching, OnTheScreenCanBePaused) {
    Console arcade({.arguments = {"connect4", "--watch", "fox", "--vs", "run:sh ~/seven.sh",
                                  "--moves", "1717"},
                    .home = home_.path()});
    arcade.wait_for("watching");
    arcade.press(" ");
    arcade.wait_for("paused");
    arcade.press(" ");
    arcade.wait_for("next game");
    arcade.press(keys::enter);
    arcade.wait_for("thinking");
}

}  // namespace
}  // namespace arcade::test
