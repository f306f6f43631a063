#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "engine/blackjack/hosted/advice_mark.hpp"
#include "ui/blackjack/decision_buttons.hpp"
#include "ui/blackjack/online/hosting.hpp"
#include "ui/blackjack/online/shared_view.hpp"
#include "ui/blackjack/scenes.hpp"
#include "ui/blackjack/screens.hpp"
#include "ui/blackjack/table_coach.hpp"
#include "ui/kit/bet_keys.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/tables/screens/table_screen.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;
using kit::Transition;

class SharedScreen final : public online::TableScreen<SharedTable> {
public:
    SharedScreen(TableRoom entered, kit::Services services)
        : TableScreen(std::move(entered), services.preferences),
          services_(std::move(services)),
          animation_(table()),
          game_(rounds().view(room().seat())),
          tray_(game_.tray()),
          advice_mark_(services_.preferences, room().id()) {
        prepare_choice();
    }

    [[nodiscard]] kit::Header header(Millis now) const override {
        const SharedScene shared = animation_.scene(table(), room().seat(), now);
        const std::string watchers = room().attendance().watchers_text();
        const Rules& rules = rounds().rules();
        return {
            title,
            watchers.empty() ? describe({rules.decks, rules.hit_soft_17, rules.pays}, " · ")
                             : watchers,
            shared.watching ? "Watching" : "Chips " + to_string(shared.chairs[shared.focus].chips)};
    }
    [[nodiscard]] Millis animation_end() const override { return animation_.end(); }
    /// Everybody at the table draws every card, so each gets only the frames that it needs.
    [[nodiscard]] Millis next_change(Millis now) const override {
        return animation_.next_step(now);
    }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override { shows_chat_ = SharedLayout::fits_chat(area); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const SharedLayout layout(area, canvas.look(), {true, coach_ && coach_->shown()});
        canvas.fill(area, "felt");
        if (layout.chat) {
            canvas.fill(*layout.chat, "page");
            chat().draw(canvas, layout.chat->inset(1, layout.chat->height > 9 ? 1 : 0));
        }
        if (layout.coach_panel) {
            draw_coach_panel(canvas, *layout.coach_panel, coach_->coaching());
        } else if (layout.coach_strip) {
            draw_coach_strip(canvas, *layout.coach_strip, coach_->coaching());
        }
        draw_shared_table(canvas, layout, art_, scene_at(now, layout.table.remark.width));
        if (animation_.over(now)) {
            draw_buttons(canvas, layout.table.buttons);
        }
        const kit::Rect dealer = layout.table.dealer;
        celebration_.draw(canvas, layout.cloth,
                          {layout.cloth.x, dealer.y, layout.cloth.width, dealer.height}, now);
        chat().draw_entry(canvas, area);
    }

private:
    /// What tells one of the guest's choices from the next.
    using Choice = std::tuple<bool, SeatView::Phase, std::int64_t, std::size_t>;

    [[nodiscard]] std::string_view table_help_page() const override { return "blackjack-shared"; }
    [[nodiscard]] bool shows_chat() const override { return shows_chat_; }
    [[nodiscard]] const SharedRounds& rounds() const { return table().rounds(); }
    [[nodiscard]] Money holdings() const override { return game_.chips(); }
    [[nodiscard]] bool is_to_bet() const { return room().is_awaited() && !game_.in_round(); }

    void show(const SharedTable::Move& /*move*/, Millis now) override {
        const std::int64_t played = game_.ledger().rounds();
        animation_.follow(table(), now);
        game_ = rounds().view(room().seat());
        if (game_.ledger().rounds() > played &&
            std::ranges::count(game_.events().all(), Outcome::blackjack, &Event::outcome) > 0) {
            celebration_ = {"Blackjack!", animation_.end()};
        }
        prepare_choice();
    }

    void settle(Millis /*now*/) override {
        tray_ = game_.tray();
        if (coach_) {
            coach_->catch_up(game_);
        }
        if (coach_ && coach_->shown()) {
            advice_mark_.set(rounds(), room().seat());
        }
    }

    /// Another guest's coming or betting must not disturb a choice that is being made.
    void prepare_choice() {
        if (room().is_seated() && !coach_) {
            coach_.emplace(services_.worker, services_.preferences, rounds().rules());
            // A busy host may never get round to background work, and others wait on each move.
            coach_->prepare(game_);
        }
        const Choice choice{room().is_awaited(), game_.phase(), rounds().rounds_dealt(),
                            game_.events().all().size()};
        if (std::exchange(choice_, choice) == choice || !coach_) {
            return;
        }
        if (!room().is_awaited()) {
            coach_->rest();
            buttons_ = {};
            return;
        }
        coach_->consider(game_);
        if (game_.in_round()) {
            buttons_ = decision_buttons(
                game_, [this](const CasinoMove& move, Millis) { return play(move); });
            return;
        }
        bet_.set(nearest_bet(game_.rules(), game_.bet() == Money{} ? default_bet : game_.bet(),
                             game_.chips()));
        buttons_ = {{{"Bet", 0, "", [this](Millis) { return place_bet(); }},
                     {"Cash out", 'c', "Take your chips and leave the table",
                      [this](Millis) { return cash_out(); }}},
                    0};
    }

    std::vector<kit::Binding> seat_bindings(Millis now) override {
        std::vector<kit::Binding> keys = buttons_.bindings(now);
        keys.push_back({kit::keys("a"), "A", "advice", "Show or hide your coach's answers",
                        [this](kit::Key) { return toggle_coach(); }});
        if (is_to_bet()) {
            kit::add_bet_keys(keys, bet_, nearest_bet(game_.rules(), game_.chips(), game_.chips()),
                              [this] { buttons_.select(0); });
        }
        return keys;
    }

    std::vector<kit::Choice> menu_choices() override {
        std::vector<kit::Choice> choices{{"The table's rules", [this] { return show_rules(); }}};
        if (room().is_seated()) {
            choices.push_back({coach_->shown() ? "Hide the coach" : "Show the coach",
                               [this] { return toggle_coach(); }});
            choices.push_back({"Coaching", [this] { return open_coaching(); }});
        }
        return choices;
    }

    Transition show_rules() {
        const kit::Choice back{"Back to the table", [] { return Transition{}; }};
        return Transition::push(kit::dialog_screen({.title = "The table's rules",
                                                    .paragraphs = {describe(game_.rules()) + "."},
                                                    .choices = {back},
                                                    .escape = back}));
    }

    Transition open_coaching() {
        return Transition::push(coach_settings_screen(
            coach_->settings(),
            [this](const CoachSettings& settings) { coach_->change(settings, game_); }));
    }

    Transition toggle_coach() {
        coach_->toggle(game_);
        return {};
    }

    Transition place_bet() {
        const Result<Money> amount = bet_.take();
        if (!amount) {
            return Transition::refuse(amount.error());
        }
        return *amount == Money{} ? cash_out() : play(CasinoMove::bet(*amount));
    }

    Transition play(const CasinoMove& chosen) {
        if (advice_mark_.is_set(rounds(), room().seat())) {
            coach_->assist();
        }
        const CasinoMove move = coach_->graded(game_, chosen);
        const Status played = room().play(move);
        if (played) {
            coach_->note(move, game_.in_round() ? game_.bet() : move.amount,
                         game_.in_round() && game_.hands().size() > 1 ? game_.active() + 1 : 0);
        }
        return Transition::report(played);
    }

    void draw_buttons(kit::Canvas& canvas, kit::Rect area) const {
        buttons_.draw(
            canvas, area, true,
            is_to_bet() ? Entry{"↑↓", " " + bet_.text() + (bet_.typing() ? "_" : " ")} : Entry{});
    }

    /// Whom the table is waiting for.
    [[nodiscard]] std::string status() const {
        const std::optional<Seat> acting = rounds().to_act();
        const std::string left = seconds_left() ? fmt::format(": {}s", *seconds_left()) : ".";
        if (acting == room().seat()) {
            if (game_.hands().size() > 1) {
                return fmt::format("Your turn, hand {} of {}{}", game_.active() + 1,
                                   game_.hands().size(), left);
            }
            const std::string news = scene_of(game_).message;
            return news + (news.empty() ? "" : " ") + "Your turn" + left;
        }
        if (acting) {
            return table().seating().name(*acting) + " to play" + left;
        }
        if (table().seating().is_closed()) {
            return "The table has closed.";
        }
        if (seconds_left()) {
            return fmt::format("Deal in {}s", *seconds_left());
        }
        return rounds().place_of(room().seat()) ? "" : "Place your bets.";
    }

    /// However much else there is to say, a counter must hear of a shuffle.
    [[nodiscard]] std::string remark_within(int width) const {
        const bool shuffled = std::ranges::any_of(rounds().events(), [](const TableEvent& each) {
            return each.event.kind == Event::Kind::shuffled ||
                   each.event.kind == Event::Kind::ran_out;
        });
        const std::string shuffle = shuffled && game_.rules().penetration > 0 ? "Shuffled. " : "";
        width -= static_cast<int>(shuffle.size());
        const std::string news = remark(width);
        return shuffle + (news.empty() && coach_ ? coach_->comment_within(width) : news);
    }

    [[nodiscard]] SharedScene scene_at(Millis now, int width) const {
        SharedScene shared = animation_.scene(table(), room().seat(), now);
        for (ShownChair& chair : shared.chairs) {
            chair.away = chair.seat && table().seating().is_seated(*chair.seat) &&
                         room().is_away(*chair.seat);
        }
        Scene& scene = shared.scene;
        // The shoe is as it was at rest, or it would tell how many cards are to come. A counter
        // judges what is left from the tray.
        scene.tray = tray_;
        scene.shoe = coach_ && coach_->settings().counting
                         ? ""
                         : fmt::format("{} left", tray_.decks * cards_in_deck - tray_.cards);
        if (animation_.over(now)) {
            add_result(scene, rounds(), room().seat());
            const std::string waiting = status();
            scene.message += (scene.message.empty() || waiting.empty() ? "" : " ") + waiting;
            scene.remark = remark_within(width);
        }
        return shared;
    }

    kit::Services services_;
    TableArt art_;
    SharedAnimation animation_;
    /// The table as far as it has been shown, from the guest's seat.
    SeatView game_;
    Tray tray_;
    AdviceMark advice_mark_;
    /// A watcher has none.
    std::optional<TableCoach> coach_;
    std::optional<Choice> choice_;
    kit::Celebration celebration_;
    ButtonRow buttons_;
    kit::AmountEntry bet_{default_bet};
    bool shows_chat_ = true;
};

}  // namespace

kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services) {
    return std::make_unique<SharedScreen>(std::move(room), services);
}

}  // namespace arcade::blackjack
