#include <fmt/format.h>

#include "engine/connect/game_text.hpp"
#include "engine/connect/hosted/match_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/hosted/match.hpp"
#include "ui/connect/lines/board_text.hpp"
#include "ui/connect/lines/controlled_dialogue.hpp"
#include "ui/connect/lines/hosted/dialogues.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/dialogues.hpp"

namespace arcade::connect {
namespace {

class MatchDialogue final : public ControlledDialogue {
public:
    MatchDialogue(MatchController& controller, hosted::Context& context,
                  const LineServices& services)
        : ControlledDialogue(controller, services),
          game_(controller),
          room_(controller.room()),
          context_(context),
          chat_(context.hub, services, room_.id()) {
        controller.set_reader(reader_of(console_));
        introduce();
    }

private:
    [[nodiscard]] const Match& match() const { return game_.match(); }
    [[nodiscard]] const Board& board() const { return game_.board(); }

    [[nodiscard]] std::string hint() const {
        if (!room_.own_side()) {
            return "Type board, time, say TEXT, mute or quit.";
        }
        return fmt::format("{}, or board, time, {}, say TEXT, mute or quit.",
                           how_to_type_a_column(board().shape()),
                           match().can_abort() ? "abort" : "tie, resign");
    }

    /// Empty unless an offer stands.
    [[nodiscard]] std::string tie_offer() const {
        const std::optional<Side> offerer = match().draw_offered_by();
        return offerer ? describe({match().seat_of(*offerer), MatchMove::Kind::draw}, match()) : "";
    }

    void introduce() {
        const std::optional<Side> own = room_.own_side();
        const std::string o_name = game_.name(Side::o);
        const std::string x_name = game_.name(Side::x);
        console_.say(own ? fmt::format("Playing {}.", game_.name(other(*own)))
                         : fmt::format("Watching {} and {}.", o_name, x_name));
        console_.say(fmt::format("{}. {} is O, and {} is X.", context_.describe(match().terms()),
                                 o_name, x_name));
        console_.say(room_.opener_text());
        if (match().swapped()) {
            console_.say(o_name + " took the first disc over.");
        } else if (match().terms().swap_rule && match().can_abort()) {
            console_.say(swap_rule_sentence);
        }
        tell({Event::Kind::remark, std::exchange(context_.opening_remark, {})});
        if (own && match().can_abort() && !match().is_in_tournament()) {
            console_.say("Until both have moved you can type abort, which changes no rating.");
        } else if (!own && match().terms().rated && !match().result()) {
            console_.say("The players read what you say only after the match.");
        }
        console_.say(board_in_words(board()));
        if (board().move_count() > 0) {
            console_.say(fmt::format("Columns played so far: {}. The last was {}.",
                                     line_letters(board().moves()),
                                     board().moves().back().letter()));
        }
        tell({Event::Kind::remark, tie_offer()});
        for (const Side side : {Side::o, Side::x}) {
            if (!room_.is_here(side) && board().move_count() > 0) {
                console_.say(game_.name(side) + " is away.");
            }
        }
        if (match().clock().paused() && !(room_.is_here(Side::o) && room_.is_here(Side::x))) {
            console_.say(game_.waiting_text());
        }
    }

    void tell(const Event& event) override {
        overtaken_ = overtaken_ || event.kind == Event::Kind::move;
        if (event.kind == Event::Kind::result) {
            console_.say(game_.ending()->headline);
        } else if (!event.text.empty()) {
            console_.say(event.text + advice_on(event.text));
        }
    }

    [[nodiscard]] std::string advice_on(const std::string& news) const {
        if (news == room_.next_match_text()) {
            return " Type watch to follow.";
        }
        if (room_.time_to_claim() == 0 && news == game_.waiting_text()) {
            return " Type claim.";
        }
        const bool may_accept = room_.own_side() && match().draw_offered_by() != room_.own_side();
        return may_accept && news == tie_offer() ? " Type tie to accept." : "";
    }

    /// Whether the question has been overtaken: the turn has passed, or the game has just ended.
    bool tell_news() {
        tell_events();
        if (match().result() && !game_.ending()) {
            return true;
        }
        chat_.tell_news();
        tell_of_absence();
        // A swap passes the turn, though no disc falls.
        return overtaken_ || was_own_turn_ != room_.is_own_turn();
    }

    /// Once, when the wait for an opponent who has gone begins.
    void tell_of_absence() {
        const bool is_waiting = room_.time_to_claim() > 0;
        if (!std::exchange(waits_for_opponent_, is_waiting) && is_waiting) {
            console_.say(game_.waiting_text());
        }
    }

    bool ask() override {
        if (game_.ending() && board().winner() && !std::exchange(told_winning_line_, true)) {
            console_.say(winning_line_sentence(board()));
        }
        game_.ending() ? chat_.tell_the_rest() : chat_.tell_news();
        if (game_.next_match() || game_.rematch() || (game_.ending() && !context_.offers_more)) {
            return false;
        }
        overtaken_ = false;
        was_own_turn_ = room_.is_own_turn();
        tell_of_absence();
        const hosted::NewsTeller teller = [this] { return tell_news(); };
        bool stays = true;
        if (game_.ending()) {
            with_news(context_, console_, teller, [&] { stays = ask_what_next(); });
        } else if (!room_.own_side()) {
            listen_as_watcher(context_, console_, teller,
                              [this](std::string_view line) { hear(line); });
        } else {
            with_news(
                context_, console_, teller,
                [this] { room_.is_own_turn() ? ask_move() : await_turn(); },
                [this] {
                    const Millis left = room_.time_to_claim().value_or(0);
                    return left > 0 ? std::optional(static_cast<int>(left)) : std::nullopt;
                });
        }
        return stays;
    }

    [[nodiscard]] std::string times() const {
        std::string text;
        for (const Side side : {Side::o, Side::x}) {
            if (const std::optional<Millis> left = game_.time_left(side)) {
                text += fmt::format("{}{} has {}.", text.empty() ? "" : " ", game_.name(side),
                                    hosted::duration_in_words(*left));
            }
        }
        const std::string waiting = game_.waiting_text();
        return text.empty() ? "There is no clock." : text + (waiting.empty() ? "" : " " + waiting);
    }

    /// They are looked up once the line has come, since news may have changed them meanwhile.
    bool obey(std::string_view line) {
        const auto tell_times = [this] { console_.say(times()); };
        const lines::Commands own{{"time", "the clocks", tell_times}, {"clock", "", tell_times}};
        return run_command(console_, joined(commands(board(), own), chat_.commands()), line);
    }

    void ask_move() {
        if (match().can_abort() && match().on_clock() && !match().clock().paused()) {
            console_.say(game_.waiting_text());
        } else if (match().room_state().deadline) {
            console_.say(fmt::format(
                "You have {}.", hosted::duration_in_words(*game_.time_left(board().to_move()))));
        }
        if (match().can_swap()) {
            console_.say(how_to_swap);
        }
        console_.ask({"Your move? ", hint()}, [this](std::string_view answer) {
            return obey(answer) ? Status{} : drop_typed(game_, answer);
        });
    }

    void await_turn() {
        console_.listen(
            [this](std::string_view line) {
                hear(line);
                return lines::Console::Heard::stop;
            },
            [this](std::string_view line) { return is_move(line); });
    }

    [[nodiscard]] bool is_move(std::string_view line) const {
        const bool swap_is_to_come =
            match().terms().swap_rule && board().move_count() == 0 && room_.own_side() == Side::x;
        return parse_column(line, board().shape()) ||
               (swap_is_to_come && lower_case(trim(line)) == "swap");
    }

    /// A move was chosen without seeing the position that it would be played in.
    void hear(std::string_view line) {
        if (is_move(line)) {
            console_.say(room_.own_side() ? fmt::format("It is not your turn: {} is to move.",
                                                        game_.name(board().to_move()))
                                          : "Only the two players can move.");
        } else if (!obey(line)) {
            console_.say(hint());
        }
    }

    /// False for the way out.
    bool ask_what_next() {
        const bool has_rematch = room_.own_side() && !match().is_in_tournament();
        return console_.ask({has_rematch ? "Rematch, review or back? " : "Review or back? ",
                             "Type one of those words, or say TEXT."},
                            [this](std::string_view answer) -> Result<bool> {
                                const bool leaves = lower_case(answer) == "back";
                                if (!leaves && !obey(answer)) {
                                    return Error{quote(answer) + " is not an answer."};
                                }
                                return !leaves;
                            });
    }

    MatchController& game_;
    const MatchRoom& room_;
    hosted::Context& context_;
    hosted::ChatDialogue chat_;
    bool overtaken_ = false;
    bool was_own_turn_ = false;
    bool waits_for_opponent_ = false;
    bool told_winning_line_ = false;
};

}  // namespace

void match_dialogue(MatchRoom room, hosted::Context& context, const LineServices& services) {
    std::optional<Activity> next;
    {
        // The room is left before the next is entered.
        MatchController controller(std::move(room), context.hub, services.game);
        run_dialogue(MatchDialogue(controller, context, services).run(), services);
        if (controller.rematch()) {
            next = await(context, *controller.rematch());
        } else if (controller.next_match()) {
            next = context.room(std::string(Match::kind), *controller.next_match());
        }
    }
    if (next) {
        next->dialogue(services);
    }
}

}  // namespace arcade::connect
