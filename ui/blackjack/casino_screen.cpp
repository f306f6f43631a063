#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/narration.hpp"
#include "engine/blackjack/trophies.hpp"
#include "engine/core/text.hpp"
#include "ui/blackjack/count_check.hpp"
#include "ui/blackjack/decision_buttons.hpp"
#include "ui/blackjack/scenes.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/side_panel.hpp"
#include "ui/blackjack/study/chart_screen.hpp"
#include "ui/blackjack/study/drills.hpp"
#include "ui/blackjack/table/button_row.hpp"
#include "ui/blackjack/table/tray.hpp"
#include "ui/blackjack/table_coach.hpp"
#include "ui/kit/bet_keys.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/dialog.hpp"

namespace arcade::blackjack {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

constexpr Millis payout_length = 360;

bool won_with_blackjack(const CasinoGame& game) {
    return std::ranges::any_of(game.events().latest(), [](const Event& event) {
        return event.kind == Event::Kind::settled && event.outcome == Outcome::blackjack;
    });
}

class CasinoScreen final : public kit::Screen {
public:
    CasinoScreen(Session<CasinoGame> session, kit::Services services)
        : session_(std::move(session)),
          services_(std::move(services)),
          coach_(services_.worker, services_.preferences, game().rules()),
          count_check_(services_.preferences),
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
    [[nodiscard]] Millis celebration_end() const override {
        return std::max(payout_.end(), celebration_.end());
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const bool still = animation_.over(now);
        canvas.fill(area, "felt");
        const kit::Rect table = draw_coach(canvas, area, still);
        const TableLayout layout(table, canvas.look());
        draw_table(canvas, layout, art_, scene_at(now, layout));
        if (still && count_check_.asking()) {
            count_check_.draw(canvas, layout.buttons);
        } else if (still && game().phase() == Phase::betting) {
            buttons_.draw(canvas, layout.buttons, true,
                          {"Bet ↑↓", " " + bet_.text() + (bet_.typing() ? "_" : " ")});
        } else if (still || same_choice_) {
            buttons_.draw(canvas, layout.buttons, still);
        }
        celebration_.draw(canvas, table,
                          {table.x, layout.dealer.y, table.width, layout.dealer.height}, now);
    }

    Transition update(Millis now) override {
        if (!animation_.over(now)) {
            return {};
        }
        coach_.catch_up(game());
        return game().finished() ? Transition::push(result_box()) : Transition{};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table =
            count_check_.asking() ? count_check_.bindings(now) : buttons_.bindings(now);
        // Straight after Enter, so that it keeps its place in a crowded footer.
        table.insert(table.begin() + std::min<std::ptrdiff_t>(std::ssize(table), 2),
                     {{Key::tab}, "Tab", "coach", "Show or hide the coach's answers", [this](Key) {
                          return toggle_coach();
                      }});
        if (game().phase() == Phase::betting && !count_check_.asking()) {
            // Changing the bet lights Deal, so that Enter then places it.
            kit::add_bet_keys(table, bet_,
                              nearest_bet(game().rules(), game().chips(), game().chips()),
                              [this] { buttons_.select(0); });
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

    [[nodiscard]] Scene scene_at(Millis now, const TableLayout& layout) const {
        const bool still = animation_.over(now);
        Scene scene = still ? scene_of(game()) : scene_in_motion(game(), animation_.at(now));
        const Tray tray = coach_.coaching().tray;
        scene.player = services_.settings.shown_name();
        scene.tray = tray;
        // A counter judges what is left from the tray.
        scene.shoe = coach_.settings().counting
                         ? ""
                         : fmt::format("{} left", game().shoe_size() - tray.cards);
        scene.payout = still ? payout_.progress(now) : 1;

        if (still && !trophy_news_.empty()) {
            scene.message += " ★ " + trophy_news_;
        }

        // However much else there is to say, a counter must hear of a shuffle.
        const std::string shuffle = scene.remark.empty() ? "" : "Shuffled. ";
        const std::string comment =
            coach_.comment_within(layout.remark.width - static_cast<int>(shuffle.size()));
        if (!count_check_.feedback().empty()) {
            scene.remark = count_check_.feedback();
        } else if (still && count_check_.needs_tray() && !is_legible(tray, layout.shoe.height)) {
            scene.remark = in_words(tray);
        } else if (!comment.empty()) {
            scene.remark = shuffle + comment;
        }
        return scene;
    }

    void prepare_choice() {
        coach_.consider(game());
        count_check_.consider(game(), coach_.settings().counting);
        switch (game().phase()) {
            case Phase::betting:
                bet_.set(nearest_bet(game().rules(),
                                     game().bet() == Money{} ? default_bet : game().bet(),
                                     game().chips()));
                buttons_ = {{{"Deal", 0, "", [this](Millis now) { return place_bet(now); }},
                             {"Cash out", 'c', "Take your chips and end the game",
                              [this](Millis now) { return play(CasinoMove::cash_out(), now); }}},
                            0};
                break;
            case Phase::insurance:
            case Phase::playing:
                buttons_ = decision_buttons(game(), std::bind_front(&CasinoScreen::play, this));
                break;
            case Phase::waiting:
            case Phase::finished:
                buttons_ = {};
                break;
        }
    }

    Transition place_bet(Millis now) {
        const Result<Money> amount = bet_.take();
        if (!amount) {
            return Transition::refuse(amount.error());
        }
        return play(*amount == Money{} ? CasinoMove::cash_out() : CasinoMove::bet(*amount), now);
    }

    Transition play(const CasinoMove& chosen, Millis now) {
        const CasinoMove move = coach_.graded(game(), chosen);
        const int split_hand = game().hands().size() > 1 ? game().active() + 1 : 0;
        if (const Status played = session_.play(move); !played) {
            return Transition::refuse(played.error());
        }
        coach_.note(move, game().bet(), split_hand);
        same_choice_ = move.kind == CasinoMove::Kind::act && game().in_round();
        animation_ = {game().events(), now};
        // A deal that ends the round has sent enough already, and pays without moving chips.
        const bool played_out = move.kind == CasinoMove::Kind::act && !game().in_round();
        payout_ = played_out ? kit::Span{animation_.end(), payout_length} : kit::Span{};
        celebrate();
        prepare_choice();
        return {};
    }

    void celebrate() {
        const std::vector<Trophy> earned = trophies_earned(game());
        trophy_news_ =
            earned.empty() ? "" : announcement(WonTrophies(services_.preferences).award(earned));
        celebration_ = {};
        if (won_with_blackjack(game()) || !trophy_news_.empty()) {
            celebration_ = {won_with_blackjack(game()) ? "Blackjack!" : "Trophy!",
                            animation_.end()};
        }
    }

    Transition restart() {
        const Status ended = game().finished() ? Status{} : session_.play(CasinoMove::cash_out());
        return ended ? Transition::replace(new_game(game().options(), services_))
                     : Transition::refuse(ended.error());
    }

    Transition toggle_coach() {
        coach_.toggle(game());
        return {};
    }

    /// It opens on the hand in play.
    Transition open_chart() {
        if (game().phase() != Phase::playing) {
            return Transition::push(chart_screen(services_.worker, game().rules()));
        }
        coach_.assist();
        return Transition::push(chart_screen(services_.worker, game().rules(), game().situation()));
    }

    Transition open_coaching() {
        return Transition::push(
            coach_settings_screen(coach_.settings(), [this](const CoachSettings& settings) {
                coach_.change(settings, game());
                count_check_.consider(game(), count_check_.asking() && settings.counting);
            }));
    }

    kit::ScreenPtr menu() {
        std::vector<kit::Choice> choices{
            {coach_.shown() ? "Hide the coach" : "Show the coach",
             [this] { return toggle_coach(); }},
            {"Strategy chart", [this] { return open_chart(); }},
            {"Drills",
             [this] { return Transition::push(drills_screen(services_, game().rules())); }},
            {"Review mistakes",
             [this] { return Transition::open(review_screen(session_.record())); }},
            {"Coaching", [this] { return open_coaching(); }}};
        if (!game().in_round()) {
            choices.push_back(
                {"Cash out", [this] { return play(CasinoMove::cash_out(), animation_.end()); }});
            choices.push_back({"Restart", [this] { return restart(); }});
        }
        return kit::pause_menu(std::move(choices));
    }

    kit::ScreenPtr result_box() {
        std::vector<kit::Choice> choices{{"Play again", [this] { return restart(); }}};
        if (game().ledger().has_errors()) {
            choices.push_back(
                {"Review", [this] { return Transition::open(review_screen(session_.record())); }});
        }
        const std::string ending = game().below_minimum() ? "Under the minimum" : "Cashed out";
        kit::Dialog box =
            kit::result_dialog(game().broke() ? "Out of chips" : ending, {}, std::move(choices));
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
    CountCheck count_check_;
    TableArt art_;
    DealAnimation animation_;
    kit::Span payout_;
    kit::Celebration celebration_;
    std::string trophy_news_;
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
