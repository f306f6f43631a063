#include <algorithm>

#include <fmt/format.h>

#include "ui/dice/screens/hosted/shared_view.hpp"
#include "ui/dice/screens/screens.hpp"
#include "ui/dice/screens/wager_entry.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/tables/screens/table_screen.hpp"

namespace arcade::dice {
namespace {

using kit::Millis;

class SharedScreen final : public hosted::TableScreen<HostedDice> {
public:
    SharedScreen(TableRoom entered, const kit::Services& services)
        : TableScreen(std::move(entered), services),
          rolls_shown_(table().rounds().rounds_settled()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return with_contest(
            {title, room().occupants().watchers_text(),
             room().is_seated() ? "Pool " + to_string(view(now).pool(room().seat())) : "Watching"});
    }
    [[nodiscard]] Millis animation_end() const override { return throw_.end(); }
    /// Eight guests draw every roll, so it has half the frames of a solo one.
    [[nodiscard]] Millis next_change(Millis now) const override {
        constexpr Millis between_frames = 66;
        return std::min(now + between_frames, throw_.end());
    }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override {
        const SharedLayout layout({0, 0, area.width, area.height});
        shows_chat_ = layout.chat.height > 0;
        status_width_ = layout.status.width;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const SharedLayout layout(area);
        draw_shared_table(canvas, layout, view(now));
        canvas.fill(layout.chat, "page");
        chat().draw(canvas, layout.chat.inset(1, 0));
        // No confetti flies as high as the dice.
        celebration_.draw(canvas, area.below(layout.verdict.y - area.y), layout.calls, now);
        chat().draw_entry(canvas, area);
    }

private:
    [[nodiscard]] std::string_view table_help_page() const override { return "dice-shared"; }
    [[nodiscard]] bool shows_chat() const override { return shows_chat_; }
    void show(const SharedTable::Move& /*move*/, Millis now) override {
        const SharedRounds& rounds = table().rounds();
        if (std::exchange(rolls_shown_, rounds.rounds_settled()) == rounds.rounds_settled()) {
            return;
        }
        throw_ = {now, roll_time};
        if (const std::optional<Round> own = controller().own_round(); own && won_on_sevens(*own)) {
            celebration_ = {"Sevens!", throw_.end()};
        }
    }

    kit::ScreenPtr follow_controller(Millis now) override {
        if (room().is_seated() && throw_.over(now)) {
            wager_.limit_to(controller().pool());
        }
        return nullptr;
    }

    std::vector<kit::Binding> seat_bindings() override {
        std::vector<kit::Binding> keys = wager_.bindings(controller(), "bet");
        // Out of turn they stay bound, so that a bet is refused with its cause.
        if (room().in_contest() && !room().is_awaited()) {
            for (kit::Binding& binding : keys) {
                binding.action.clear();
            }
        }
        return keys;
    }

    [[nodiscard]] std::string status() const {
        if (table().is_closed()) {
            return room().in_contest() ? contest_status() : "The table has closed.";
        }
        std::string countdown = contest_status();
        if (countdown.empty() && seconds_left()) {
            countdown = fmt::format("The dice roll in {}.", *seconds_left());
        }
        const std::string after = countdown.empty() ? "" : " " + countdown;
        if (const std::string news = remark(status_width_ - width_of(after)); !news.empty()) {
            return news + after;
        }
        return room().is_awaited() && !room().in_contest() ? "Make your call." + after : countdown;
    }

    [[nodiscard]] SharedView view(Millis now) const {
        SharedView view{table(), room().seat(), throw_.over(now) ? roll_time : now - throw_.start};
        if (!view.rolling()) {
            view.call = room().is_awaited() ? std::optional(wager_.call()) : std::nullopt;
            view.bet = wager_.bet_text();
            view.status = status();
        }
        for (const Seat seat : table().seating().seated()) {
            if (room().is_away(seat)) {
                view.away.insert(seat);
            }
        }
        return view;
    }

    WagerEntry wager_;
    std::int64_t rolls_shown_;
    kit::Span throw_;
    kit::Celebration celebration_;
    bool shows_chat_ = true;
    int status_width_ = 0;
};

}  // namespace

kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services) {
    return std::make_unique<SharedScreen>(std::move(room), services);
}

}  // namespace arcade::dice
