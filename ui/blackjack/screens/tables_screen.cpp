#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/screens/screens.hpp"
#include "ui/blackjack/screens/tables_view.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

class TablesScreen final : public kit::Screen {
public:
    explicit TablesScreen(kit::Services services) : services_(std::move(services)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {title, "choose a table"};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return selected_ == house_place ? "blackjack-house" : "blackjack-casino";
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        std::vector<std::string_view> labels(places_.size());
        std::ranges::transform(places_, labels.begin(), &Place::label);
        draw_tables(canvas, area, {labels, selected_, places_[selected_].explanation});
    }

    /// The screens above may have changed the rules.
    void uncover() override {
        set_up_ = std::make_shared<TableSetUp>(services_.preferences);
        places_ = all_places();
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::left, Key::right, Key::up, Key::down, Key::tab},
                 "←↑↓→",
                 "choose",
                 "Move to the other table, or to the row below",
                 [this](Key pressed) { return move(pressed); }},
                {{Key::enter, Key::space},
                 "Enter",
                 selected_ < TablesView::tables ? "play" : "open",
                 "Sit down at the table, or open what is lit",
                 [open = places_[selected_].open](Key) { return open(); }},
                kit::back_binding()};
    }

private:
    static constexpr int house_place = 1;

    struct Place {
        std::string_view label;
        std::string explanation;
        std::function<kit::Transition()> open;
    };

    [[nodiscard]] std::vector<Place> all_places() {
        const auto pushing = [](auto screen) {
            return [screen] { return kit::Transition::push(screen()); };
        };
        return {{"Casino table",
                 fmt::format("{} of chips; {}.", to_string(set_up_->pool()),
                             describe(set_up_->rules())),
                 [this] { return sit_at_casino(); }},
                {"House table", "No bets: one deck, a tally, and a second chance to draw.",
                 [this] { return sit_at_house(); }},
                {"Rules", "The casino's rules, their house edge, and your buy-in.",
                 pushing([this] { return set_up_screen(services_); })},
                {"Chart", "The best play for every hand, worked out for those rules.",
                 pushing([this] { return chart_screen(services_, set_up_->rules()); })},
                {"Drills", "Practise the chart, the count and the index plays.",
                 pushing([this] { return drills_screen(services_, set_up_->rules()); })},
                {"Coaching", "What you are learning, when the coach speaks, and counting practice.",
                 pushing([this] { return coaching_screen(services_.preferences); })},
                {"Plan", "The best bets for those rules and your bankroll, and their risk.",
                 pushing([this] { return plan_screen(services_, set_up_); })}};
    }

    kit::Transition move(kit::Key pressed) {
        if (pressed == kit::Key::up || pressed == kit::Key::down) {
            selected_ = selected_ < TablesView::tables ? TablesView::tables : 0;
        } else {
            selected_ =
                kit::cycle(selected_, direction_of(pressed), static_cast<int>(places_.size()));
        }
        return {};
    }

    kit::Transition sit_at_casino() {
        const Result<CasinoOptions> options = set_up_->buy_in(to_string(set_up_->pool()));
        if (options) {
            return kit::Transition::replace(new_game(*options, services_));
        }
        return {.pushed = set_up_screen(services_), .notice = options.error().message};
    }

    kit::Transition sit_at_house() {
        set_up_->choose_house_table();
        return kit::Transition::replace(new_game(HouseOptions{}, services_));
    }

    kit::Services services_;
    std::shared_ptr<TableSetUp> set_up_ = std::make_shared<TableSetUp>(services_.preferences);
    std::vector<Place> places_ = all_places();
    int selected_ = set_up_->is_casino() ? 0 : house_place;
};

}  // namespace

kit::ScreenPtr tables_screen(const kit::Services& services) {
    return std::make_unique<TablesScreen>(services);
}

}  // namespace arcade::blackjack
