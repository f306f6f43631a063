#include "app/input/question_reader.hpp"

#include <sstream>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/input/hand_format.hpp"
#include "app/input/position_format.hpp"
#include "engine/connect/notation.hpp"

namespace arcade::app {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

std::vector<Question> questions_in(const std::string& text, QuestionFormat& format,
                                   std::optional<std::string> field = {}) {
    std::istringstream in(text);
    QuestionReader reader(in, true, format, std::move(field));
    std::vector<Question> questions;
    while (std::optional<Question> question = reader.next()) {
        if (question->text) {
            format.check(*question);
        }
        questions.push_back(*std::move(question));
    }
    return questions;
}

/// Each position and any score, or its refusal.
std::vector<std::string> positions_in(const std::string& text, connect::LineFormat line = {},
                                      std::optional<std::string> field = {}) {
    PositionFormat format(line, line.from == connect::CountFrom::zero);
    std::vector<std::string> found;
    for (const Question& question : questions_in(text, format, std::move(field))) {
        const auto read =
            question.text ? parse_position_line(*question.text, line) : question.text.error();
        const std::optional<int> score = read ? read->expected_score : std::nullopt;
        found.push_back(read ? format_position(read->board) +
                                   (score ? fmt::format("={}", *score) : "")
                             : read.error().message);
    }
    return found;
}

std::vector<std::string> hands_in(const std::string& text, std::optional<std::string> field = {}) {
    HandFormat format;
    std::vector<std::string> found;
    for (const Question& question : questions_in(text, format, std::move(field))) {
        found.push_back(question.text ? *question.text : question.text.error().message);
    }
    return found;
}

/// That many cells, each made from its index.
template <class Maker>
std::string row_of(int count, Maker make) {
    std::string row;
    for (int index = 0; index < count; ++index) {
        row += fmt::format("{}{}", index == 0 ? "" : ",", make(index));
    }
    return row;
}

const std::string kaggle_cells = row_of(42, [](int at) { return at == 38 ? 1 : 0; });
const std::string uci_cells = row_of(42, [](int at) { return at == 18 ? 'x' : 'b'; });
const std::string uci_names =
    row_of(42, [](int at) { return fmt::format("{:c}{}", 'a' + at / 6, at % 6 + 1); });

TEST(QuestionReader, SkipsAListsHeading) {
    for (const std::string heading : {"moves", "\"Position\"", "# note\n\nGame", "Moves,,,",
                                      "Club night\nGames to review", "m1,m2,m3,m4", "m1,m2"}) {
        EXPECT_THAT(positions_in(heading + "\n4,4,5,3"), ElementsAre("4453")) << heading;
    }
}

TEST(QuestionReader, TakesATableHoweverItIsSaved) {
    for (const char* table : {"id,moves,winner\n1,4453,2",
                              "id;moves;note, if any\n1;4,4,5,3;2,5",
                              "id\tmoves\tnote\n1\t4 4 5 3\t\"Big\" win",
                              "sep=;\nid;Moves\n1;4453",
                              "| id | moves |\n|---|:---|\n| 1 | 4453 |",
                              "id  moves  winner\n1   4453   2",
                              ",moves\n0,4453.0",
                              "#,moves\n#1,4453\n# the end",
                              "\"id\",\"moves\"\n\"1\",\"[4, 4, 5, 3]\",,\n,,",
                              "Club night\nDate,2024-03-01\n\nround,moves\n1,4453",
                              "Club night, March,,\nid,moves,winner\n1,4453",
                              "Positions, 2024\nid,moves\n1,4453",
                              "\"round\n(of 5)\",moves\n1,4453",
                              "note,moves\n\"good game\n\n# 12\n44\",4453",
                              "board,moves\n1,4453",
                              "Player rating list\nround,moves\n1,4453",
                              "game,Move 1,Move 2,Move 3,Move 4,Move 5,winner\n1,4,4,5,3,,2",
                              "winner,m4,m3,m2,m1\n1,3,5,4,4",
                              "move_0,move_1,move_2,move_3,move_4,move_5\n4.0,4.0,5.0,3.0,-1,NaN",
                              "name,moves\nann,4453\nTotal,4453\nAverage,4453"}) {
        EXPECT_THAT(positions_in(table), ElementsAre("4453")) << table;
    }
}

TEST(QuestionReader, TakesGridsFromTablesAndFromSeveralLines) {
    const std::string empty_rows = "[0 0 0 0 0 0 0]\n[0 0 0 0 0 0 0]\n[0 0 0 0 0 0 0]\n";
    for (const std::string& text :
         {kaggle_cells, uci_cells + ",win", fmt::format("{},class\n{},win", uci_names, uci_cells),
          row_of(42, [](int at) { return fmt::format("pos_{:02}", at + 1); }) + ",winner\n" +
              kaggle_cells + ",1",
          row_of(42, [](int at) { return at; }) + ",winner\n" + kaggle_cells + ",1",
          "id,board\n1,\"[" + kaggle_cells + "]\"",
          empty_rows + empty_rows.substr(16) + "[0 0 0 1 0 0 0]"}) {
        EXPECT_THAT(positions_in(text), ElementsAre("4")) << text;
    }
    EXPECT_THAT(positions_in(uci_names + "\n" + kaggle_cells), ElementsAre(HasSubstr("x, o or b")));
    EXPECT_THAT(positions_in("id,board\n1,4"), ElementsAre(HasSubstr("not a grid")));
}

TEST(QuestionReader, RefusesEveryRowOfAGridThatIsShort) {
    const auto grid = HasSubstr("grid of cells");
    EXPECT_THAT(positions_in("0,0,0,0,0,0,0\n1,2,1,2,2,1,0\n2,1,2,1,1,2,1\n\n2,1,2,1,1,2,1"),
                ElementsAre(grid, grid, grid, "2121121"));
}

TEST(QuestionReader, AnswersNothingWhereTheHeaderDoesNotSettleTheColumn) {
    for (const std::string header :
         {"turn,player,move", "first,second,third", "moves,position,id", "player1,player2,winner",
          "m1,m3,winner", "1,2,winner", "Results\nid,opening,2024"}) {
        const std::vector<std::string> found = positions_in(header + "\n1,1,4\n2,2,4");
        EXPECT_THAT(found, ElementsAre(HasSubstr("--field"), HasSubstr("--field"))) << header;
    }
    EXPECT_THAT(positions_in("no opening length\n1 4 5"), ElementsAre(HasSubstr("--field")));
    EXPECT_THAT(positions_in("name,kind\nann,link\n4,4"),
                Each(HasSubstr("The columns are \"name\", \"kind\".")));
}

TEST(QuestionReader, AsksWhichOfADataFramesNumberedColumnsAreMeant) {
    const connect::LineFormat from_zero{.from = connect::CountFrom::zero};
    for (const char* table : {",0,1,2,3\n0,3,3,4,2", "0,1,2,3\n3,3,4,2"}) {
        EXPECT_THAT(positions_in(table, from_zero), ElementsAre(HasSubstr("--field"))) << table;
        EXPECT_THAT(positions_in(table, from_zero, "0..3"), ElementsAre("4453")) << table;
    }
    EXPECT_THAT(positions_in("0,1,2,3\n3,3", from_zero), ElementsAre("1234", "44"));
    // The label could be first or last.
    const std::string labelled = row_of(43, [](int at) { return at; }) + "\n0," + kaggle_cells;
    EXPECT_THAT(positions_in(labelled), ElementsAre(HasSubstr("--field")));
    EXPECT_THAT(positions_in(labelled, {}, "1..42"), ElementsAre("4"));
}

TEST(QuestionReader, KnowsTotalsByTheirFirstCellAlone) {
    for (const std::string label :
         {"Total (2 games)", "**Total**", "Total games", "Count", "All"}) {
        EXPECT_THAT(positions_in("id,moves\n1,44\n" + label + ",45"), ElementsAre("44")) << label;
    }
    EXPECT_THAT(positions_in("id,player,moves\n1,Bo,44\n2,Sum,445"), ElementsAre("44", "445"));
}

TEST(QuestionReader, TakesNoBadQuestionForATitleAndNoTitleForAHeader) {
    EXPECT_THAT(positions_in("4483\nmoves\n44"), ElementsAre(HasSubstr("Move 3"), "44"));
    EXPECT_THAT(hands_in("8,8 v 12\nhand\nA7 v 3"), ElementsAre("8,8 v 12", "A7 v 3"));
    EXPECT_THAT(positions_in("game over"), ElementsAre(HasSubstr("Move ")));
    EXPECT_THAT(positions_in("My games, week one\n4,4\n4,4,5,3"),
                ElementsAre(testing::_, "44", "4453"));
    EXPECT_THAT(positions_in("ply side col\n1 1 4"), ElementsAre(HasSubstr("--field")));
    EXPECT_THAT(positions_in("moves,winner\n4453,1\n\nplayer,wins\n1,3"),
                ElementsAre("4453", HasSubstr("--field")));
}

TEST(QuestionReader, TakesTheColumnsOfAField) {
    const std::string table = "id,Opening Line,p1,p2,moves\n1,4453,2,3,7";
    for (const auto& [field, moves] : std::vector<std::pair<std::string, std::string>>{
             {"opening line", "4453"}, {"p", "23"}, {"p2,id", "31"}, {"p1..moves", "237"}}) {
        EXPECT_THAT(positions_in(table, {}, field), ElementsAre(moves)) << field;
    }
    EXPECT_THAT(positions_in("trap\n4,4", {}, "Trap"), ElementsAre("44"));
    EXPECT_THAT(positions_in(table, {}, "game"), ElementsAre(HasSubstr("\"Opening Line\"")));
    EXPECT_THAT(positions_in("id,id\n1,2", {}, "id"), ElementsAre(HasSubstr("does not pick out")));
    EXPECT_THAT(positions_in("4453", {}, "moves"), ElementsAre(HasSubstr("no header")));
}

TEST(QuestionReader, RefusesARowThatCouldBeMisread) {
    for (const auto& [table, cause] : std::vector<std::pair<std::string, std::string>>{
             {"id,moves\n1,4,4\n2,5", "has 3 cells, and the header 2"},
             {"id,moves\n4\n2,5", "no moves"},
             {"id,moves\n1,#N/A\n2,5", "spreadsheet's error"},
             {"id;moves\n1;1,12233E+05\n2;5", "rounded by a spreadsheet"},
             {"id,moves\n1,\"44\n2,5", "never closed"},
             {"id,moves\n1,\"44\n2,\"5\"", "never closed"},
             {"id,moves\nTotal,44\n2,5", "not the last"},
             {"moves,,winner\n4,4,1\n5,,2", "column with no name"},
             {"m1,m2,m3\n4,,4\n5,,", "not a column"},
             {"moves,time\n-,1/s\n5,3", "could be units"},
             {std::string("4\0\n5", 4), "UTF-16"}}) {
        EXPECT_THAT(positions_in(table), ElementsAre(HasSubstr(cause), "5")) << table;
    }
    EXPECT_THAT(positions_in("moves,time\n-,0.5\n-,none\n[],1"), ElementsAre("-", "-", "-"));
}

TEST(QuestionReader, FollowsEachHeaderOfFilesThatWereJoined) {
    EXPECT_THAT(positions_in("44\nid,moves\n1,4\nid,moves\n2,5\nmoves,id\n6,3"),
                ElementsAre("44", "4", "5", "6"));
}

TEST(QuestionReader, DoesNotTakeAMistakeForAHeader) {
    for (const std::string line : {"hello", "hello world", "hello,world", "ddxe", "d,d,x", "d1,d3",
                                   "ddxe,18", "moves 4453"}) {
        EXPECT_THAT(positions_in(line + "\n4,4,5"), ElementsAre(HasSubstr("Move "), "445")) << line;
    }
    EXPECT_THAT(positions_in("44\nmoves"), ElementsAre("44", HasSubstr("Move 1")));
}

TEST(QuestionReader, TakesTheScoreWhenAsked) {
    for (const char* text : {"4453 -2", "4,4,5,3,\u22122", "position score\n4 4 5 3 -2",
                             "id,score,moves\n1,-2,4453", "moves,value\n4,4,5,3,-2"}) {
        EXPECT_THAT(positions_in(text, {.with_score = true}), ElementsAre("4453=-2")) << text;
    }
    EXPECT_THAT(
        positions_in(uci_cells + ",win\n" + kaggle_cells + ",-1\n- +1", {.with_score = true}),
        ElementsAre("4=-1", "4=-1", "-=1"));
    for (const char* text :
         {"4453", "4453 x", "4453 1.5", "id,moves,time\n1,44,2", "moves,score\n44,"}) {
        EXPECT_THAT(positions_in(text, {.with_score = true}), ElementsAre(HasSubstr("score")))
            << text;
    }
}

TEST(QuestionReader, CountsFromZeroOnlyWhenTold) {
    const auto from_zero = HasSubstr("add --from 0");
    EXPECT_THAT(positions_in("33\n3,3,0\n33\n9\n77\n33"),
                ElementsAre("33", from_zero, from_zero, HasSubstr("\"9\""), from_zero, from_zero));
    EXPECT_THAT(positions_in("77\n17\n330\n33"),
                ElementsAre("77", "17", HasSubstr("0 is not a column"), "33"));
    EXPECT_THAT(positions_in("4453 0\n33"), ElementsAre(HasSubstr("--check"), "33"));
    EXPECT_THAT(positions_in("006\n[3, 3]\nd d\n?pos=44\n7", {.from = connect::CountFrom::zero}),
                ElementsAre("117", "44", "44", "44", HasSubstr("they are 0 to 6")));
}

TEST(QuestionReader, HandsBackTheOtherCellsUnderNamesOfTheirOwn) {
    PositionFormat format({}, false);
    const std::vector<Question> questions =
        questions_in("Title\n,note,moves,note,\n007,\"a \"\"b\"\"\nc\",4,d,\n8,,4,,", format);
    ASSERT_EQ(questions.size(), 2U);
    EXPECT_THAT(questions[0].row.value(),
                ElementsAre(Pair("#1", "007"), Pair("note", "a \"b\"\nc"), Pair("note#4", "d")));
    EXPECT_EQ(questions[0].line_number, 3);
    EXPECT_EQ(questions[1].line_number, 5);
}

TEST(QuestionReader, FindsAHandAndTheDealersCard) {
    for (const char* table : {"hand\n8,8 v T", "hand,up\n\"8,8\",T", "hand,up\n8,8,T",
                              "Dealer Card;id;Cards\nT;1;8,8", "note;hand\nsplit;8,8 v T"}) {
        EXPECT_THAT(hands_in(table), ElementsAre("8,8 v T")) << table;
    }
    EXPECT_THAT(hands_in("card1,card2,up\n11,7.0,3"), ElementsAre("[11,7] v 3"));
    EXPECT_THAT(hands_in("mine,theirs\nA7,3", "mine,theirs"), ElementsAre("A7 v 3"));
    EXPECT_THAT(hands_in("card1,card2,card3\n2,7,3"), ElementsAre(HasSubstr("--field")));
    EXPECT_THAT(hands_in("K,Q,T\n8,8,2 v T"), ElementsAre("K,Q,T", "8,8,2 v T"));
}

}  // namespace
}  // namespace arcade::app
