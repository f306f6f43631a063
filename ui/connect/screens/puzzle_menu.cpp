#include <array>

#include <fmt/format.h>

#include "engine/connect/study/own_mistakes.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/exercise.hpp"
#include "ui/connect/control/puzzle.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

std::string_view mark_note(PuzzleMark mark) {
    constexpr std::array notes = {"", ", missed", ", with help", ", solved"};
    return notes.at(static_cast<int>(mark));
}

class PuzzleMenu final : public kit::Form {
public:
    explicit PuzzleMenu(ScreenServices services)
        : trainer_(puzzle_trainer(services.game)), services_(std::move(services)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Puzzles", "Connect Four",
                fmt::format("{} of {} solved", solved_, trainer_->count())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }

    kit::Transition update(kit::Millis now) override {
        const int solved = progress().count_solved(trainer_->puzzles());
        if (std::exchange(solved_, solved) != solved) {
            chosen_ = progress().next_unsolved(trainer_->puzzles(), chosen_);
        }
        suggested_ = trainer_->suggested();
        defence_ = trainer_->suggested(PuzzleGoal::hold);
        mistakes_ = static_cast<int>(own_mistakes(services_.preferences).exercises.size());
        return Form::update(now);
    }

private:
    [[nodiscard]] const Puzzle& puzzle(int index) const { return trainer_->puzzles()[index]; }
    [[nodiscard]] const PuzzleProgress& progress() const { return trainer_->progress(); }
    [[nodiscard]] const PuzzleScores& scores() const { return trainer_->scores(); }

    [[nodiscard]] int start_of_group(int index) const {
        return static_cast<int>(trainer_->group_of(index).data() - trainer_->puzzles().data());
    }

    void step_kind(int step) {
        const int size = static_cast<int>(trainer_->group_of(chosen_).size());
        const int next =
            kit::cycle(start_of_group(chosen_), step < 0 ? -1 : size, trainer_->count());
        chosen_ = start_of_group(next) + progress().next_unsolved(trainer_->group_of(next), 0);
    }

    kit::Field opener(std::string label, std::string explanation, int index, PuzzleOrder order) {
        return kit::button_field(std::move(label), std::move(explanation), [this, index, order] {
            return kit::Transition::push(puzzle_screen({trainer_, index, order}, services_));
        });
    }

    [[nodiscard]] kit::Transition open_mistakes() const {
        return kit::Transition::open(
            mistakes_to_solve(services_.preferences).map([this](Exercises mistakes) {
                return exercise_screen(std::move(mistakes), services_);
            }));
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        const bool daily_done = scores().daily_solved(trainer_->today());
        const std::span<const Puzzle> group = trainer_->group_of(chosen_);
        const Puzzle& chosen = puzzle(chosen_);
        return {
            opener(daily_done ? "Puzzle of the day ✓" : "Puzzle of the day",
                   task_of(puzzle(trainer_->daily())) +
                       (daily_done ? ". Come back tomorrow for the next."
                                   : ". Solve one each day to build a streak."),
                   trainer_->daily(), PuzzleOrder::suited),
            opener("Next for you", task_of(puzzle(suggested_)) + ". Only your first try is rated.",
                   suggested_, PuzzleOrder::suited),
            opener("Defence", "Find the one move that does not lose.", defence_,
                   PuzzleOrder::suited_defences),
            kit::button_field(
                "Three-minute rush",
                fmt::format("First moves only, until time or three misses end it. Your best is {}.",
                            scores().best_rush),
                [this] { return kit::Transition::push(rush_screen({trainer_}, services_)); }),
            kit::button_field("Your mistakes",
                              mistakes_ == 0 ? std::string(no_own_mistakes)
                                             : fmt::format("{} from the games that you reviewed.",
                                                           counted(mistakes_, "position")),
                              [this] { return open_mistakes(); }),
            {"Kind",
             chosen.goal == PuzzleGoal::win ? task_of(chosen)
                                            : fmt::format("Defend, {} deep", chosen.moves),
             fmt::format("You have solved {} of these {}.", progress().count_solved(group),
                         group.size()),
             [this](int step) { step_kind(step); }},
            {"Puzzle", fmt::format("{}{}", chosen_ + 1, mark_note(progress().mark_of(chosen))),
             "Within a kind, they get harder as the numbers rise.",
             [this](int step) { chosen_ = kit::cycle(chosen_, step, trainer_->count()); }},
            opener("Solve", "Open the puzzle chosen above.", chosen_, PuzzleOrder::numbered)};
    }

    [[nodiscard]] std::string footnote() const override {
        return fmt::format("Rating {} · streak {}", scores().rating.text(),
                           counted(scores().streak(trainer_->today()), "day"));
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        // By row. The rush and the mistakes have nothing to show beforehand.
        const std::array shown = {trainer_->daily(), suggested_, defence_, -1, -1,
                                  chosen_,           chosen_,    chosen_};
        const int index = shown.at(selected_row());
        draw_scene(canvas, fit_board(area, Shape{}),
                   {.board = index < 0 ? Board() : puzzle(index).board});
    }

    std::shared_ptr<PuzzleTrainer> trainer_;
    ScreenServices services_;
    int suggested_ = 0;
    int defence_ = 0;
    int mistakes_ = 0;
    int chosen_ = 0;
    /// When it changes, the choice moves on to a puzzle that is still to do.
    int solved_ = 0;
};

}  // namespace

kit::ScreenPtr puzzle_menu(const ScreenServices& services) {
    return std::make_unique<PuzzleMenu>(services);
}

}  // namespace arcade::connect
