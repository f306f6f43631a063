#include <algorithm>

#include <fmt/format.h>

#include "engine/blackjack/rule_notation.hpp"
#include "ui/blackjack/screens/coach_panel.hpp"
#include "ui/blackjack/screens/hosted/hosted_screens.hpp"
#include "ui/blackjack/screens/hosted/shared_view.hpp"
#include "ui/blackjack/screens/prompt_row.hpp"
#include "ui/blackjack/screens/scenes.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/tables/screens/table_screen.hpp"

namespace arcade::blackjack {
namespace {

using kit::Millis;

class SharedScreen final : public hosted::TableScreen<HostedCasino> {
public:
    SharedScreen(TableRoom entered, const kit::Services& services)
        : TableScreen(std::move(entered), services), services_(services) {}

    [[nodiscard]] kit::Header header(Millis now) const override {
        const SharedScene shared = animation_.scene(table(), room().seat(), now);
        const std::string watchers = room().occupants().watchers_text();
        const std::string rules = shorthand(rounds().rules());
        kit::Header header = with_contest(
            {title, watchers.empty() ? rules : (wide_ ? rules + " · " : "") + watchers,
             shared.watching ? "Watching"
                             : "Chips " + to_string(shared.chairs[shared.focus].chips)});
        if (!lead_on_cloth().empty()) {
            header.detail.clear();
        }
        return header;
    }
    [[nodiscard]] Millis animation_end() const override { return animation_.end(); }
    /// Everybody at the table draws every card, so each gets only the frames that it needs.
    [[nodiscard]] Millis next_change(Millis now) const override {
        return animation_.next_step(now);
    }
    [[nodiscard]] Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override {
        shows_chat_ = SharedLayout::fits_chat(area);
        wide_ = area.width >= 72;
    }

    void draw(kit::Canvas& canvas, kit::Rect area, Millis now) const override {
        const bool shows_coach = controller().has_coach() && controller().coach().always_on();
        const SharedLayout layout(area, canvas.appearance(), {true, shows_coach});
        canvas.fill(area, "felt");
        // The confetti comes first, so that none lies on a card.
        celebration_.draw(canvas, layout.cloth, layout.table.middle, now);
        if (layout.chat) {
            canvas.fill(*layout.chat, "page");
            chat().draw(canvas, layout.chat->inset(1, layout.chat->height > 9 ? 1 : 0));
        }
        if (layout.coach_panel) {
            panel_.draw(canvas, *layout.coach_panel);
        } else if (layout.coach_strip) {
            panel_.draw_strip(canvas, *layout.coach_strip);
        }
        draw_shared_table(canvas, layout, art_, scene_at(now, layout.table.remark.width));
        if (animation_.over(now)) {
            row_.draw(canvas, layout.table.buttons, true, "↑↓");
        }
        chat().draw_entry(canvas, area);
    }

private:
    [[nodiscard]] std::string_view table_help_page() const override { return "blackjack-shared"; }
    [[nodiscard]] bool shows_chat() const override { return shows_chat_; }
    [[nodiscard]] const SharedRounds& rounds() const { return table().rounds(); }
    [[nodiscard]] const SeatView& game() const { return controller().game(); }

    void show(const SharedTable::Move& /*move*/, Millis now) override {
        animation_.follow(table(), now);
        const std::int64_t played = game().ledger().rounds();
        if (std::exchange(rounds_played_, played) < played && scene_of(game()).blackjack) {
            celebration_ = {"", animation_.end()};
        }
    }

    kit::ScreenPtr follow_controller(Millis now) override {
        panel_.update(animation_.over(now));
        return row_.update().pushed;
    }

    std::vector<kit::Binding> seat_bindings() override { return row_.bindings(); }

    /// Whom the table is waiting for.
    [[nodiscard]] std::string status() const {
        const std::optional<Seat> acting = rounds().to_act();
        const std::string left = seconds_left() ? fmt::format(": {}s", *seconds_left()) : ".";
        if (acting == room().seat()) {
            if (game().hands().size() > 1) {
                return fmt::format("Your turn, hand {} of {}{}", game().active() + 1,
                                   game().hands().size(), left);
            }
            const std::string news = scene_of(game()).message;
            return news + (news.empty() ? "" : " ") + "Your turn" + left;
        }
        if (acting) {
            return table().seating().name(*acting) + " to play" + left;
        }
        if (room().in_contest()) {
            return contest_status();
        }
        if (table().is_closed()) {
            return "The table has closed.";
        }
        if (seconds_left()) {
            return fmt::format("Deal in {}s", *seconds_left());
        }
        return rounds().place_of(room().seat()) ? "" : "Place your bets.";
    }

    /// A narrow header has no room for a contest's leader.
    [[nodiscard]] std::string lead_on_cloth() const { return wide_ ? "" : contest_lead(); }

    /// However much else there is to say, a counter must hear of a shuffle.
    void add_remark(Scene& scene, int width) const {
        const bool shuffled = std::ranges::any_of(rounds().events(), [](const TableEvent& each) {
            return each.event.kind == Event::Kind::shuffled ||
                   each.event.kind == Event::Kind::ran_out;
        });
        const std::string shuffle = shuffled && game().rules().penetration > 0 ? "Shuffled. " : "";
        const std::string news = remark(width - static_cast<int>(shuffle.size()));
        scene.remark = shuffle + news;
        if (news.empty()) {
            panel_.add_comment(scene, shuffle, width);
        }
        if (scene.remark == shuffle) {
            const std::string whole = shuffle + lead_on_cloth();
            scene.remark = width_of(whole) > width ? kit::shorten_names(whole) : whole;
        }
    }

    [[nodiscard]] SharedScene scene_at(Millis now, int width) const {
        SharedScene shared = animation_.scene(table(), room().seat(), now);
        for (ShownChair& chair : shared.chairs) {
            chair.away = chair.seat && table().seating().is_seated(*chair.seat) &&
                         room().is_away(*chair.seat);
        }
        shared.offers_seats = !room().in_contest() && !table().is_closed();
        Scene& scene = shared.scene;
        panel_.add_shoe(scene);
        if (animation_.over(now)) {
            add_result(scene, rounds(), room().seat());
            const std::string waiting = status();
            scene.message += (scene.message.empty() || waiting.empty() ? "" : " ") + waiting;
            if (width_of(scene.message) > width) {
                scene.message = kit::shorten_names(scene.message);
            }
            add_remark(scene, width);
        }
        return shared;
    }

    kit::Services services_;
    TableArt art_;
    SharedAnimation animation_{table()};
    PromptRow row_{controller(),
                   [this](Page page) { return casino_page(services_, controller(), page); }};
    CoachPanel panel_{controller(), services_.worker};
    std::int64_t rounds_played_ = game().ledger().rounds();
    kit::Celebration celebration_;
    bool shows_chat_ = true;
    bool wide_ = true;
};

}  // namespace

kit::ScreenPtr shared_screen(TableRoom room, const kit::Services& services) {
    return std::make_unique<SharedScreen>(std::move(room), services);
}

}  // namespace arcade::blackjack
