#pragma once

#include <algorithm>
#include <concepts>
#include <utility>

#include "ui/connect/screens/board/aim.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/celebration.hpp"

namespace arcade::connect {

/// What the screens on which discs are dropped do alike: aiming, letting each disc fall before the
/// controller's next step, celebrating, and going where the controller leads.
template <std::derived_from<BoardController> Control>
class BoardScreen : public kit::Screen {
public:
    /// The arguments are the controller's, before its services.
    template <class... Arguments>
    explicit BoardScreen(ScreenServices services, Arguments&&... arguments)
        : services_(std::move(services)),
          controller_(std::forward<Arguments>(arguments)..., services_.game),
          aim_(board()) {}

    [[nodiscard]] kit::Size minimum_size() const final { return room_for(board().shape()); }
    [[nodiscard]] Millis animation_end() const final { return fall_.end(); }
    [[nodiscard]] Millis celebration_end() const final { return celebration_.end(); }
    [[nodiscard]] kit::Rect room_for_notices(kit::Rect area) const final {
        return layout_in(area).room_for_notices();
    }

    void tick(Millis real_time) override {
        time_ = real_time;
        controller_.tick(time_);
    }

    [[nodiscard]] std::optional<Millis> next_tick_in() const override {
        return time_ < retry_at_ ? retry_at_ - time_ : controller_.next_tick_in();
    }

    kit::Transition update(Millis now) override {
        Status done =
            std::exchange(drop_asked_, false) ? controller_.drop(aim_.column()) : Status{};
        std::vector<Event> unshown;
        take_events(now, unshown);
        kit::Transition next = follow(controller_, unshown, services_);
        // Not before the disc has landed: an Enter that cuts its fall short must find the computer
        // thinking, and not drop a second disc unseen.
        if (done && next.pops == 0 && !next.pushed && is_still(now) && time_ >= retry_at_) {
            done = controller_.advance();
            retry_at_ = done ? retry_at_ : time_ + retry_delay;
            take_events(now, unshown);
            next = follow(controller_, unshown, services_);
        }
        next.notice = done ? next.notice : done.error().message;
        return next;
    }

protected:
    [[nodiscard]] virtual Layout layout_in(kit::Rect area) const {
        return lay_out_with_words(area, board().shape());
    }

    /// Returns whether the screen has a place for it. If not, it is shown as a notice.
    virtual bool show(const Event& /*event*/, Millis /*now*/) { return false; }

    [[nodiscard]] const Board& board() const { return controller_.board(); }
    [[nodiscard]] bool is_still(Millis now) const { return fall_.over(now); }

    /// The board with any disc that is falling and, if `aiming`, the one that waits.
    [[nodiscard]] Scene scene(Millis now, bool aiming) const {
        Scene scene{.board = board(), .aim = aiming ? std::optional(aim_.column()) : std::nullopt};
        if (!is_still(now)) {
            scene.since_drop = now - fall_.start;
        }
        return scene;
    }

    /// It begins once the disc has landed.
    void celebrate(std::string banner, Millis now) {
        celebration_ = {std::move(banner), std::max(now, fall_.end())};
    }

    void draw_celebration(kit::Canvas& canvas, kit::Rect area, const BoardLayout& layout,
                          Millis now) const {
        celebration_.draw(canvas, area, layout.banner(), now, layout.in_play());
    }

    /// The disc is dropped in `update`, by when the clock has caught up with the key.
    [[nodiscard]] kit::Binding drop_binding() {
        return Aim::drop([this] {
            drop_asked_ = true;
            return kit::Transition{};
        });
    }

    /// The actions' keys and, if `aiming`, those that aim and drop.
    [[nodiscard]] std::vector<kit::Binding> board_bindings(bool aiming) {
        std::vector<kit::Binding> table;
        if (aiming) {
            table = {aim_.arrows(), drop_binding()};
        }
        kit::add_bindings(table, controller_.actions());
        if (aiming) {
            table.push_back(aim_.names());
        }
        return table;
    }

    ScreenServices services_;
    Control controller_;
    Aim aim_;
    kit::Celebration celebration_;

private:
    /// A step that a host could not keep is tried again after this long.
    static constexpr Millis retry_delay = 1000;

    void take_events(Millis now, std::vector<Event>& unshown) {
        for (Event& event : controller_.take_events()) {
            if (event.kind == Event::Kind::move) {
                fall_ = {now, drop_time(board())};
            }
            if (!show(event, now)) {
                unshown.push_back(std::move(event));
            }
        }
    }

    kit::Span fall_;
    bool drop_asked_ = false;
    Millis time_ = 0;
    Millis retry_at_ = 0;
};

}  // namespace arcade::connect
