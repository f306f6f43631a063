#include <algorithm>

#include <fmt/core.h>

#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/rule_notation.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/art/tray.hpp"
#include "ui/blackjack/screens/coach_panel.hpp"
#include "ui/blackjack/screens/prompt_row.hpp"
#include "ui/blackjack/screens/scenes.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/blackjack/screens/side_panel.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

constexpr Millis payout_length = 360;

class CasinoScreen final : public kit::Screen {
public:
    CasinoScreen(Session<CasinoGame> session, const kit::Services& services)
        : services_(services), controller_(std::move(session), services) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        // What the events still to be shown do to the chips is left out.
        const Money to_come =
            animation_.at(animation_.end()).table.flow - animation_.at(now).table.flow;
        return {title, shorthand(game().rules()), "Chips " + to_string(game().chips() - to_come)};
    }

    [[nodiscard]] std::string_view help_page() const override { return "blackjack-casino"; }
    [[nodiscard]] Millis animation_end() const override { return animation_.end(); }

    [[nodiscard]] Millis celebration_end() const override {
        return std::max(payout_.end(), celebration_.end());
    }

    [[nodiscard]] kit::Rect room_for_notices(kit::Rect /*area*/) const override { return {}; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const bool still = animation_.over(now);
        canvas.fill(area, "felt");
        const kit::Rect table = draw_coach(canvas, area, still);
        const TableLayout layout(table, canvas.appearance());
        // The confetti comes first, so that none lies on a card.
        celebration_.draw(canvas, table, layout.middle, now);
        draw_table(canvas, layout, art_, scene_at(now, layout));
        if (still || same_choice_) {
            const std::optional<DrillQuestion>& question = controller_.count_question();
            row_.draw(canvas, layout.buttons, still, question ? question->prompt : "Bet ↑↓");
        }
    }

    Transition update(Millis now) override {
        if (const auto events = controller_.take_events(); !events.empty()) {
            trophy_news_ = kit::notice_of(events).notice;
            animate_move(now);
        }
        panel_.update(animation_.over(now));
        Transition page = row_.update();
        return game().finished() && animation_.over(now) ? Transition::push(result_box())
                                                         : std::move(page);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        return row_.bindings(kit::pause_binding(
            [this] { return kit::pause_menu(kit::choices_of(controller_.actions())); }));
    }

private:
    [[nodiscard]] const CasinoGame& game() const { return controller_.game(); }

    /// Returns what is left for the table. The result box takes the panel's place.
    kit::Rect draw_coach(kit::Canvas& canvas, kit::Rect area, bool still) const {
        const auto [table, panel] = sides_of(area);
        if (still && game().finished()) {
            return table;
        }
        if (!controller_.coach().always_on()) {
            return area;
        }
        if (panel) {
            panel_.draw(canvas, *panel);
            return table;
        }
        panel_.draw_strip(canvas, area.bottom_rows(2));
        return area.top_rows(area.height - 2);
    }

    [[nodiscard]] Scene scene_at(Millis now, const TableLayout& layout) const {
        const bool still = animation_.over(now);
        Scene scene = still ? scene_of(game()) : scene_in_motion(game(), animation_.at(now));
        scene.player = services_.settings.shown_name();
        panel_.add_shoe(scene);
        scene.payout = still ? payout_.progress(now) : 1;
        if (still && !trophy_news_.empty()) {
            scene.message += " ★ " + trophy_news_;
        }
        // However much else there is to say, a counter must hear of a shuffle.
        const std::string_view shuffle = scene.remark.empty() ? "" : "Shuffled. ";
        const std::optional<DrillQuestion>& question = controller_.count_question();
        if (still && question && !question->note.empty()) {
            scene.remark = question->note;
        }
        if (!controller_.count_feedback().empty()) {
            (controller_.missed_count() ? scene.alert : scene.remark) =
                controller_.count_feedback();
        } else if (still && question && question->tray &&
                   !is_legible(game().tray(), layout.shoe.height)) {
            scene.remark = in_words(game().tray());
        } else {
            panel_.add_comment(scene, shuffle, layout.remark.width);
        }
        return scene;
    }

    void animate_move(Millis now) {
        const bool acted = controller_.last_move().kind == CasinoMove::Kind::act;
        same_choice_ = acted && game().in_round();
        animation_ = {game().events(), now};
        // A deal that ends the round has sent enough already, and pays without moving chips.
        payout_ =
            acted && !game().in_round() ? kit::Span{animation_.end(), payout_length} : kit::Span{};
        celebration_ = {};
        if (scene_of(game()).blackjack || !trophy_news_.empty()) {
            celebration_ = {"", animation_.end()};
        }
    }

    Result<kit::ScreenPtr> page(Page page) {
        if (page == Page::review) {
            return review_screen(controller_.record());
        }
        return page == Page::drills ? drills_screen(services_, game().rules())
                                    : casino_page(services_, controller_, page);
    }

    kit::ScreenPtr result_box() {
        std::vector<kit::Choice> choices{
            {"Play again", [this] { return Transition::report(controller_.restart()); }}};
        if (game().ledger().has_errors()) {
            choices.push_back({"Review", [this] { return Transition::open(page(Page::review)); }});
        }
        const std::string ending = game().below_minimum() ? "Under the minimum" : "Cashed out";
        kit::Popup box =
            kit::result_popup(game().broke() ? "Out of chips" : ending, {}, std::move(choices));
        if (!game().broke()) {
            box.paragraphs = {fmt::format("{} after {}", to_string(game().chips()),
                                          counted(game().ledger().rounds(), "round"))};
        }
        box.place = place_result;
        box.widest = panel_width;
        return kit::popup_screen(std::move(box));
    }

    kit::Services services_;
    SoloCasino controller_;
    PromptRow row_{controller_, std::bind_front(&CasinoScreen::page, this)};
    CoachPanel panel_{controller_, services_.worker};
    TableArt art_;
    DealAnimation animation_{game().events()};
    kit::Span payout_;
    kit::Celebration celebration_;
    std::string trophy_news_;
    /// The buttons stay in view while a card comes, unless they would give away what it brings.
    bool same_choice_ = false;
};

}  // namespace

kit::ScreenPtr play_screen(Session<CasinoGame> session, const kit::Services& services) {
    return std::make_unique<CasinoScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const CasinoOptions& options, const kit::Services& services) {
    return play_screen(services.begin<CasinoGame>(options), services);
}

kit::ScreenPtr casino_page(const kit::Services& services, CasinoController& controller, Page page) {
    const SeatView& game = controller.game();
    if (page == Page::chart) {
        return game.phase() == SeatView::Phase::playing
                   ? chart_screen(services, game.rules(), game.situation())
                   : chart_screen(services, game.rules());
    }
    if (page == Page::coaching) {
        return coaching_screen(controller.coach().settings(),
                               std::bind_front(&CasinoController::change_coaching, &controller));
    }
    const kit::Choice back{"Back to the table", [] { return Transition{}; }};
    return kit::popup_screen({.title = "The table's rules",
                              .paragraphs = {rules_heading(game.rules())},
                              .choices = {back},
                              .escape = back});
}

}  // namespace arcade::blackjack
