#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"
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
        themed_ = trainer_->suggested(theme_);
        return Form::update(now);
    }

private:
    [[nodiscard]] const Puzzle& puzzle(int index) const { return trainer_->puzzles()[index]; }
    [[nodiscard]] const PuzzleProgress& progress() const { return trainer_->progress(); }
    [[nodiscard]] const PuzzleScores& scores() const { return trainer_->scores(); }

    kit::Field opener(std::string label, std::string explanation, int index, PuzzleOrder order) {
        return kit::button_field(std::move(label), std::move(explanation), [this, index, order] {
            return kit::Transition::push(puzzle_screen({trainer_, index, order}, services_));
        });
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        const bool daily_done = scores().daily_solved(trainer_->today());
        const Puzzle& chosen = puzzle(chosen_);
        return {
            opener(daily_done ? "Puzzle of the day ✓" : "Puzzle of the day",
                   task_of(puzzle(trainer_->daily())) +
                       (daily_done ? ". Come back tomorrow for the next."
                                   : ". Solve one each day to build a streak."),
                   trainer_->daily(), PuzzleOrder::suited),
            opener("Next for you", task_of(puzzle(suggested_)) + ". Only your first try is rated.",
                   suggested_, PuzzleOrder::suited),
            kit::button_field(
                "Three-minute rush",
                fmt::format("First moves only, until time or three misses end it. Your best is {}.",
                            scores().best_rush),
                [this] { return kit::Transition::push(rush_screen({trainer_}, services_)); }),
            {"Theme", capitalised(name_of(theme_)),
             fmt::format("{} You have solved {} of {}.", summary_of(theme_),
                         progress().count_solved(trainer_->puzzles(), theme_),
                         std::ranges::count(trainer_->puzzles(), theme_, &Puzzle::theme)),
             [this](int step) {
                 theme_ = static_cast<PuzzleTheme>(
                     kit::cycle(static_cast<int>(theme_), step, puzzle_theme_count));
             }},
            opener("Solve that theme", "Its puzzles that are nearest your rating.", themed_,
                   PuzzleOrder::themed),
            {"Puzzle", fmt::format("{}{}", chosen_ + 1, mark_note(progress().mark_of(chosen))),
             fmt::format("{}, rated {}.", task_of(chosen), chosen.difficulty),
             [this](int step) { chosen_ = kit::cycle(chosen_, step, trainer_->count()); }},
            opener("Solve that one", "Open the puzzle chosen above.", chosen_,
                   PuzzleOrder::numbered)};
    }

    [[nodiscard]] std::string footnote() const override {
        return fmt::format("Rating {} · streak {}", scores().rating.text(),
                           counted(scores().streak(trainer_->today()), "day"));
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        // By row. The rush has nothing to show beforehand.
        const std::array shown = {trainer_->daily(), suggested_, -1,     themed_,
                                  themed_,           chosen_,    chosen_};
        const int index = shown.at(selected_row());
        draw_scene(canvas, fit_board(area, Shape{}),
                   {.board = index < 0 ? Board() : puzzle(index).board});
    }

    std::shared_ptr<PuzzleTrainer> trainer_;
    ScreenServices services_;
    int suggested_ = 0;
    PuzzleTheme theme_ = PuzzleTheme::defence;
    int themed_ = 0;
    int chosen_ = 0;
    /// When it changes, the choice moves on to a puzzle that is still to do.
    int solved_ = 0;
};

}  // namespace

kit::ScreenPtr puzzle_menu(const ScreenServices& services) {
    return std::make_unique<PuzzleMenu>(services);
}

}  // namespace arcade::connect
