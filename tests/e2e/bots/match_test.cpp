#include <csignal>
#include <set>
#include <sstream>

#include "tests/e2e/bots/bot_folder.hpp"

namespace arcade::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Match : public BotFolder {
protected:
    /// The cause of each of the script's forfeits, or "none".
    [[nodiscard]] std::vector<std::string> forfeits_of(
        std::string_view script, const std::string& options = "--games 2") const {
        write("bot", script);
        const json result = json_of("arcade match 'run:sh bot' 1 --seed 1 " + options);
        std::vector<std::string> causes;
        for (const json& game : result["games"]) {
            causes.push_back(game["forfeit"].is_null() ? "none" : game["forfeit"]);
            EXPECT_TRUE(game["forfeit"].is_null() || game["winner"] == "1") << game;
        }
        return causes;
    }

    /// It leaves children behind, one of them in a session of its own, and notes every process.
    void write_untidy_bot(const std::string& last_command) const {
        write("bot",
              "cd; echo $$ >>pids; sleep 600 & echo $! >>pids\n"
              "(setsid sleep 600 & echo $! >>pids)\necho ready >&2\n" +
                  last_command);
    }

    [[nodiscard]] int processes_left() const {
        std::istringstream pids(read("pids"));
        int noted = 0;
        int left = 0;
        for (pid_t pid = 0; pids >> pid; ++noted) {
            left += has_ended(pid) ? 0 : 1;
        }
        EXPECT_GE(noted, 3);
        return left;
    }

    [[nodiscard]] Launch endless_match() const {
        write_untidy_bot("sleep 600");
        return {.arguments = {"match", "run:sh ~/bot", "1", "--move-time", "600", "--threads", "1"},
                .home = home_.path()};
    }
};

TEST_F(Match, PlaysEachOpeningFromBothSides) {
    const json result = json_of("arcade match 1 'run:arcade move --level 4' Ember --games 10");
    ASSERT_EQ(result["games"].size(), 30);
    std::map<std::string, double> points;
    std::map<std::string, std::set<json>> seatings;
    for (const json& game : result["games"]) {
        EXPECT_EQ(game["forfeit"], nullptr);
        seatings[game["moves"].get<std::string>().substr(0, game["opening"])].insert(
            game["players"]);
        for (const json& player : game["players"]) {
            points[player] +=
                game["winner"].is_null() ? 0.5 : static_cast<double>(game["winner"] == player);
        }
    }
    EXPECT_EQ(seatings.size(), 5);
    EXPECT_THAT(seatings, testing::Each(testing::Pair(testing::_, testing::SizeIs(6))));
    EXPECT_THAT(points, testing::ElementsAre(testing::Key("1"), testing::Key("Ember"),
                                             testing::Key("run:arcade move --level 4")));
    for (const json& row : result["standings"]) {
        EXPECT_EQ(row["points"], points[row["name"]]);
    }
}

TEST_F(Match, RepeatsWithASeedOnAnyNumberOfThreads) {
    const std::string command = "arcade match 3 3 --games 12 --seed 5 --threads ";
    const json result = json_of(command + "1");
    EXPECT_EQ(result, json_of(command + "3"));
    EXPECT_EQ(result["games"][0]["players"], json::array({"3", "3 (2)"}));
}

TEST_F(Match, TellsABotItsBoardAndSavesGamesForReview) {
    write("bot",
          "echo $ARCADE_CONNECT on $ARCADE_COLUMNS by $ARCADE_ROWS >&2\n"
          "exec arcade move --level 2 --columns 11 --rows 3 --connect 3");
    const std::string board = " --columns 11 --rows 3 --connect 3";
    const PipedRun ran = run("arcade match 'run:sh bot' 1 --games 2 --save games" + board);
    EXPECT_THAT(ran.err, HasSubstr("run:sh bot: 3 on 11 by 3\n"));
    EXPECT_THAT(ran.out, testing::Not(HasSubstr("forfeit")));
    const PipedRun reviewed = run("arcade review --json games" + board);
    EXPECT_EQ(reviewed.status, 0) << reviewed.err;
    EXPECT_EQ(std::ranges::count(reviewed.out, '\n'), 2);
}

TEST_F(Match, SavedGamesAreReviewedUnderTheirPlayersAndWithoutTheGivenMoves) {
    EXPECT_EQ(run("arcade match pip echo --games 1 --seed 1 --save games").status, 0);
    const std::string text = run("arcade review games").out;
    EXPECT_THAT(text,
                testing::ContainsRegex("^[0-9]+ # pip .O. against echo .X.: .* Given moves: 2\n"));
    EXPECT_THAT(text, testing::Not(testing::ContainsRegex("Move [12]:")));
    EXPECT_THAT(run("arcade review --json games").out, HasSubstr(R"("turns":[null,null,{)"));
}

TEST_F(Match, SpeaksInSentencesForAScreenReader) {
    EXPECT_THAT(run("arcade --words match 'run:exit 1' pip --games 2").out,
                HasSubstr("\nPlace 1: pip. Points: 2. Won 2, tied 0 and lost 0, which is 100.0%"));
    EXPECT_THAT(
        run("arcade rate pip --games 4 --seed 1 --words").out,
        testing::ContainsRegex("\nAgainst rung [0-9]+, .*\nMistake: .* is better, at position"));
}

TEST_F(Match, ARatingSaysAtOnceHowManyGamesWereForfeited) {
    EXPECT_THAT(run("arcade rate 'run:read p; echo 4; exit 1' --games 4").out,
                testing::ContainsRegex("is rated [^\n]*\n[^\n]*\nIt forfeited 4 games"));
}

TEST_F(Match, TellsATerminalOfTheFirstForfeitAtOnce) {
    // The second game never ends.
    write("bot", "cd; [ -e once ] && sleep 600; touch once; read p; echo 99");
    Console match(
        {.arguments = {"match", "run:sh ~/bot", "1", "--move-time", "600", "--threads", "1"},
         .home = home_.path()});
    match.wait_for("A forfeit: run:sh ~/bot ");
}

TEST_F(Match, GivesEachForfeitItsCause) {
    for (const auto& [script, cause] : std::map<std::string, std::string>{
             {"exit 3", "exited with status 3"},
             {"read p; echo out of luck >&2; exit 1", "exited with status 1: out of luck"},
             {"read p; kill -SEGV $$", "crashed with SIGSEGV"},
             {"while read p; do echo 0; done", "answered \"0\", which is not a column from 1 to 7"},
             {"while read p; do echo; echo I pass; done", "answered \"pass\""},
             {"yes 4", "wrote more than one line"},
             {"echo version 2; while read -r p; do echo 4; done", "wrote more than one line"},
             {"read p; cat /dev/zero", "flooded its output"},
             {"read p; yes ''", "flooded its output"}}) {
        EXPECT_THAT(forfeits_of(script), testing::Each(HasSubstr("run:sh bot " + cause))) << script;
    }
    EXPECT_THAT(forfeits_of("while read p; do echo 1; done", "--games 2 --columns 5 --rows 1"),
                testing::Each(HasSubstr("played in column 1, which is full")));
}

TEST_F(Match, ForfeitsABotThatFallsSilentHoweverItFloodsStandardError) {
    const std::string first_move = "read p; echo 4; read p; ";
    EXPECT_THAT(forfeits_of(first_move + "yes thinking >&2", "--games 2 --move-time 0.2"),
                testing::Each(HasSubstr("gave no answer within 0.2 s")));
    EXPECT_THAT(forfeits_of(first_move + "exec >&-; sleep 600", "--games 2 --move-time 0.2"),
                testing::Each(HasSubstr("gave no answer within 0.2 s")));
}

TEST_F(Match, StartsABotAfreshOnlyAfterAForfeit) {
    const std::string script =
        "echo >>starts; [ -e crashed ] || { read p; : >crashed; exit 1; }\n"
        "arcade move --level 1; echo saved >learnt";
    EXPECT_THAT(forfeits_of(script, "--games 4 --threads 1"),
                testing::ElementsAre(HasSubstr("exited"), "none", "none", "none"));
    EXPECT_EQ(read("starts"), "\n\n");
    EXPECT_EQ(read("learnt"), "saved\n");
}

TEST_F(Match, SaysWhatCannotStartAndPlaysNothing) {
    write("plain", "echo 4");
    for (const auto& [player, cause] :
         std::map<std::string, std::string>{{"run:no-such-bot", "no-such-bot: not found"},
                                            {"run:./plain", "Permission denied"},
                                            {"run:python3 typo.py", "No such file"},
                                            {"kaggle:absent.py", "No such file"},
                                            {"kaggle:plain", "SyntaxError"}}) {
        const PipedRun ran = run("arcade match 1 '" + player + "'");
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.err,
                    testing::AllOf(HasSubstr(player + " cannot be started"), HasSubstr(cause)));
    }
    EXPECT_THAT(run("PATH=${PATH%%:*} arcade match 1 kaggle:plain").err,
                HasSubstr("python3: not found"));
}

TEST_F(Match, RefusesBadUsageBeforeStartingAnything) {
    for (const char* rest : {"", "./bot", "run:", "11", "1 --games 0", "1 --move-time 0",
                             "1 --move-time nan", "1 --move-time 1,5", "1 --rows 99"}) {
        EXPECT_EQ(run(std::string("arcade match 'run:echo >started' ") + rest).status, 2) << rest;
    }
    EXPECT_EQ(read("started"), "");
    EXPECT_THAT(run("arcade match 1 2 --save no/folder").err, HasSubstr("Cannot write no/folder"));
}

TEST_F(Match, LeavesNoProcessAtItsEnd) {
    for (const char* last : {"arcade move --level 1; trap '' TERM; sleep 600", "exit 1"}) {
        write_untidy_bot(last);
        EXPECT_EQ(run("arcade match 'run:sh bot' 1 --games 4").status, 0);
        EXPECT_EQ(processes_left(), 0);
    }
}

TEST_F(Match, ShowsProgressAndLeavesNoProcessAfterCtrlC) {
    Console match(endless_match());
    match.wait_for("ready");
    match.wait_for("0 of 100 games");
    match.press(keys::ctrl_c);
    EXPECT_EQ(match.wait_for_exit(), 128 + SIGINT);
    EXPECT_EQ(processes_left(), 0);
    EXPECT_THAT(match.output(), HasSubstr("Stopped after 0 games"));
}

TEST_F(Match, LeavesNoProcessEvenIfItIsKilled) {
    Console match(endless_match());
    match.wait_for("ready");
    match.pty().signal(SIGKILL);
    match.wait_for_exit();
    Console shell(
        {.arguments = {"-c",
                       "for p in $(cat ~/pids); do while kill -0 $p; do sleep 0.01; done; done"},
         .program = "/bin/sh",
         .home = home_.path()});
    shell.wait_for_exit();
    EXPECT_EQ(processes_left(), 0);
}

using Rate = BotFolder;

TEST_F(Rate, PlacesARungThatRunsAsAProgram) {
    const json result =
        json_of("arcade rate 'run:arcade move --level 2 --seed 1' --games 24 --seed 1");
    EXPECT_NEAR(result["rating"], 944, 250);
    EXPECT_LT(result["rating_range"][0], result["rating"]);
    EXPECT_GT(result["rating_range"][1], result["rating"]);
    EXPECT_LT(result["accuracy"], 90);
    EXPECT_GT(result["faults"]["missed-block"], 0);
    EXPECT_FALSE(result["faults"].contains("missed-win"));
    for (const auto& [reason, example] : result["examples"].items()) {
        const std::string game =
            fmt::format("{}{}", example["moves"] == "-" ? "" : example["moves"].get<std::string>(),
                        example["column"].get<int>());
        EXPECT_EQ(json_of("echo " + game + " | arcade review")["turns"].back()["reason"], reason);
    }
}

TEST_F(Rate, FindsNoFaultWithAPerfectPlayer) {
    const json result = json_of("arcade rate zero --games 4");
    EXPECT_EQ(result["accuracy"], 100);
    EXPECT_EQ(result["faults"], json::object());
}

TEST_F(Rate, GivesNoRatingToABotThatNeverMoves) {
    const PipedRun ran = run("arcade rate run:false --json");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("never made a move. It exited with status 1"));
}

}  // namespace
}  // namespace arcade::test
