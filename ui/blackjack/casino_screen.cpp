#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/scenes.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/side_panel.hpp"
#include "ui/blackjack/study/chart_screen.hpp"
#include "ui/blackjack/study/drill_screen.hpp"
#include "ui/blackjack/table/button_row.hpp"
#include "ui/blackjack/table_coach.hpp"
#include "ui/kit/bet_keys.hpp"
#include "ui/kit/dialog.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::blackjack {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class CasinoScreen final : public kit::Screen {
public:
    CasinoScreen(Session<CasinoGame> session, kit::Services services)
        : session_(std::move(session)),
          services_(services),
          coach_(services.worker, services.preferences),
          animation_(game().events()) {
        prepare_choice();
    }

    [[nodiscard]] kit::Header header(Millis now) const override {
        // What the events still to be shown do to the chips is left out.
        const Money to_come =
            animation_.at(animation_.end()).table.flow - animation_.at(now).table.flow;
        const Rules& rules = game().rules();
        return {title, describe({rules.decks, rules.hit_soft_17, rules.pays}, " · "),
                "Chips " + to_string(game().chips() - to_come)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-casino"; }
    [[nodiscard]] Millis animation_end() const override { return animation_.end(); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const bool still = animation_.over(now);
        canvas.fill(area, "felt");
        const TableLayout layout(draw_coach(canvas, area, still), canvas.look());
        Scene scene = still ? scene_of(game()) : Scene{animation_.at(now)};
        scene.player = services_.settings.shown_name();
        scene.shoe = fmt::format("{} left", coach_.coaching().cards_left);
        if (std::string complaint = coach_.complaint(layout.remark.width);
            coach_.shown() && !complaint.empty()) {
            scene.remark = std::move(complaint);
        }
        draw_table(canvas, layout, art_, scene);
        if (still && game().phase() == Phase::betting) {
            draw_betting(canvas, layout);
        } else if (still || same_choice_) {
            buttons_.draw(canvas, layout, still);
        }
    }

    Transition update(Millis now) override {
        if (!animation_.over(now)) {
            return {};
        }
        coach_.catch_up(game());
        return game().finished() ? Transition::push(result_box()) : Transition{};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table = buttons_.bindings(now);
        // Straight after Enter, so that it keeps its place in a crowded footer.
        table.insert(table.begin() + std::min<std::ptrdiff_t>(std::ssize(table), 2),
                     {{Key::tab}, "Tab", "coach", "Show or hide the coach", [this](Key) {
                          coach_.toggle();
                          return Transition{};
                      }});
        if (game().phase() == Phase::betting) {
            // Changing the bet lights Deal, so that Enter then places it.
            kit::add_bet_keys(table, bet_, game().chips(), [this] { buttons_.select(0); });
        }
        table.push_back(kit::pause_binding([this] { return menu(); }));
        return table;
    }

private:
    using Phase = CasinoGame::Phase;

    [[nodiscard]] const CasinoGame& game() const { return session_.game(); }

    /// Returns what is left for the table. The result box takes the panel's place.
    kit::Rect draw_coach(kit::Canvas& canvas, kit::Rect area, bool still) const {
        const auto [table, panel] = sides_of(area);
        if (still && game().finished()) {
            return table;
        }
        if (!coach_.shown()) {
            return area;
        }
        if (panel) {
            draw_coach_panel(canvas, *panel, coach_.coaching());
            return table;
        }
        draw_coach_strip(canvas, area.bottom_rows(2), coach_.coaching());
        return area.top_rows(area.height - 2);
    }

    void draw_betting(kit::Canvas& canvas, const TableLayout& layout) const {
        const std::string amount = " " + bet_.text() + (bet_.typing() ? "_" : " ");
        const std::string_view label = "Bet ↑↓ ";
        const int width = kit::width_of(label) + kit::width_of(amount) + 2 + buttons_.width();
        kit::Point point = layout.indented(layout.buttons, width).origin();
        if (width <= layout.buttons.width) {
            point = canvas.text(point, label, "felt.text");
        }
        point = canvas.text(point, amount, "bet");
        buttons_.draw(canvas, point + kit::Point{2, 0}, true);
    }

    [[nodiscard]] Button button(std::string label, char shortcut, std::string description,
                                const CasinoMove& move) {
        return {std::move(label), shortcut, std::move(description),
                [this, move](Millis now) { return play(move, now); }};
    }

    [[nodiscard]] ButtonRow action_buttons() {
        std::vector<Button> buttons = buttons_for_actions(
            game().rules(), [this](Action action) { return game().allows(action); },
            [this](Action action, Millis now) { return play(CasinoMove::act(action), now); });
        const bool stand = looks_enough(game().hand()) || !game().allows(Action::hit);
        return {std::move(buttons), static_cast<int>(stand ? Action::stand : Action::hit)};
    }

    void prepare_choice() {
        coach_.consider(game());
        switch (game().phase()) {
            case Phase::betting:
                bet_.set(
                    std::min(game().bet() == Money{} ? default_bet : game().bet(), game().chips()));
                buttons_ = {{{"Deal", 0, "", [this](Millis now) { return place_bet(now); }},
                             button("Cash out", 'c', "Take your chips and end the game",
                                    CasinoMove::cash_out())},
                            0};
                break;
            case Phase::insurance:
                buttons_ = {{button("Insure " + to_string(game().insurance_cost()), 'y',
                                    "Stake half the bet on a dealer's blackjack",
                                    CasinoMove::insurance(true)),
                             button("Decline", 'n', "Play on without insurance",
                                    CasinoMove::insurance(false))},
                            1};
                break;
            case Phase::playing:
                buttons_ = action_buttons();
                break;
            case Phase::finished:
                buttons_ = {};
                break;
        }
    }

    Transition place_bet(Millis now) {
        const Result<Money> amount = bet_.value();
        bet_.forget_typing();
        if (!amount) {
            return Transition::refuse(amount.error());
        }
        return play(*amount == Money{} ? CasinoMove::cash_out() : CasinoMove::bet(*amount), now);
    }

    Transition play(const CasinoMove& chosen, Millis now) {
        const CasinoMove move = coach_.judge(game(), chosen);
        const int split_hand = game().hands().size() > 1 ? game().active() + 1 : 0;
        if (const Status played = session_.play(move); !played) {
            return Transition::refuse(played.error());
        }
        coach_.note(move, game().bet(), split_hand);
        same_choice_ = move.kind == CasinoMove::Kind::act && game().in_round();
        animation_ = {game().events(), now};
        prepare_choice();
        return {};
    }

    Transition restart() {
        const Status ended = game().finished() ? Status{} : session_.play(CasinoMove::cash_out());
        return ended ? Transition::replace(new_game(game().options(), services_))
                     : Transition::refuse(ended.error());
    }

    /// It opens on the hand in play.
    [[nodiscard]] kit::ScreenPtr chart() const {
        if (game().phase() != Phase::playing) {
            return chart_screen(services_.worker, game().rules());
        }
        return chart_screen(services_.worker, game().rules(), game().situation());
    }

    kit::ScreenPtr menu() {
        std::vector<kit::Choice> choices{
            {coach_.shown() ? "Hide the coach" : "Show the coach", [this] {
                 coach_.toggle();
                 return Transition{};
             }}};
        choices.push_back({"Strategy chart", [this] { return Transition::push(chart()); }});
        choices.push_back({"Drill", [this] {
                               return Transition::push(drill_screen(services_, game().rules()));
                           }});
        if (!game().in_round()) {
            choices.push_back(
                {"Cash out", [this] { return play(CasinoMove::cash_out(), animation_.end()); }});
            choices.push_back({"Restart", [this] { return restart(); }});
        }
        return kit::pause_menu(std::move(choices));
    }

    kit::ScreenPtr result_box() {
        kit::Dialog box = kit::result_dialog(game().broke() ? "Out of chips" : "Cashed out", {},
                                             {{"Play again", [this] { return restart(); }}});
        if (!game().broke()) {
            box.paragraphs = {fmt::format("{} after {}", to_string(game().chips()),
                                          counted(game().ledger().rounds(), "round"))};
        }
        box.place = place_result;
        box.widest = panel_width;
        return kit::dialog_screen(std::move(box));
    }

    Session<CasinoGame> session_;
    kit::Services services_;
    TableCoach coach_;
    CardArt art_;
    DealAnimation animation_;
    ButtonRow buttons_;
    kit::AmountEntry bet_{default_bet};
    /// The buttons stay in view while a card comes, unless they would give away what it brings.
    bool same_choice_ = false;
};

}  // namespace

kit::ScreenPtr play_screen(Session<CasinoGame> session, kit::Services services) {
    return std::make_unique<CasinoScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const CasinoOptions& options, kit::Services services) {
    return play_screen(services.begin<CasinoGame>(options), services);
}

}  // namespace arcade::blackjack
