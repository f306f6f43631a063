// What holds at every prompt of every game.

#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "engine/core/text.hpp"
#include "tests/support/memory_archive.hpp"
#include "tests/ui/lines/dialogues.hpp"

namespace arcade::test {
namespace {

using lines::Ending;

struct Script {
    std::string name;
    Dialogue dialogue;
    /// They play it to its end.
    Answers answers;
    std::set<std::string> prompts;
    /// The answers that an empty line would stand in for.
    std::set<std::size_t> defaults;
    /// Those in place of which it would take something else.
    std::set<std::size_t> other_defaults;
};

void PrintTo(const Script& script, std::ostream* out) {
    *out << script.name;
}

std::vector<Script> scripts() {
    const connect::Options small{.start = connect::Board({2, 2, 3}), .computer = std::nullopt};
    const auto fresh_lobby = [](lines::Console& console) {
        MemoryArchive archive;
        main_menu(archive)(console);
    };
    return {
        {"Lobby", fresh_lobby, {"q"}, {">> "}, {}, {0}},
        {"TextGame",
         text_game(),
         {"2", "1", "a", "b", "a", "b", "a", "b", "a", "3"},
         {">> ", "Player O Move? ", "Player X Move? "}},
        {"AgainstTheComputer",
         text_game({.shape = {2, 1, 2}, .offers_computer = true}),
         {"4", "2", "1", "a", "3"},
         {">> ", "Player O Move? "},
         {1, 2}},
        {"RowAndColumn",
         connect_game(connect::Entry::row_column, small),
         {"2", "1", "2", "3", "2", "2"},
         {"Red, row? ", "Red, column? ", "Black, row? ", "Black, column? "}},
        {"Dice",
         dice_game(),
         {"100", "10", "l", "10", "high", "0"},
         {"Pool? ", "Bet? ", "High, Low or Sevens? "}},
        {"House",
         house_game("A K 2 8 3"),
         {"y", "yes", "n", "no", "1", "n"},
         {"Accept these rules? (y/n) ", "Another card? (y/n) ", "How many aces count as 11? ",
          "Play again? (y/n) "},
         {4}},
        {"Casino",
         casino_round("8 A 8 6 3 2 K"),
         {"n", "p", "hit", "s", "s", "0"},
         {"Bet? ", "Insurance for $5? (y/n) ", "Hit, stand, double or split? ",
          "Hit, stand or double? ", "Hit or stand? "}},
    };
}

class EveryPrompt : public testing::TestWithParam<Script> {
protected:
    static Conversation run(const Answers& answers, const lines::ConsoleOptions& options = {}) {
        return talk(GetParam().dialogue, answers, options);
    }

    /// What is written when the answers come through a pipe.
    static std::string piped(const std::string& input) {
        std::istringstream in(input);
        std::ostringstream out;
        lines::Console console(in, out);
        lines::converse([&] { GetParam().dialogue(console); });
        return out.str();
    }

    static void expect_refusal(const Conversation& clean, std::size_t at, const std::string& bad) {
        Answers answers = GetParam().answers;
        answers.insert(answers.begin() + static_cast<int>(at), bad);
        const std::string text = run(answers).text;
        const std::size_t offset = clean.answer_offsets[at];
        const std::size_t start = offset + bad.size() + 1;
        const std::string reason = text.substr(start, text.find('\n', start) - start);
        EXPECT_TRUE(reason.ends_with('.') && reason.size() < 120) << reason;
        EXPECT_EQ(reason, printable(reason));
        EXPECT_EQ(text, clean.text.substr(0, offset) + bad + '\n' + reason + '\n' +
                            clean.prompt(at) + clean.text.substr(offset));
    }
};

TEST_P(EveryPrompt, IsReachedByItsScript) {
    const Conversation clean = run(GetParam().answers);
    EXPECT_EQ(clean.ending, Ending::finished);
    ASSERT_EQ(clean.answer_offsets.size(), GetParam().answers.size());
    std::set<std::string> prompts;
    for (std::size_t at = 0; at < GetParam().answers.size(); ++at) {
        prompts.insert(clean.prompt(at));
    }
    EXPECT_EQ(prompts, GetParam().prompts);
}

TEST_P(EveryPrompt, AnswersBadInputWithOneLineAndAsksAgain) {
    const Conversation clean = run(GetParam().answers);
    for (std::size_t at = 0; at < GetParam().answers.size(); ++at) {
        for (const std::string& bad : Answers{"banana", "-1", "?", "{}%s\x1b[2J\xff", "1e3",
                                              std::string(4096, '9'), std::string(5000, ' ')}) {
            expect_refusal(clean, at, bad);
        }
    }
}

TEST_P(EveryPrompt, NeverRefusesTheWordCommandsInTheArcade) {
    for (std::size_t at = 0; at < GetParam().answers.size(); ++at) {
        Answers answers = GetParam().answers;
        answers.insert(answers.begin() + static_cast<int>(at), "commands");
        const Conversation asked = run(answers, {.may_quit = true});
        EXPECT_EQ(asked.ending, Ending::finished);
        EXPECT_EQ(asked.text.find("\"commands\""), std::string::npos) << asked.text;
    }
}

TEST_P(EveryPrompt, TakesAnEmptyLineOnlyAsItsDefault) {
    const Conversation clean = run(GetParam().answers);
    for (std::size_t at = 0; at < GetParam().answers.size(); ++at) {
        if (GetParam().other_defaults.contains(at)) {
            continue;
        }
        if (!GetParam().defaults.contains(at)) {
            expect_refusal(clean, at, "");
            continue;
        }
        Answers answers = GetParam().answers;
        const std::size_t length = std::exchange(answers[at], "").size();
        EXPECT_EQ(run(answers).text,
                  std::string(clean.text).erase(clean.answer_offsets[at], length));
    }
}

TEST_P(EveryPrompt, EndsItsLineAndStopsAtTheEndOfInput) {
    const Conversation clean = run(GetParam().answers);
    for (Answers answers = GetParam().answers; !answers.empty();) {
        answers.pop_back();
        const Conversation cut = run(answers);
        EXPECT_EQ(cut.ending, Ending::end_of_input);
        EXPECT_EQ(cut.text, clean.text.substr(0, clean.answer_offsets[answers.size()]) + '\n');
    }
}

TEST_P(EveryPrompt, CanBeQuit) {
    for (Answers answers = GetParam().answers; !answers.empty(); answers.pop_back()) {
        answers.back() = "Quit";
        const Conversation left = run(answers, {.may_quit = true});
        EXPECT_EQ(left.ending, Ending::quit);
        EXPECT_TRUE(left.text.ends_with("Quit\n"));
    }
}

TEST_P(EveryPrompt, TakesUntidyInputLikeCleanInput) {
    std::string clean;
    std::string untidy = "\ufeff";
    for (const std::string& answer : GetParam().answers) {
        clean += answer + '\n';
        untidy += " \t" + upper_case(answer) + "  \r\n";
    }
    EXPECT_EQ(piped(untidy), piped(clean));
    EXPECT_EQ(piped(clean.substr(0, clean.size() - 1)), piped(clean));
}

TEST_P(EveryPrompt, IsWrittenInPlainAsciiWithinEightyColumns) {
    const std::string text = run(GetParam().answers).text;
    for (const std::string_view line : split_lines(text)) {
        EXPECT_LE(line.size(), 80U) << line;
        EXPECT_TRUE(std::ranges::all_of(line, [](char c) {
            return c == '\t' || (c >= ' ' && c <= '~');
        })) << line;
    }
}

TEST_P(EveryPrompt, HasNoPicturesWhenOnlyWordsAreWanted) {
    const Conversation words = run(GetParam().answers, {.pictures = false});
    EXPECT_EQ(words.ending, Ending::finished);
    EXPECT_FALSE(words.shows("|") || words.shows("+-")) << words.text;
}

INSTANTIATE_TEST_SUITE_P(Plain, EveryPrompt, testing::ValuesIn(scripts()),
                         testing::PrintToStringParamName());

TEST(Console, EndsPromptLinesThatNoTerminalEchoes) {
    std::istringstream in("maybe\ny\n");
    std::ostringstream out;
    lines::Console console(in, out, {.end_prompt_lines = true});
    EXPECT_TRUE(console.confirm("Ready?"));
    EXPECT_EQ(out.str(),
              "Ready? (y/n) \n\"maybe\" is not an answer. Type Y or N.\nReady? (y/n) \n");
}

TEST(Console, ReadsNothingOnceItsOutputHasFailed) {
    std::istringstream in("y\n");
    std::ostream out(nullptr);
    lines::Console console(in, out);
    EXPECT_EQ(lines::converse([&] { console.confirm("Ready?"); }), Ending::end_of_input);
    EXPECT_EQ(in.tellg(), 0);
}

}  // namespace
}  // namespace arcade::test
