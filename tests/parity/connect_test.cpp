#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/progress/ladder_progress.hpp"
#include "engine/connect/study/accuracy_history.hpp"
#include "engine/connect/study/analysis.hpp"
#include "engine/connect/tutor/puzzle_trainer.hpp"
#include "engine/core/session.hpp"
#include "engine/progress/schedule.hpp"
#include "tests/parity/parity.hpp"

namespace arcade::test {
namespace {

using testing::ElementsAre;

/// A disc in each of those columns, and then the other steps.
std::vector<Step> drops(std::string_view columns, const std::vector<Step>& then = {}) {
    std::vector<Step> steps;
    for (const char column : columns) {
        steps.push_back({{column, '\n'}, {{column}}});
    }
    steps.insert(steps.end(), then.begin(), then.end());
    return steps;
}

std::vector<Step> after(Step first, std::vector<Step> rest) {
    rest.insert(rest.begin(), std::move(first));
    return rest;
}

/// One rated loss to Biscuit.
ParityCase rated_loss(std::string name, const std::vector<Step>& steps) {
    return {std::move(name),
            "connect4",
            {{"--vs", "biscuit"}},
            drops("d", steps),
            [](MemoryArchive& saved) {
                const auto ladder = connect::LadderProgress::current(saved, saved);
                EXPECT_EQ(ladder.against(connect::Level::casual).rated, (Results{.losses = 1}));
            }};
}

std::vector<ParityCase> game_cases() {
    const Step resign{"\033[Resign]y", {"resign", "y"}};
    return {rated_loss("Resigning", {{"\033[Resign]n", {"resign", "n"}}, resign}),
            rated_loss("Undo", {{"\bn", {"undo", "n"}}, {"\by", {"undo", "y"}}, resign}),
            rated_loss("Hints", {{"\ty", {"hint", "y"}}, resign}),
            rated_loss("Analysing", {{"\033[Analyse]y", {"analyse", "y"}}, {"c\n", {"c"}}}),
            rated_loss("Restarting", {{"\033[Restart]y", {"restart", "y"}}, {"c\n", {"c"}}}),
            {"AWinWithItsTrophy",
             "connect4",
             {{"--vs", "pip"}, {"--connect", "2"}},
             drops("dd"),
             [](MemoryArchive& saved) { EXPECT_FALSE(saved.recall("trophies").empty()); }},
            {"TheLadderARematchAndAReview",
             "route",
             {},
             after({"←↑→↑\n", {"pip", "play"}},
                   drops("d",
                         {resign, {"\n", {"rematch"}}, {"a\n", {"a"}}, resign, {"r", {"review"}}})),
             [](MemoryArchive& saved) {
                 EXPECT_EQ(saved.games.size(), 2U);
                 EXPECT_EQ(connect::accuracy_history(saved).size(), 1U);
             }},
            {"ASwapThatIsUndoneAndMadeAgain",
             "custom",
             {},
             {{"[Two players]↓", {"person"}},
              {"↓Al↓Bo↓↓↓↓→\n", {"Al", "Bo", "none", "none", "yes", "yes", "yes"}},
              {"d\n", {"d"}},
              {"s", {"swap"}},
              {"\b", {"undo"}},
              {"s", {"swap"}},
              resign,
              {"r", {"review", "1"}}},
             [](MemoryArchive& saved) {
                 const Record& record = saved.games.at(0).record;
                 EXPECT_EQ(replay<connect::Game>(record)->headline(),
                           "Bo won by resignation, with a swap");
                 EXPECT_THAT(record.moves, ElementsAre("D", "swap", "undo", "swap", "resign"));
             }},
            {"TheNextGame",
             "next",
             {},
             after({"\n", {}}, drops("dd")),
             [](MemoryArchive& saved) {
                 EXPECT_EQ(saved.games.at(0).record.options.at("vs"), "beginner");
             }},
            {"ASetUpWithClocks",
             "custom",
             {},
             {{"[Two players]↓", {"person"}},
              {"↓Al↓Bo↓→↓→↓→\n", {"Al", "Bo", "3", "30", "no", "no", "yes"}},
              {"a\n", {"a"}, 60},
              {"b\n", {"b"}, 10},
              {"", {"a"}, 30}},
             [](MemoryArchive& saved) {
                 const Record& record = saved.games.at(0).record;
                 EXPECT_EQ(replay<connect::Game>(record)->headline(), "Bo won on time");
                 EXPECT_THAT(record.moves, ElementsAre("A:30000", "B:19700", testing::_));
             }}};
}

std::vector<ParityCase> study_cases() {
    const connect::Puzzle first = connect::parse_puzzles(asset("connect/puzzles.txt"))->front();
    const Step open_first{"[Solve that one]", {"number", "1"}};
    const auto has_mark = [first](connect::PuzzleMark mark) {
        return [=](MemoryArchive& saved) {
            EXPECT_EQ(connect::PuzzleProgress(saved).mark_of(first), mark);
        };
    };
    return {{"AMissedPuzzle",
             "puzzles",
             {},
             after(open_first, drops("a")),
             has_mark(connect::PuzzleMark::missed)},
            {"AHintInAPuzzle",
             "puzzles",
             {},
             {open_first, {"\t", {"hint"}}},
             has_mark(connect::PuzzleMark::missed)},
            {"ASolvedPuzzle",
             "puzzles",
             {},
             after(open_first, drops("fd")),
             has_mark(connect::PuzzleMark::solved)},
            {"ARushThatRunsOutOfTime",
             "puzzles",
             {},
             {{"[Three-minute rush]", {"rush"}}, {"d\n", {"d"}}, {"", {"d"}, 180}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(connect::PuzzleScores::recall(saved).rush_scores.size(), 1U);
             }},
            {"TodaysLessonWithAHint",
             "today",
             {},
             {{"d\n\n", {"d"}}, {"c\n\n", {"c"}}, {"\t\n\n", {"hint", "c"}}, {"e\n\n", {"e"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(Schedule(saved, "connect4.practice", Day{20'000}).due().size(), 2U);
                 EXPECT_TRUE(saved.recall("connect4.lessons").empty());
             }},
            {"Sparring",
             "route",
             {},
             {{"←↓→↓↓↓\n", {"zero", "spar"}}, {"a\n", {"a"}}, {"d\n", {"d"}}, {"\t\n", {"hint"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(Schedule(saved, "connect4.practice", Day{20'000}).due().size(), 2U);
             }},
            {"Placement",
             "route",
             {},
             {{"↑\n", {"today", "place"}}, {"\t\n\n", {"hint", "skip"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(saved.recall("connect4-ladder").at("placed"), "beginner");
             }},
            {"TheAnalysisBoard",
             "connect4",
             {{"--analyse", ""}, {"--moves", "3344"}, {"--rows", "4"}, {"--columns", "5"}},
             {{"↑", {"back"}},
              {"a\n", {"a"}},
              {"r", {"game"}},
              {"v", {"variation"}},
              {"nn", {"new", "n"}}},
             [](MemoryArchive& saved) {
                 EXPECT_EQ(connect::Analysis::recall(saved).place(), "Variation 1, move 4 of 4");
             }}};
}

INSTANTIATE_TEST_SUITE_P(ConnectGames, Parity, testing::ValuesIn(game_cases()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(ConnectStudy, Parity, testing::ValuesIn(study_cases()),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace arcade::test
