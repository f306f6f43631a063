#include "app/cli/command_line.hpp"

#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>

#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

struct Outcome {
    ExitStatus status;
    std::string out;
    std::string err;
};

Outcome run_arcade(std::string_view line) {
    std::vector<std::string> words{"arcade"};
    for (const std::string_view word : split(line, " ")) {
        words.emplace_back(word);
    }
    std::vector<const char*> pointers(words.size());
    std::ranges::transform(words, pointers.begin(),
                           [](const std::string& word) { return word.c_str(); });
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    const ExitStatus status = run(arcade_program(), pointers, {in, out, err});
    return {status, out.str(), err.str()};
}

TEST(CommandLine, EveryCommandHasHelpThatListsItsOptions) {
    for (const Command& command : arcade_program().commands) {
        const Outcome help = run_arcade(command.name + " --help");
        EXPECT_EQ(help.status, ExitStatus::success);
        for (const Option& option : command.options) {
            EXPECT_NE(help.out.find(option.name), std::string::npos) << command.name << option.name;
        }
    }
}

TEST(CommandLine, BadUsageNamesItsCause) {
    const std::string common = "--plain --data-dir " + testing::TempDir() + "arcade-never-written ";
    for (const auto& [line, cause] : std::vector<std::pair<const char*, const char*>>{
             {"chess", "\"chess\" is not a command. Choose blackjack, connect4, dice,"},
             {"Connect-Four", "Did you mean connect4?"},
             {"dice blackjack", "\"blackjack\" is one word too many for dice."},
             {"connect4 --cols 8",
              "\"--cols\" is not an option of connect4. Did you mean --columns?"},
             {"--no-colour", "Did you mean --no-color?"},
             {"--pool=5", "It goes after blackjack or dice."},
             {"--theme pink", "--theme takes arcade, classic or high-contrast"},
             {"--seed -1", "--seed takes a whole number"},
             {"dice --pool 1.000", "unclear"},
             {"dice --pool 0", "more than $0"},
             {"dice --pool 1e3", "not an amount"},
             {"connect4 --vs wizard", "\"wizard\""},
             {"connect4 --connect 9", "does not fit"},
             {"connect4 --rows 21", "20"},
             {"connect4 --moves 1111111", "Column A is full"},
             {"connect4 --moves 1212121", "already over"},
             {"connect4 --vs human --second", "--vs human"},
             {"connect4 --resume --vs human", "--resume cannot be used with --vs"},
             {"blackjack --table house --pool 5", "--pool"},
             {"--player= --words", "--player needs a value: --player NAME."},
             {"dice --player --words", "--player needs a value"},
             {"dice --pool", "--pool needs a value"},
             {"dice --pool=", "--pool needs a value"},
             {"dice --seed 1 --seed=2", "--seed was given 2 times. Give it once."},
             {"dice --words=no", "--words takes no value"},
             {"move --level casual", "does not apply to move"}}) {
        const Outcome outcome = run_arcade(common + line);
        EXPECT_EQ(outcome.status, ExitStatus::bad_usage) << line;
        EXPECT_NE(outcome.err.find(cause), std::string::npos) << line << ": " << outcome.err;
        EXPECT_EQ(outcome.out, "") << line;
    }
}

TEST(CommandLine, ARepeatedListOfCardsIsToldHowToJoinThem) {
    EXPECT_EQ(run_arcade("advise --hand 8,8 --up 6 --seen 2 --seen 3").err,
              "arcade: --seen was given 2 times. Give it once, with commas between all the cards.\n"
              "Try 'arcade advise --help'.\n");
}

TEST(CommandLine, NothingToResumeIsAFailure) {
    const Outcome outcome =
        run_arcade("--plain --resume --data-dir " + testing::TempDir() + "arcade-never-written");
    EXPECT_EQ(outcome.status, ExitStatus::failure);
    EXPECT_NE(outcome.err.find("no unfinished game"), std::string::npos);
}

}  // namespace
}  // namespace arcade::app
