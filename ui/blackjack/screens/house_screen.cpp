#include <fmt/core.h>

#include "ui/blackjack/control/house_controller.hpp"
#include "ui/blackjack/screens/prompt_row.hpp"
#include "ui/blackjack/screens/scenes.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

/// The rules and the question. Returns the row for the answers.
kit::Rect draw_house_rules(kit::Canvas& canvas, kit::Rect area) {
    constexpr int number_width = 2;
    const bool roomy = area.size().holds({72, 22}) || area.size().holds({48, 28});
    const int gap = roomy ? 1 : 0;
    const int width = std::min(area.width - (roomy ? 6 : 2), 66);
    int rows = 3 + 2 * gap;
    for (const std::string_view rule : house_rules()) {
        rows += kit::wrapped_rows(rule, width - number_width) + gap;
    }
    const kit::Page page = kit::lay_out_page(area, {width, rows + 4});
    kit::draw_title(canvas, page, "Blackjack", "banner");
    kit::Rect sheet = page.body.centred({width, rows});
    const kit::Rect border = roomy ? sheet.inset(-3, -2) : area;
    canvas.fill(border, "popup");
    if (roomy) {
        kit::draw_frame(canvas, border, "popup.frame");
    }
    canvas.line(sheet, "The house rules", "accent", kit::Align::centre);
    sheet = sheet.below(1 + gap);
    for (int number = 1; const std::string_view rule : house_rules()) {
        canvas.line(sheet, std::to_string(number++), "accent");
        const kit::Rect text = sheet.right_columns(width - number_width);
        sheet = sheet.below(kit::draw_paragraph(canvas, text, rule, "text") + gap);
    }
    canvas.line(sheet, "Accept these rules?", "title", kit::Align::centre);
    return sheet.bottom_rows(1);
}

class HouseScreen final : public kit::Screen {
public:
    HouseScreen(Session<HouseGame> session, const kit::Services& services)
        : controller_(std::move(session), services), settings_(services.settings) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {title, "house table",
                fmt::format("Won {}  Lost {}  Push {}", tally_.wins, tally_.losses, tally_.draws)};
    }
    [[nodiscard]] std::string_view help_page() const override { return "blackjack-house"; }
    [[nodiscard]] Millis animation_end() const override { return animation_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }
    [[nodiscard]] kit::Rect room_for_notices(kit::Rect /*area*/) const override { return {}; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        canvas.fill(area, "felt");
        if (game().phase() == Phase::rules) {
            row_.draw(canvas, draw_house_rules(canvas, area));
            return;
        }
        const bool still = animation_.over(now);
        const TableLayout layout(area, canvas.appearance());
        Scene scene = still ? scene_at_rest() : scene_in_motion(game(), animation_.at(now));
        scene.player = settings_.shown_name();
        // The confetti comes first, so that none lies on a card.
        celebration_.draw(canvas, area, layout.middle, now);
        draw_table(canvas, layout, art_, scene);
        if (still || (game().in_round() && !game().obvious_move())) {
            row_.draw(canvas, layout.buttons, still);
        }
    }

    Transition update(Millis now) override {
        if (controller_.has_left()) {
            Transition home = Transition::home();
            home.notice = game().rounds() == 0 ? "You have quit Blackjack." : "";
            return home;
        }
        follow_moves(now);
        Status advanced;
        while (advanced && animation_.over(now) && game().obvious_move()) {
            advanced = controller_.advance();
            follow_moves(now);
        }
        if (animation_.over(now)) {
            tally_ = game().tally();
        }
        Transition next = row_.update();
        return advanced ? std::move(next) : Transition::report(advanced);
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        const kit::Binding pause = kit::pause_binding([] { return kit::pause_menu({}); });
        if (game().phase() == Phase::rules) {
            return row_.bindings(kit::back_binding());
        }
        // The footer would give away what the moving card brings.
        const bool settling = !game().in_round() || game().obvious_move();
        return settling && !animation_.over(now) ? std::vector{pause} : row_.bindings(pause);
    }

private:
    using Phase = HouseGame::Phase;

    [[nodiscard]] const HouseGame& game() const { return controller_.game(); }

    [[nodiscard]] Scene scene_at_rest() const {
        Scene scene = scene_of(game());
        scene.remark = trophy_news_.empty() ? "" : "★ " + trophy_news_;
        if (game().phase() == Phase::aces) {
            const int total = game().total_with(row_.selected());
            scene.moment.table.hands[0].total = {total};
            const bool best = row_.selected() == game().best_aces();
            scene.remark = fmt::format("That makes {}{}{}.", total, best ? ", your best" : "",
                                       total > best_total ? ", and loses" : "");
        }
        return scene;
    }

    void follow_moves(Millis now) {
        const std::vector<control::Event> events = controller_.take_events();
        if (events.empty()) {
            return;
        }
        trophy_news_ = kit::notice_of(events).notice;
        animation_ = {game().events(), now};
        const bool won = game().phase() == Phase::round_over && game().outcome() == Outcome::win;
        celebration_ = won ? kit::Celebration{"", animation_.end()} : kit::Celebration{};
    }

    HouseController controller_;
    const kit::Settings& settings_;
    PromptRow row_{controller_};
    TableArt art_;
    DealAnimation animation_{game().events()};
    kit::Celebration celebration_;
    std::string trophy_news_;
    /// It changes only once the cards have been turned.
    Results tally_;
};

}  // namespace

kit::ScreenPtr play_screen(Session<HouseGame> session, const kit::Services& services) {
    return std::make_unique<HouseScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const HouseOptions& options, const kit::Services& services) {
    return play_screen(services.begin<HouseGame>(options), services);
}

}  // namespace arcade::blackjack
