#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/dice/screens/screens.hpp"
#include "ui/dice/screens/table.hpp"
#include "ui/dice/screens/wager_entry.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"

namespace arcade::dice {
namespace {

using kit::Millis;
using kit::Transition;

class PlayScreen final : public kit::Screen {
public:
    PlayScreen(Session<Game> session, const kit::Services& services)
        : controller_(std::move(session), services) {
        offer_last_wager();
    }

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {.title = title, .status = "Pool " + to_string(table(now).pool())};
    }

    [[nodiscard]] std::string_view help_page() const override { return "dice"; }
    [[nodiscard]] Millis animation_end() const override { return throw_.end(); }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }
    [[nodiscard]] kit::Rect room_for_notices(kit::Rect /*area*/) const override { return {}; }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        draw_table(canvas, area, table(now));
        if (celebration_.showing(now)) {
            // The banner would cut the calls in mid-word.
            canvas.fill(banner_place(area), "felt");
        }
        // No confetti flies as high as the dice.
        celebration_.draw(canvas, area.below(banner_place(area).y - area.y), banner_place(area),
                          now);
    }

    Transition update(Millis now) override {
        const std::size_t rolls = game().rounds().size();
        if (std::exchange(rolls_shown_, rolls) != rolls) {
            news_.clear();
            just_rolled_ = rolls > 0;
            if (just_rolled_) {
                throw_ = {now, roll_time};
            } else {
                offer_last_wager();
            }
        }
        if (!throw_.over(now)) {
            return {};
        }
        // Only now, or the bet and the trophies would give away the result while the dice move.
        wager_.limit_to(game().pool());
        if (std::string news = kit::notice_of(controller_.take_events()).notice; !news.empty()) {
            news_ = std::move(news);
            celebration_ = {"Trophy!", now};
        }
        if (std::exchange(just_rolled_, false) && won_on_sevens(game().rounds().back())) {
            celebration_ = {"Sevens!", now};
        }
        return game().finished() ? Transition::push(result_box()) : Transition{};
    }

    std::vector<kit::Binding> bindings(Millis /*now*/) override {
        std::vector<kit::Binding> keys = wager_.bindings(controller_, "roll");
        keys.push_back(kit::pause_binding(
            [this] { return kit::pause_menu(kit::choices_of(controller_.actions())); }));
        return keys;
    }

private:
    [[nodiscard]] const Game& game() const { return controller_.game(); }

    [[nodiscard]] Table table(Millis now) const {
        return {game().options().pool,
                game().rounds(),
                throw_.over(now) ? roll_time : now - throw_.start,
                wager_.call(),
                wager_.bet_text(),
                game().finished() && throw_.over(now),
                news_};
    }

    void offer_last_wager() {
        wager_.set(game().rounds().empty() ? Move{default_bet} : game().rounds().back().wager);
    }

    kit::ScreenPtr result_box() {
        const Money gain = game().pool() - game().options().pool;
        kit::Popup box = kit::result_popup(
            game().broke() ? "Your pool is empty."
                           : "You leave with " + to_string(game().pool()) + ".",
            {fmt::format("{} in {}; best pool {}.", to_signed_string(gain),
                         counted(std::ssize(game().rounds()), "roll"),
                         to_string(game().best_pool())),
             "Goodbye!"},
            {{"Play again", [this] { return Transition::report(controller_.restart()); }}});
        box.place = place_below_dice;
        return kit::popup_screen(std::move(box));
    }

    SoloDice controller_;
    WagerEntry wager_;
    std::size_t rolls_shown_ = game().rounds().size();
    kit::Span throw_;
    kit::Celebration celebration_;
    std::string news_;
    bool just_rolled_ = false;
};

}  // namespace

kit::ScreenPtr play_screen(Session<Game> session, const kit::Services& services) {
    return std::make_unique<PlayScreen>(std::move(session), services);
}

kit::ScreenPtr new_game(const Options& options, const kit::Services& services) {
    return play_screen(services.begin<Game>(options), services);
}

}  // namespace arcade::dice
