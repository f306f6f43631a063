#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "engine/dice/trophies.hpp"
#include "ui/dice/call_keys.hpp"
#include "ui/dice/screens.hpp"
#include "ui/dice/table.hpp"
#include "ui/kit/bet_keys.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/dialog.hpp"

namespace arcade::dice {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class PlayScreen final : public kit::Screen {
public:
    PlayScreen(Session<Game> session, kit::Services services)
        : session_(std::move(session)), services_(services) {
        const Move last =
            game().rounds().empty() ? Move{default_bet} : game().rounds().back().wager;
        call_ = last.call;
        bet_.set(std::min(last.bet, game().pool()));
    }

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {.title = title, .status = "Pool " + to_string(table(now).pool())};
    }
    [[nodiscard]] std::string_view help_page() const override { return "dice"; }
    [[nodiscard]] Millis animation_end() const override { return throw_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        draw_table(canvas, area, table(now));
        if (celebration_.showing(now)) {
            // The banner would cut the calls in mid-word.
            canvas.fill(banner_place(area), "felt");
        }
        celebration_.draw(canvas, area, banner_place(area), now);
    }

    Transition update(Millis now) override {
        if (!throw_.over(now)) {
            return {};
        }
        // Only now, or the bet and the trophies would give away the result while the dice move.
        if (std::exchange(just_rolled_, false)) {
            const Round& round = game().rounds().back();
            if (!game().broke()) {
                bet_.set(std::min(round.wager.bet, game().pool()));
            }
            award_trophies(now);
            if (round.wager.call == Call::sevens && round.winnings > Money{}) {
                celebration_ = {"Sevens!", now};
            }
        }
        if (game().finished()) {
            award_trophies(now);
            return Transition::push(result_box());
        }
        return {};
    }

    std::vector<kit::Binding> bindings(Millis now) override {
        std::vector<kit::Binding> table = table_keys(now);
        kit::add_bet_keys(table, bet_, game().pool());
        table.push_back(kit::pause_binding([this] { return menu(); }));
        return table;
    }

private:
    [[nodiscard]] const Game& game() const { return session_.game(); }

    [[nodiscard]] Table table(Millis now) const {
        return {game().options().pool,
                game().rounds(),
                throw_.over(now) ? roll_time : now - throw_.start,
                call_,
                bet_.text(),
                game().finished() && throw_.over(now),
                news_};
    }

    void award_trophies(Millis now) {
        const auto fresh = WonTrophies(services_.preferences).award(trophies_earned(game()));
        if (!fresh.empty()) {
            news_ = announcement(fresh);
            celebration_ = {"Trophy!", now};
        }
    }

    std::vector<kit::Binding> table_keys(Millis now) {
        return {call_arrows(call_),
                {{Key::enter, Key::space},
                 "Enter",
                 "roll",
                 "Stake the bet and roll",
                 [this, now](Key) { return roll(now); },
                 true},
                call_letters(call_),
                {kit::keys("c"), "C", "cash out", "Take the pool and end the game",
                 [this](Key) { return cash_out(); }}};
    }

    Transition roll(Millis now) {
        const Result<Money> bet = bet_.take();
        if (const Status played = bet ? session_.play({*bet, call_}) : bet.error(); !played) {
            return Transition::refuse(played.error());
        }
        if (*bet > Money{}) {
            bet_.set(*bet);
            throw_ = {now, roll_time};
            just_rolled_ = true;
            news_.clear();
        }
        return {};
    }

    Transition cash_out() { return Transition::report(session_.play(Move::cash_out())); }

    Transition restart() {
        const Status ended = game().finished() ? Status{} : session_.play(Move::cash_out());
        return ended ? Transition::replace(new_game(game().options(), services_))
                     : Transition::refuse(ended.error());
    }

    kit::ScreenPtr menu() {
        return kit::pause_menu({{"Cash out", [this] { return cash_out(); }},
                                {"Restart", [this] { return restart(); }}});
    }

    kit::ScreenPtr result_box() {
        const Money gain = game().pool() - game().options().pool;
        kit::Dialog box =
            kit::result_dialog(game().broke() ? "Your pool is empty."
                                              : "You leave with " + to_string(game().pool()) + ".",
                               {fmt::format("{} in {}; best pool {}.", to_signed_string(gain),
                                            counted(std::ssize(game().rounds()), "roll"),
                                            to_string(game().best_pool())),
                                "Goodbye!"},
                               {{"Play again", [this] { return restart(); }}});
        box.place = place_below_dice;
        return kit::dialog_screen(std::move(box));
    }

    Session<Game> session_;
    kit::Services services_;
    Call call_ = Call::sevens;
    kit::AmountEntry bet_{default_bet};
    kit::Span throw_;
    kit::Celebration celebration_;
    std::string news_;
    bool just_rolled_ = false;
};

}  // namespace

kit::ScreenPtr play_screen(Session<Game> session, kit::Services services) {
    return std::make_unique<PlayScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const Options& options, kit::Services services) {
    return play_screen(services.begin<Game>(options), services);
}

}  // namespace arcade::dice
