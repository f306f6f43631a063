#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/route_view.hpp"
#include "ui/connect/screens/screens.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

class RouteScreen final : public kit::Screen {
public:
    RouteScreen(ScreenServices services, bool begins_today)
        : services_(std::move(services)), controller_(services_.game), begins_today_(begins_today) {
        const bool for_today = begins_today || controller_.route().next_today();
        choose_section(for_today ? 0 : rung_of(controller_.route().stage()));
        cursor_.in_items = for_today;
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Route", rating_line(controller_.route().ladder()), controller_.standing()};
    }

    [[nodiscard]] std::string_view help_page() const override { return "route"; }

    void uncover() override { uncovered_ = true; }

    kit::Transition update(kit::Millis /*now*/) override {
        if (std::exchange(uncovered_, false)) {
            controller_.refresh();
            choose_section(cursor_.section);
        }
        const Status begun =
            std::exchange(begins_today_, false) ? controller_.take_todays_next() : Status{};
        return begun ? follow(controller_, controller_.take_events(), services_)
                     : kit::Transition::report(begun);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_route(canvas, area, controller_, cursor_, services_.sides());
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        std::vector<kit::Binding> table{
            {{Key::enter, Key::space},
             "Enter",
             "begin",
             "Begin the step that is marked",
             [this](Key) {
                 return kit::Transition::report(controller_.take(items()[cursor_.item].step));
             }},
            {{Key::up, Key::down},
             "↑↓",
             cursor_.in_items ? "step" : "stage",
             "Go to another stage, or another of its steps",
             [this](Key pressed) { return move_by(direction_of(pressed)); }},
            {{Key::left, Key::right, Key::tab},
             "←→",
             cursor_.in_items ? "stages" : "steps",
             "Go between the stages and their steps",
             [this](Key) {
                 cursor_.in_items = !cursor_.in_items;
                 return kit::Transition{};
             }}};
        kit::add_bindings(table, controller_.actions());
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] const std::vector<RouteController::Item>& items() const {
        return controller_.sections()[cursor_.section].items;
    }

    void choose_section(int index) {
        cursor_.section = index;
        cursor_.item = controller_.sections()[index].next;
    }

    kit::Transition move_by(int rows) {
        if (cursor_.in_items) {
            cursor_.item = kit::cycle(cursor_.item, rows, static_cast<int>(items().size()));
        } else {
            choose_section(kit::cycle(cursor_.section, -rows,
                                      static_cast<int>(controller_.sections().size())));
        }
        return {};
    }

    ScreenServices services_;
    RouteController controller_;
    RouteCursor cursor_;
    bool begins_today_;
    bool uncovered_ = false;
};

}  // namespace

kit::ScreenPtr route_screen(const ScreenServices& services) {
    return std::make_unique<RouteScreen>(services, false);
}

kit::ScreenPtr today_screen(const ScreenServices& services) {
    return std::make_unique<RouteScreen>(services, true);
}

}  // namespace arcade::connect
