#include <algorithm>
#include <span>
#include <tuple>

#include <fmt/format.h>

#include "ui/connect/control/review.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"
#include "ui/lines/replay.hpp"

namespace arcade::connect {
namespace {

class ReviewDialogue final : public ControlledDialogue {
public:
    ReviewDialogue(ReviewController& controller, const LineServices& services)
        : ControlledDialogue(controller, services), review_(controller) {}

private:
    [[nodiscard]] const Board& game() const { return review_.game().board; }

    /// What was asked for is told only now, once the controller has seen that it still may be.
    bool ask() override {
        if (std::exchange(wants_turn_, false)) {
            tell_turn();
        }
        if (std::exchange(wants_line_, false)) {
            tell_line();
        }
        const auto go_to_mistake = [this] {
            // The review has opened on the one with most to teach, which has not been told yet.
            const bool is_there =
                !told_turn_ && review_.turn() != nullptr && review_.turn()->is_notable();
            const Status found = is_there ? Status{} : review_.go_to_mistake(1);
            console_.report(found);
            wants_turn_ = static_cast<bool>(found);
        };
        const lines::Replay steps{
            .prompt = "Review? ",
            .unit = "move",
            .last = review_.last_step(),
            .usual = "done",
            .show =
                [this](int step) {
                    review_.go_to(step);
                    wants_turn_ = true;
                },
            .commands = joined({{"mistake", "go to the next mistake", go_to_mistake}},
                               commands(game().after(review_.step()),
                                        {{"why", "play out the line that the explanation speaks of",
                                          [this] { wants_line_ = true; }}}))};
        if (!std::exchange(reported_, true)) {
            tell_report();
            explain_steps(console_, steps);
        }
        return ask_for_step(console_, steps, review_.step());
    }

    void tell_report() {
        const auto title = [](std::string_view id) {
            return lesson_with(study_material().lessons, id).title;
        };
        console_.say();
        for (const std::string& line : review_report(review_.game(), review_.review(), title)) {
            console_.say(line);
        }
        if (const std::optional<Departure>& departure = review_.departure()) {
            console_.say(departure->sentence());
        }
    }

    void tell_turn() {
        told_turn_ = true;
        show_board(console_, game().after(review_.step()));
        if (review_.turn() == nullptr) {
            console_.say(first_disc_heading(review_.game()));
            console_.say(first_disc_is_not_judged);
            return;
        }
        const Turn& turn = *review_.turn();
        console_.say(turn_heading(review_.game(), turn));
        console_.say(turn_words(turn));
        console_.say("Before it: " +
                     values_sentence(game().after(turn.index), turn.values, turn.chances));
        if (review_.has_better_line()) {
            constexpr std::size_t most_spoken = 7;
            const std::span line(turn.better_line);
            console_.say(fmt::format("Better: {}{}.",
                                     line_letters(line.first(std::min(line.size(), most_spoken))),
                                     line.size() > most_spoken ? ", and so on" : ""));
        }
    }

    void tell_line() {
        if (!review_.has_reason_line()) {
            console_.say(review_.turn() != nullptr ? turn_words(*review_.turn())
                                                   : first_disc_is_not_judged);
            return;
        }
        const Reason& reason = review_.turn()->reason;
        Board board = game().after(review_.step() - 1);
        for (const Column column : reason.line) {
            std::ignore = board.drop(column);
        }
        console_.say(
            fmt::format("From before move {}: {}.", review_.step(), line_letters(reason.line)));
        show_board(console_, board);
        console_.say(reason.text);
    }

    ReviewController& review_;
    bool reported_ = false;
    bool told_turn_ = false;
    bool wants_turn_ = false;
    bool wants_line_ = false;
};

}  // namespace

std::optional<Destination> review_dialogue(ReviewedGame game, const LineServices& services) {
    ReviewController controller(std::move(game), services.game);
    return ReviewDialogue(controller, services).run();
}

}  // namespace arcade::connect
