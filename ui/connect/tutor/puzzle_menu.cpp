#include <fmt/core.h>

#include "assets/assets.hpp"
#include "ui/connect/board/scene.hpp"
#include "ui/connect/tutor/puzzle_screen.hpp"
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
    PuzzleMenu(std::shared_ptr<PuzzleSet> set, Services services)
        : set_(std::move(set)), services_(services) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Puzzles", "Connect Four", fmt::format("{} of {} solved", solved_, set_->count())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "puzzles"; }

    kit::Transition update(kit::Millis now) override {
        if (const int solved = set_->solved(); std::exchange(solved_, solved) != solved) {
            index_ = set_->progress.next_unsolved(set_->puzzles, index_);
        }
        return Form::update(now);
    }

private:
    [[nodiscard]] const Puzzle& puzzle() const { return set_->puzzles[index_]; }

    void step_length(int step) {
        const std::span<const Puzzle> group =
            set_->of_length(shortest_puzzle + kit::cycle(puzzle().moves - shortest_puzzle, step,
                                                         longest_puzzle - shortest_puzzle + 1));
        index_ = static_cast<int>(group.data() - set_->puzzles.data()) +
                 set_->progress.next_unsolved(group, 0);
    }

    kit::Transition open(int index) {
        return kit::Transition::push(puzzle_screen(set_, index, services_));
    }

    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        const std::span<const Puzzle> group = set_->of_length(puzzle().moves);
        const Puzzle& daily = set_->puzzles[set_->of_the_day];
        const bool daily_done = set_->progress.mark_of(daily) != PuzzleMark::unsolved;
        return {
            {"Length", fmt::format("Win in {}", puzzle().moves),
             fmt::format("You have solved {} of these {}.", set_->progress.count_solved(group),
                         group.size()),
             [this](int step) { step_length(step); }},
            {"Puzzle", fmt::format("{}{}", index_ + 1, mark_note(set_->progress.mark_of(puzzle()))),
             "They get harder as the numbers rise.",
             [this](int step) { index_ = kit::cycle(index_, step, set_->count()); }},
            kit::button_field("Solve", "Find the only move that wins, then finish the game.",
                              [this] { return open(index_); }),
            kit::button_field(daily_done ? "Puzzle of the day ✓" : "Puzzle of the day",
                              fmt::format("Today's is number {}, a win in {}.",
                                          set_->of_the_day + 1, daily.moves),
                              [this] { return open(set_->of_the_day); })};
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_scene(canvas, fit_board(area, Shape{}), {.board = puzzle().board});
    }

    std::shared_ptr<PuzzleSet> set_;
    Services services_;
    int index_ = 0;
    /// When it changes, the selection moves on to a puzzle that is still to do.
    int solved_ = 0;
};

}  // namespace

kit::ScreenPtr puzzle_menu(const Services& services) {
    std::vector<Puzzle> puzzles = *parse_puzzles(asset("connect/puzzles.txt"));
    const int of_the_day = puzzle_of_the_day(services.today(), static_cast<int>(puzzles.size()));
    return std::make_unique<PuzzleMenu>(
        std::make_shared<PuzzleSet>(
            PuzzleSet{std::move(puzzles), PuzzleProgress(services.preferences), of_the_day}),
        services);
}

}  // namespace arcade::connect
