#include <gmock/gmock.h>

#include "assets/assets.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/opening/follow_up_plan.hpp"
#include "engine/connect/study/lesson.hpp"
#include "tests/engine/connect/tutor/referee.hpp"

namespace arcade::connect {
namespace {

/// Whether those cells could be played before X's last move, and following up with them as the
/// spare ones gives the exercise's answer.
bool are_spare_cells(const Exercise& exercise, const std::string& names) {
    const Board& board = exercise.board;
    const StandardPosition start = StandardPosition::of(board.after(board.move_count() - 1));
    const std::vector<Cell> cells = cells_named_in(names, Shape{});
    Cells spare = 0;
    for (const Cell cell : cells) {
        spare |= start.landing(cell.column);
    }
    const Cells last = start.landing(board.moves().back());
    return std::ranges::is_permutation(cells, cells_in(spare)) &&
           FollowUpPlan(start, spare).answers(start.after(last), last) ==
               start.after(last).landing(exercise.answers.front());
}

/// Reads what an exercise says. Values are those of its position, and threats those of `shown`.
class LessonCheck {
public:
    LessonCheck(const Exercise& exercise, Referee& referee)
        : before_(exercise.board),
          shown_(before_),
          answers_(column_letters(exercise.answers)),
          exercise_(exercise),
          referee_(referee) {}

    /// Each answer is better than every other move.
    bool answers_are_best() {
        return std::ranges::all_of(answers_, [&](char answer) {
            return every_other([&](char other) {
                return referee_.score(before_, other) < referee_.score(before_, answer);
            });
        });
    }

    /// The false claims, and any cell, column or number that no claim covers.
    std::vector<std::string> faults(const std::string& text, std::optional<Column> played = {}) {
        shown_ = played ? before_.after(played->letter()) : before_;
        cell_ = played ? before_.landing(played->letter()) : "";
        std::vector<Claim> claims = claims_about_cells();
        std::ranges::copy(claims_about_values(), std::back_inserter(claims));
        claims.push_back({R"(\b[a-g][1-6]\b|\b[B-G]\b|\bin \d+|\b(wins|loses|ties)\b)",
                          [](const std::smatch&) { return false; }});
        return read_claims(text, claims).false_claims;
    }

private:
    using Words = const std::smatch&;

    bool every_other(const std::function<bool(char)>& holds) const {
        return std::ranges::all_of(before_.open_columns(), [&](char column) {
            return answers_.find(column) != std::string::npos || holds(column);
        });
    }

    /// `verb` is "win", "tie" or "lose", and `length` " in 3" or nothing.
    bool has_result(char column, const std::string& verb, const std::string& length) {
        const std::string result = referee_.result(before_, column);
        return length.empty() ? result.starts_with(verb) : result == verb + "s" + length;
    }

    bool is_best_play(const std::string& cells) {
        MarkedGrid grid = shown_;
        for (std::size_t index = 0; index < cells.size(); index += 3) {
            const char column = static_cast<char>(cells[index] - 'a' + 'A');
            if (grid.landing(column) != cells.substr(index, 2) ||
                referee_.score(grid, column) != referee_.best_score(grid)) {
                return false;
            }
            grid = grid.after(column);
        }
        return true;
    }

    std::vector<Claim> claims_about_cells() {
        const auto is_threat = [](const MarkedGrid& grid, const std::string& side,
                                  const std::string& parity, const std::string& cell) {
            return grid.is_threat(side[0], cell) && (parity.empty() || parity == parity_of(cell));
        };
        return {{R"(completes the line (\w\d)-(\w\d))",
                 [this](Words m) { return before_.is_line(before_.mover(), cell_, m[1], m[2]); }},
                {R"((\w\d) lies under ([OX])'s (odd|even)? ?threat on (\w\d))",
                 [=, this](Words m) {
                     return before_.is_playable(m[1]) && m[4] == cell_above(m[1]) &&
                            is_threat(before_, m[2], m[3], m[4]);
                 }},
                {R"(([OX])'s (odd|even)? ?threats? on (\w\d)(?: and (\w\d))?)",
                 [=, this](Words m) {
                     return is_threat(shown_, m[1], m[2], m[3]) &&
                            (!m[4].matched || is_threat(shown_, m[1], m[2], m[4]));
                 }},
                {R"(([OX]) must block (\w\d))",
                 [this](Words m) {
                     return m.str(1)[0] == shown_.mover() && shown_.is_playable(m[2]) &&
                            shown_.is_threat(shown_.waiter(), m[2]);
                 }},
                {R"(spare cells? (?:is|were) (\w\d(?: and \w\d)?))",
                 [this](Words m) { return are_spare_cells(exercise_, m[1]); }},
                {"two threats at once",
                 [this](Words) { return shown_.wins(shown_.waiter()).size() >= 2; }},
                {R"(Best play is then ([a-g1-6 ]+)\.)",
                 [this](Words m) { return is_best_play(m[1]); }}};
    }

    std::vector<Claim> claims_about_values() {
        const auto cannot_win = [this](char column) {
            return referee_.score(before_, column) <= 0;
        };
        return {
            {R"(\b([A-G](?:(?:, | and )[A-G])*) (win|tie|lose)s?( in \d+)?)",
             [this](Words m) {
                 return std::ranges::all_of(m.str(1), [&](char letter) {
                     return letter < 'A' || letter > 'G' || has_result(letter, m[2], m[3]);
                 });
             }},
            {"Every other move ties or loses",
             [=, this](Words) { return every_other(cannot_win); }},
            {R"(Every other move loses( in \d+)?)",
             [this](Words m) {
                 return every_other([&](char column) { return has_result(column, "lose", m[1]); });
             }},
            {"Every move loses", [this](Words) { return referee_.best_score(before_) < 0; }},
            {"Only one move wins",
             [=, this](Words) {
                 return answers_.size() == 1 && !cannot_win(answers_[0]) && every_other(cannot_win);
             }},
            {"Win now", [this](Words) { return before_.wins(before_.mover()) == answers_; }},
            {"a move that does not lose", [this](Words) {
                 return every_other([&](char column) { return has_result(column, "lose", ""); }) &&
                        std::ranges::none_of(
                            answers_, [&](char column) { return has_result(column, "lose", ""); });
             }}};
    }

    MarkedGrid before_;
    MarkedGrid shown_;
    std::string cell_;
    std::string answers_;
    Exercise exercise_;
    Referee& referee_;
};

TEST(Lessons, MakeNoClaimThatTheSolverDoesNotBearOut) {
    Referee referee;
    const std::vector<Lesson> lessons = *parse_lessons(asset("connect/lessons.txt"));
    EXPECT_GE(lessons.size(), 10U);
    for (const Lesson& lesson : lessons) {
        for (const Exercise& exercise : lesson.exercises) {
            SCOPED_TRACE(lesson.id + " " + format_position(exercise.board));
            LessonCheck check(exercise, referee);
            EXPECT_TRUE(check.answers_are_best());
            EXPECT_THAT(check.faults(exercise.task), testing::IsEmpty());
            for (const Column answer : exercise.answers) {
                EXPECT_THAT(check.faults(exercise.explanation, answer), testing::IsEmpty());
            }
            const Exercise image = mirrored(exercise);
            LessonCheck image_check(image, referee);
            EXPECT_TRUE(image_check.answers_are_best());
            EXPECT_THAT(image_check.faults(image.task), testing::IsEmpty());
        }
    }
}

TEST(Lessons, GoOnFromOnePositionByItsAnswer) {
    int continued = 0;
    const std::vector<Lesson> lessons = *parse_lessons(asset("connect/lessons.txt"));
    for (const Lesson& lesson : lessons) {
        for (std::size_t index = 1; index < lesson.exercises.size(); ++index) {
            const Exercise& before = lesson.exercises[index - 1];
            const Board& board = lesson.exercises[index].board;
            if (const int moves = before.board.move_count();
                board.move_count() > moves && board.after(moves) == before.board) {
                EXPECT_TRUE(before.accepts(board.moves()[moves])) << format_position(board);
                ++continued;
            }
        }
    }
    EXPECT_GT(continued, 1);
}

TEST(Lessons, WouldBeCaughtInAFalseOrUnreadableClaim) {
    Referee referee;
    LessonCheck check({.board = *parse_position("3344", {}), .answers = {Column{0}}}, referee);
    EXPECT_FALSE(check.answers_are_best());
    EXPECT_THAT(check.faults("B wins in 3. E wins in 2. O's threat on b1 is near a1."),
                testing::ElementsAre("O's threat on b1", "B wins in 3", "a1"));
}

TEST(Lessons, AreRefusedWithTheCause) {
    const auto refusal = [](std::string_view text) { return parse_lessons(text).error().message; };
    EXPECT_THAT(refusal("44 D\ntask\nwhy\n"), testing::HasSubstr("needs a lesson"));
    EXPECT_THAT(refusal("= id\nTitle\n"), testing::HasSubstr("three lines"));
    EXPECT_THAT(refusal("= id\nTitle\nSummary\n"), testing::HasSubstr("needs an exercise"));
    EXPECT_THAT(refusal("= id\nTitle\nSummary\n\n444444 D\ntask\nwhy\n"),
                testing::HasSubstr("open columns"));
}

}  // namespace
}  // namespace arcade::connect
