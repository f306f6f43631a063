#include "engine/connect/position_file.hpp"

#include <gmock/gmock.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// Each line's position and any score, or its refusal.
std::vector<std::string> read_all(std::string_view text, LineFormat format = {}) {
    PositionFile file(format);
    std::vector<std::string> found;
    for (const std::string_view line : split_lines(text)) {
        if (const auto read = file.read(line); read && !*read) {
            found.push_back(read->error().message);
        } else if (read) {
            const std::optional<int> score = (*read)->expected_score;
            found.push_back(format_position((*read)->board) +
                            (score ? "=" + std::to_string(*score) : ""));
        }
    }
    return found;
}

TEST(PositionFile, SkipsAHeaderRow) {
    for (const std::string header : {"moves", "\"Position\"", "# note\n\nGame", "m1,m2,m3,m4",
                                     "Move 1,Move 2,Move 3,Move 4", "first;second"}) {
        EXPECT_THAT(read_all(header + "\n4,4,5,3"), ElementsAre("4453")) << header;
    }
    EXPECT_THAT(read_all("position score\n4453 -2", {.with_score = true}), ElementsAre("4453=-2"));
}

TEST(PositionFile, FindsTheHeaderBelowATitle) {
    EXPECT_THAT(read_all("Club night,,\n\nid,moves,winner\n1,4453,O"), ElementsAre("4453"));
    EXPECT_THAT(read_all("Results\nid,moves\n1,4"), ElementsAre(HasSubstr("Move 1"), "4"));
    EXPECT_THAT(read_all("44\nid,moves"), ElementsAre("44", HasSubstr("Move 1")));
}

TEST(PositionFile, DoesNotTakeAMistakeForAHeader) {
    for (const char* text :
         {"hello", "hello world", "ddxe", "d,d,x", "d1,d3", "ddxe,18", "moves 4453", "44\nmoves"}) {
        EXPECT_THAT(read_all(text).back(), HasSubstr("Move ")) << text;
    }
}

TEST(PositionFile, TakesTheColumnsThatTheHeaderNames) {
    const std::string table = "id,score,moves\n1,1,4\n2,-2,\"4,4,5,3\"\n,,\n3,0,\n4,0,#N/A";
    const auto no_moves = HasSubstr("no moves");
    EXPECT_THAT(read_all(table), ElementsAre("4", "4453", no_moves, HasSubstr("spreadsheet")));
    EXPECT_THAT(read_all(table, {.with_score = true}),
                ElementsAre("4=1", "4453=-2", no_moves, HasSubstr("spreadsheet")));
}

TEST(PositionFile, NamesASpreadsheetsRoundingWhateverStandsBesideIt) {
    const auto rounded = HasSubstr("rounded by a spreadsheet");
    EXPECT_THAT(read_all("moves,score\n4.455E+03,18\n1.12233E+05,18", {.with_score = true}),
                ElementsAre(rounded, rounded));
    EXPECT_THAT(read_all("id;moves\n1;1,12233E+05"), ElementsAre(rounded));
}

TEST(PositionFile, DoesNotTakeARowOfUnitsForTheEmptyBoard) {
    const auto units = HasSubstr("could be units");
    EXPECT_THAT(read_all("moves,time\n-,s\n4,3"), ElementsAre(units, "4"));
    EXPECT_THAT(read_all("id;moves;speed\n-; - ;1/s\n1;4;3"), ElementsAre(units, "4"));
    EXPECT_THAT(read_all("moves,time\n-,0.5\n-,none"), ElementsAre("-", "-"));
    EXPECT_THAT(read_all("moves,time\n-"), ElementsAre("-"));
    EXPECT_THAT(read_all("moves,score\n-,1", {.with_score = true}), ElementsAre("-=1"));
}

TEST(PositionFile, RefusesEveryRowOfAGrid) {
    const auto grid = HasSubstr("grid of cells");
    EXPECT_THAT(read_all("0,0,0,1,0,0,0\n1,2,1,2,2,1,0\n2,1,2,1,1,2,1\n\n2,1,2,1,1,2,1"),
                ElementsAre(grid, grid, grid, "2121121"));
    std::string cells;
    for (int cell = 0; cell < 42; ++cell) {
        cells += cell == 18 ? "x," : "b,";
    }
    EXPECT_THAT(read_all(cells + "win"), ElementsAre(grid));
}

TEST(PositionFile, NamesBothReadingsOfALastZero) {
    EXPECT_THAT(read_all("3,3,0"), ElementsAre(testing::ContainsRegex("count from 0.*--check")));
}

TEST(PositionFile, TakesAFinishedGameOnlyWhenAsked) {
    EXPECT_THAT(read_all("1212121"), ElementsAre("The game is already over."));
    EXPECT_THAT(read_all("1212121", {.may_be_over = true}), ElementsAre("1212121"));
}

}  // namespace
}  // namespace arcade::connect
