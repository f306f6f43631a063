#include <fmt/core.h>

#include "engine/blackjack/trophies.hpp"
#include "ui/blackjack/house_view.hpp"
#include "ui/blackjack/scenes.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/side_panel.hpp"
#include "ui/blackjack/table/button_row.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/dialog.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

class HouseScreen final : public kit::Screen {
public:
    HouseScreen(Session<HouseGame> session, kit::Services services)
        : session_(std::move(session)), services_(services), animation_(game().events()) {
        offer_buttons();
    }

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {title, "house table",
                fmt::format("Won {}  Lost {}  Push {}", tally_.wins, tally_.losses, tally_.draws)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-house"; }
    [[nodiscard]] Millis animation_end() const override { return animation_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        canvas.fill(area, "felt");
        if (game().phase() == Phase::rules) {
            const kit::Rect row = draw_house_rules(canvas, area);
            buttons_.draw(canvas, row, true);
            return;
        }
        const bool still = animation_.over(now);
        const auto [table, panel] = sides_of(area);
        const TableLayout layout(table, canvas.look());
        Scene scene = still ? scene_at_rest() : scene_in_motion(game(), animation_.at(now));
        scene.player = services_.settings.shown_name();
        draw_table(canvas, layout, art_, scene);
        buttons_.draw(canvas, layout.buttons, still);
        if (panel) {
            draw_house_panel(canvas, *panel, game().phase(), !still && dealer_drawing_, tally_);
        }
        celebration_.draw(canvas, table,
                          {table.x, layout.dealer.y, table.width, layout.dealer.height}, now);
    }

    Transition update(Millis now) override {
        if (std::exchange(playing_again_, false)) {
            return play(HouseMove::deal(), now);
        }
        if (!animation_.over(now)) {
            return {};
        }
        tally_ = game().tally();
        const bool over = game().phase() == Phase::round_over || game().finished();
        return over ? Transition::push(result_box()) : Transition{};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table = buttons_.bindings(now);
        if (game().phase() == Phase::rules) {
            table.push_back(kit::back_binding());
            return table;
        }
        if (game().phase() == Phase::first_draw || game().phase() == Phase::second_draw) {
            table.push_back({kit::keys("yn"), "Y N", "", "Take another card, or do not",
                             [this, now](kit::Key pressed) {
                                 const bool yes = unshifted(pressed) == kit::key('y');
                                 return play(yes ? HouseMove::hit() : HouseMove::stand(), now);
                             },
                             true});
        }
        table.push_back(kit::pause_binding([] { return kit::pause_menu({}); }));
        return table;
    }

private:
    using Phase = HouseGame::Phase;

    [[nodiscard]] const HouseGame& game() const { return session_.game(); }

    [[nodiscard]] Scene scene_at_rest() const {
        Scene scene = scene_of(game());
        if (game().phase() == Phase::aces) {
            const int total = game().total_with(buttons_.selected());
            scene.moment.table.hands[0].total = {total};
            const bool best = buttons_.selected() == game().best_aces();
            scene.remark = fmt::format("That makes {}{}{}.", total, best ? ", your best" : "",
                                       total > best_total ? ", and loses" : "");
        }
        return scene;
    }

    [[nodiscard]] Button button(std::string label, char shortcut, std::string description,
                                HouseMove move) {
        return {std::move(label), shortcut, std::move(description),
                [this, move](Millis now) { return play(move, now); }};
    }

    void offer_buttons() {
        std::vector<Button> buttons;
        int selected = 0;
        if (game().phase() == Phase::rules) {
            buttons = {
                button("Yes", 'y', "Accept the rules, and deal", HouseMove::deal()),
                {"No", 'n', "Decline them, and leave", [this](Millis) { return decline(); }}};
        } else if (game().phase() == Phase::aces) {
            for (int aces = 0; aces <= game().player().aces(); ++aces) {
                buttons.push_back(button(std::to_string(aces), static_cast<char>('0' + aces),
                                         fmt::format("Count {} as 11", aces),
                                         HouseMove::count_aces(aces)));
            }
            selected = game().best_aces();
        } else if (game().in_round()) {
            buttons = {button("Hit", 'h', "Take a card", HouseMove::hit()),
                       button("Stand", 's', "Take no more cards", HouseMove::stand())};
            const bool stand = game().phase() == Phase::second_draw
                                   ? !game().standing_is_pointless()
                                   : looks_enough(game().player());
            selected = stand ? 1 : 0;
        }
        buttons_ = {std::move(buttons), selected};
    }

    Transition play(HouseMove move, Millis now) {
        const bool first_draw = game().phase() == Phase::first_draw;
        if (const Status played = session_.play(move); !played) {
            return Transition::refuse(played.error());
        }
        dealer_drawing_ = first_draw && game().phase() == Phase::second_draw;
        animation_ = {game().events(), now};
        celebrate();
        offer_buttons();
        return {};
    }

    /// An ordinary win gets no banner, which would hide the dealer's cards.
    void celebrate() {
        const bool won = game().phase() == Phase::round_over && game().outcome() == Outcome::win;
        trophy_news_ =
            won ? announcement(WonTrophies(services_.preferences).award(trophies_earned(game())))
                : "";
        celebration_ = {};
        if (won) {
            celebration_ = {trophy_news_.empty() ? "" : "Trophy!", animation_.end()};
        }
    }

    Transition decline() {
        Transition home = leave();
        home.notice = "You have quit Blackjack.";
        return home;
    }

    /// It cannot fail to: a game that has gone on elsewhere is not this screen's to end.
    Transition leave() {
        static_cast<void>(session_.play(HouseMove::leave()));
        return Transition::home();
    }

    kit::ScreenPtr result_box() {
        kit::Dialog box = kit::result_dialog(std::string(verdict(game().outcome())), {}, {});
        box.choices = {{"Play again",
                        [this] {
                            playing_again_ = true;
                            return Transition{};
                        },
                        'y'},
                       {"Leave", [this] { return leave(); }, 'n'}};
        if (!trophy_news_.empty()) {
            box.paragraphs = {trophy_news_};
            box.widest = panel_width;
        }
        box.place = place_result;
        if (game().outcome() != Outcome::push) {
            box.title_role = game().outcome() == Outcome::win ? "good" : "bad";
        }
        return kit::dialog_screen(std::move(box));
    }

    Session<HouseGame> session_;
    kit::Services services_;
    TableArt art_;
    DealAnimation animation_;
    kit::Celebration celebration_;
    std::string trophy_news_;
    ButtonRow buttons_;
    /// It changes only once the cards have been turned.
    Results tally_;
    bool dealer_drawing_ = false;
    /// Set by the result box, which does not know the time at which to start dealing.
    bool playing_again_ = false;
};

}  // namespace

kit::ScreenPtr play_screen(Session<HouseGame> session, kit::Services services) {
    return std::make_unique<HouseScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const HouseOptions& options, kit::Services services) {
    return play_screen(services.begin<HouseGame>(options), services);
}

}  // namespace arcade::blackjack
