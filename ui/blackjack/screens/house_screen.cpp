#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/control/house_controller.hpp"
#include "ui/blackjack/screens/prompt_row.hpp"
#include "ui/blackjack/screens/scenes.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/blackjack/screens/side_panel.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

constexpr std::array<std::string_view, 5> house_steps = {"You draw", "Dealer draws", "Last chance",
                                                         "Count your aces", "Showdown"};

int step_of(HouseGame::Phase phase, bool dealer_drawing) {
    switch (phase) {
        case HouseGame::Phase::rules:
        case HouseGame::Phase::first_draw:
            return 0;
        case HouseGame::Phase::second_draw:
            return dealer_drawing ? 1 : 2;
        case HouseGame::Phase::aces:
            return 3;
        case HouseGame::Phase::round_over:
        case HouseGame::Phase::left:
            break;
    }
    return 4;
}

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
    kit::draw_title(canvas, page, "Blackjack");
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

/// The steps of a round with the present one marked, and the tally.
void draw_house_panel(kit::Canvas& canvas, kit::Rect panel, HouseGame::Phase phase,
                      bool dealer_drawing, const Results& tally) {
    const kit::Rect rows = draw_panel(canvas, panel, "THIS ROUND");
    for (int step = 0; step < std::ssize(house_steps); ++step) {
        const bool present = step == step_of(phase, dealer_drawing);
        canvas.line(rows.row(1 + step),
                    fmt::format("{} {}", present ? "▸" : " ", house_steps[step]),
                    present ? "accent" : "dim");
    }
    canvas.line(rows.row(7), "TALLY", "heading");
    draw_entry(canvas, rows.row(9), "Won", with_commas(tally.wins), "good");
    draw_entry(canvas, rows.row(10), "Lost", with_commas(tally.losses), "bad");
    draw_entry(canvas, rows.row(11), "Pushed", with_commas(tally.draws));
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
        const auto [table, panel] = sides_of(area);
        const TableLayout layout(table, canvas.appearance());
        Scene scene = still ? scene_at_rest() : scene_in_motion(game(), animation_.at(now));
        scene.player = settings_.shown_name();
        draw_table(canvas, layout, art_, scene);
        if (game().in_round()) {
            row_.draw(canvas, layout.buttons, still);
        }
        if (panel) {
            draw_house_panel(canvas, *panel, game().phase(), !still && dealer_drawing_, tally_);
        }
        celebration_.draw(canvas, table,
                          {table.x, layout.dealer.y, table.width, layout.dealer.height}, now);
    }

    Transition update(Millis now) override {
        if (controller_.has_left()) {
            Transition home = Transition::home();
            home.notice = game().rounds() == 0 ? "You have quit Blackjack." : "";
            return home;
        }
        if (const auto events = controller_.take_events(); !events.empty()) {
            trophy_news_ = kit::notice_of(events).notice;
            animate_move(now);
        }
        Transition next = row_.update();
        if (!animation_.over(now)) {
            return next;
        }
        tally_ = game().tally();
        const bool over = game().phase() == Phase::round_over || game().finished();
        return over ? Transition::push(result_box()) : std::move(next);
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        const kit::Binding pause = kit::pause_binding([] { return kit::pause_menu({}); });
        if (game().phase() == Phase::rules) {
            return row_.bindings(kit::back_binding());
        }
        // After a round, the answers are in the result box.
        return game().in_round() ? row_.bindings(pause) : std::vector{pause};
    }

private:
    using Phase = HouseGame::Phase;

    [[nodiscard]] const HouseGame& game() const { return controller_.game(); }

    [[nodiscard]] Scene scene_at_rest() const {
        Scene scene = scene_of(game());
        if (game().phase() == Phase::aces) {
            const int total = game().total_with(row_.selected());
            scene.moment.table.hands[0].total = {total};
            const bool best = row_.selected() == game().best_aces();
            scene.remark = fmt::format("That makes {}{}{}.", total, best ? ", your best" : "",
                                       total > best_total ? ", and loses" : "");
        }
        return scene;
    }

    void animate_move(Millis now) {
        dealer_drawing_ = std::exchange(phase_, game().phase()) == Phase::first_draw &&
                          game().phase() == Phase::second_draw;
        animation_ = {game().events(), now};
        celebration_ = {};
        // An ordinary win gets no banner, which would hide the dealer's cards.
        if (game().phase() == Phase::round_over && game().outcome() == Outcome::win) {
            celebration_ = {trophy_news_.empty() ? "" : "Trophy!", animation_.end()};
        }
    }

    kit::ScreenPtr result_box() {
        kit::Popup box = kit::result_popup(std::string(verdict(game().outcome())), {}, {});
        const std::vector<Answer> answers = controller_.prompt().answers;
        box.choices = kit::choices_of({answers.front().action, answers.back().action});
        if (!trophy_news_.empty()) {
            box.paragraphs = {trophy_news_};
            box.widest = panel_width;
        }
        box.place = place_result;
        if (game().outcome() != Outcome::push) {
            box.title_role = game().outcome() == Outcome::win ? "good" : "bad";
        }
        return kit::popup_screen(std::move(box));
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
    bool dealer_drawing_ = false;
    /// As it was after the last move that was animated.
    Phase phase_ = game().phase();
};

}  // namespace

kit::ScreenPtr play_screen(Session<HouseGame> session, const kit::Services& services) {
    return std::make_unique<HouseScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const HouseOptions& options, const kit::Services& services) {
    return play_screen(services.begin<HouseGame>(options), services);
}

}  // namespace arcade::blackjack
