#include <fmt/core.h>

#include "assets/assets.hpp"
#include "ui/connect/scene.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"
#include "ui/connect/tutor/tutor.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

std::string_view mark_note(PuzzleMark mark) {
    if (mark == PuzzleMark::unsolved) {
        return "";
    }
    return mark == PuzzleMark::solved ? ", solved" : ", hinted";
}

class PuzzleMenu final : public kit::Form {
public:
    PuzzleMenu(std::shared_ptr<PuzzleShelf> shelf, Services services)
        : shelf_(std::move(shelf)), services_(services) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Puzzles", "Connect Four",
                fmt::format("{} of {} solved", solved_, shelf_->count())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }

    kit::Transition update(kit::Millis now) override {
        if (const int solved = shelf_->solved(); std::exchange(solved_, solved) != solved) {
            index_ = shelf_->progress.next_unsolved(shelf_->puzzles, index_);
        }
        return Form::update(now);
    }

private:
    [[nodiscard]] const Puzzle& puzzle() const { return shelf_->puzzles[index_]; }

    void step_length(int step) {
        const std::span<const Puzzle> group =
            shelf_->of_length(shortest_puzzle + kit::cycle(puzzle().moves - shortest_puzzle, step,
                                                           longest_puzzle - shortest_puzzle + 1));
        index_ = static_cast<int>(group.data() - shelf_->puzzles.data()) +
                 shelf_->progress.next_unsolved(group, 0);
    }

    kit::Transition open(int index) {
        return kit::Transition::push(puzzle_screen(shelf_, index, services_));
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        const std::span<const Puzzle> group = shelf_->of_length(puzzle().moves);
        const Puzzle& daily = shelf_->puzzles[shelf_->of_the_day];
        const bool daily_done = shelf_->progress.mark_of(daily) != PuzzleMark::unsolved;
        return {{"Length", fmt::format("Win in {}", puzzle().moves),
                 fmt::format("You have solved {} of these {}.",
                             shelf_->progress.count_solved(group), group.size()),
                 [this](int step) { step_length(step); }},
                {"Puzzle",
                 fmt::format("{}{}", index_ + 1, mark_note(shelf_->progress.mark_of(puzzle()))),
                 "They get harder as the numbers rise.",
                 [this](int step) { index_ = kit::cycle(index_, step, shelf_->count()); }},
                kit::button_field("Solve", "Find the only move that wins, then finish the game.",
                                  [this] { return open(index_); }),
                kit::button_field(daily_done ? "Puzzle of the day ✓" : "Puzzle of the day",
                                  fmt::format("Today's is number {}, a win in {}.",
                                              shelf_->of_the_day + 1, daily.moves),
                                  [this] { return open(shelf_->of_the_day); })};
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_scene(canvas, fit_board(area, Shape{}), {.board = puzzle().board});
    }

    std::shared_ptr<PuzzleShelf> shelf_;
    Services services_;
    int index_ = 0;
    /// When it changes, the selection moves on to a puzzle that is still to do.
    int solved_ = 0;
};

}  // namespace

kit::ScreenPtr puzzle_menu(Day today, const Services& services) {
    std::vector<Puzzle> puzzles = *parse_puzzles(asset("connect/puzzles.txt"));
    const int of_the_day = puzzle_of_the_day(today, static_cast<int>(puzzles.size()));
    return std::make_unique<PuzzleMenu>(
        std::make_shared<PuzzleShelf>(
            PuzzleShelf{std::move(puzzles), PuzzleProgress(services.preferences), of_the_day}),
        services);
}

}  // namespace arcade::connect
