#include <algorithm>

#include <fmt/format.h>

#include "ui/dice/call_keys.hpp"
#include "ui/dice/online/hosting.hpp"
#include "ui/dice/online/shared_view.hpp"
#include "ui/dice/screens.hpp"
#include "ui/kit/bet_keys.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/tables/screens/table_screen.hpp"

namespace arcade::dice {
namespace {

using kit::Key;
using kit::Millis;
using kit::Transition;

class SharedScreen final : public online::TableScreen<SharedTable> {
public:
    SharedScreen(TableRoom entered, const kit::Services& services)
        : TableScreen(std::move(entered), services.preferences),
          rolls_shown_(table().rounds().rounds_settled()) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        return {
            title, room().attendance().watchers_text(),
            room().is_seated() ? "Pool " + to_string(view(now).pool(room().seat())) : "Watching"};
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
        celebration_.draw(canvas, area, layout.calls, now);
        chat().draw_entry(canvas, area);
    }

private:
    [[nodiscard]] std::string_view table_help_page() const override { return "dice-shared"; }
    [[nodiscard]] bool shows_chat() const override { return shows_chat_; }
    [[nodiscard]] Money holdings() const override {
        return table().rounds().purse(room().seat()).pool();
    }

    void show(const SharedTable::Move& /*move*/, Millis now) override {
        const SharedRounds& rounds = table().rounds();
        if (std::exchange(rolls_shown_, rounds.rounds_settled()) == rounds.rounds_settled()) {
            return;
        }
        throw_ = {now, roll_time};
        const auto own = rounds.last_round().find(room().seat());
        if (own != rounds.last_round().end() && own->second.wager.call == Call::sevens &&
            own->second.winnings > Money{}) {
            celebration_ = {"Sevens!", throw_.end()};
        }
    }

    void settle(Millis /*now*/) override {
        const Result<Money> bet = bet_.value();
        if (room().is_seated() && !bet_.typing() && bet && *bet > pool()) {
            bet_.set(pool());
        }
    }

    std::vector<kit::Binding> seat_bindings(Millis /*now*/) override {
        std::vector<kit::Binding> keys{
            call_arrows(call_),
            {{Key::enter, Key::space},
             "Enter",
             "bet",
             "Put the bet on that call",
             [this](Key) { return place_bet(); },
             true},
            call_letters(call_),
            {kit::keys("c"), "C", "cash out", "Take the pool and leave the table",
             [this](Key) { return cash_out(); }}};
        kit::add_bet_keys(keys, bet_, pool());
        return keys;
    }

    [[nodiscard]] Money pool() const { return table().rounds().purse(room().seat()).pool(); }

    Transition place_bet() {
        const Result<Money> bet = bet_.take();
        if (bet && *bet == Money{}) {
            return cash_out();
        }
        const Status played = bet ? room().play({*bet, call_}) : bet.error();
        if (played) {
            bet_.set(*bet);
        }
        return Transition::report(played);
    }

    [[nodiscard]] std::string status() const {
        const std::string countdown =
            seconds_left() ? fmt::format("The dice roll in {}.", *seconds_left()) : "";
        if (table().seating().is_closed()) {
            return "The table has closed.";
        }
        const std::string after = countdown.empty() ? "" : " " + countdown;
        if (const std::string news = remark(status_width_ - width_of(after)); !news.empty()) {
            return news + after;
        }
        return room().is_awaited() ? "Make your call." + after : countdown;
    }

    [[nodiscard]] SharedView view(Millis now) const {
        SharedView view{table(), room().seat(), throw_.over(now) ? roll_time : now - throw_.start};
        if (!view.rolling()) {
            view.call = room().is_awaited() ? std::optional(call_) : std::nullopt;
            view.bet = bet_.text();
            view.status = status();
        }
        for (const Seat seat : table().seating().seated()) {
            if (room().is_away(seat)) {
                view.away.insert(seat);
            }
        }
        return view;
    }

    Call call_ = Call::sevens;
    kit::AmountEntry bet_{default_bet};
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
