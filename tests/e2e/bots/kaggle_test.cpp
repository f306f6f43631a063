#include "tests/e2e/bots/bot_folder.hpp"

namespace arcade::test {
namespace {

class KaggleAgent : public BotFolder {
protected:
    /// Two games on one process, neither of which may be forfeited.
    [[nodiscard]] PipedRun play(const std::string& file, const std::string& options = "") const {
        PipedRun ran =
            run("arcade match kaggle:" + file + " 1 --games 2 --threads 1 --seed 1 " + options);
        EXPECT_EQ(ran.status, 0) << ran.err;
        EXPECT_THAT(ran.out, testing::Not(testing::HasSubstr("forfeit"))) << ran.err;
        return ran;
    }
};

TEST_F(KaggleAgent, SeesTheBoardAsOnKaggle) {
    write("agent.py", R"(
def agent(obs, config):
    assert obs.board is obs["board"] and config.inarow == config["inarow"] == 3
    print(obs.mark, config.rows, config.columns, *obs.board)
    return next(c for c in reversed(range(config.columns)) if obs.board[c] == 0)
)");
    const PipedRun ran = play("agent.py", "--no-openings --columns 11 --rows 2 --connect 3");
    const std::string empty_row = " 0 0 0 0 0 0 0 0 0 0 0";
    EXPECT_THAT(ran.err,
                testing::StartsWith("kaggle:agent.py: 1 2 11" + empty_row + empty_row + "\n"));
    // Its own first disc is in the bottom right corner, and in the second game it is player 2.
    EXPECT_THAT(ran.err, testing::ContainsRegex(": 1 2 11( [02]){21} 1\n"));
    EXPECT_THAT(ran.err, testing::ContainsRegex(": 2 2 11( 0){11}( 0)* 1( 0)*\n"));
}

TEST_F(KaggleAgent, RunsUnchanged) {
    write("helper.py", "def first_open(board): return board.index(0)");
    write("weights", "7");
    write("random.py",
          "\xEF\xBB\xBF"
          R"(import os, random, sys
from helper import first_open
print("loading")
last_step = -1
def unused(obs, config): raise ValueError
def act(obs):
    global last_step
    assert obs.step > last_step, "The file is run afresh for each game."
    last_step = obs.step
    assert open("/kaggle_simulations/agent/weights").read() == "7" and sys.stdin.read() == ""
    print(random.random(), end="")
    os.system("echo 9")
    return first_open(obs.board)
class Afterthought: pass
from copy import deepcopy
if __name__ == "__main__": sys.exit(1)
)");
    const PipedRun ran = play("random.py");
    EXPECT_THAT(ran.err, testing::HasSubstr("kaggle:random.py: loading\n"));
    EXPECT_EQ(ran.err, play("random.py").err) << "--seed repeats its random numbers.";
}

TEST_F(KaggleAgent, ForfeitsInItsOwnTerms) {
    for (const auto& [body, cause] : std::map<std::string, std::string>{
             {"return 1 // 0", "raised ZeroDivisionError"},
             {"return 7", "returned 7, which is not a column from 0 to 6"},
             {"return 2.5", "returned 2.5"},
             {"pass", "returned None"},
             {"exit(0)", "raised SystemExit"}}) {
        write("agent.py", "def agent(obs, config): " + body);
        const PipedRun ran = run("arcade match kaggle:agent.py 1 --games 1");
        EXPECT_THAT(ran.out, testing::HasSubstr("kaggle:agent.py " + cause));
        EXPECT_EQ(ran.err.find("File \"agent.py\", line 1") != std::string::npos,
                  cause.starts_with("raised"))
            << ran.err;
    }
}

}  // namespace
}  // namespace arcade::test
