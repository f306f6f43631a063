#include "ui/home/home.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/home/front.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Key;
using kit::Transition;

struct Page {
    std::string_view name;
    Transition (*open)(const Lobby&);
};

constexpr std::array<Page, 4> pages{{
    {"History", [](const Lobby& lobby) { return Transition::push(history_screen(lobby)); }},
    {"Statistics", [](const Lobby& lobby) { return Transition::push(statistics_screen(lobby)); }},
    {"Settings", [](const Lobby& lobby) { return Transition::push(settings_screen(lobby)); }},
    {"Quit", [](const Lobby&) { return Transition::quit(); }},
}};

class HomeScreen final : public kit::Screen {
public:
    explicit HomeScreen(const Lobby& lobby) : lobby_(lobby) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Terminal Arcade", .status = lobby_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }

    Transition update(kit::Millis /*now*/) override {
        if (std::exchange(stale_, false)) {
            unfinished_ = lobby_.archive.latest_unfinished("");
            // Whoever comes back after a dropped connection only has to press Enter.
            if (unfinished_ && just_opened_) {
                selected_ = {Shelf::resume};
            } else if (!unfinished_ && selected_.shelf == Shelf::resume) {
                selected_ = {};
            }
            just_opened_ = false;
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        Front front{.cabinets = lobby_.cabinets, .selected = selected_};
        if (unfinished_) {
            front.unfinished = lobby_.title_of(unfinished_->kind) + ": " + unfinished_->headline;
        }
        for (const Page& page : pages) {
            front.pages.push_back(page.name);
        }
        games_in_a_row_ = draw_front(canvas, area, front) == Arrangement::cards;
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const std::string digits = std::string("123456789").substr(0, lobby_.cabinets.size());
        std::vector<kit::Binding> table{
            {{Key::left, Key::right, Key::up, Key::down, Key::tab},
             "←↑↓→",
             "choose",
             "Move to another game or page",
             [this](Key pressed) { return move(pressed); }},
            {{Key::enter, Key::space},
             "Enter",
             selected_.shelf == Shelf::pages ? "open" : "play",
             "Open what is selected",
             [this](Key) { return open(); }},
            {kit::keys(digits), fmt::format("1-{}", digits.back()), "game", "Select that game",
             [this](Key pressed) {
                 selected_ = {Shelf::games, static_cast<int>(character_of(pressed) - U'1')};
                 return Transition{};
             }}};
        if (unfinished_) {
            table.push_back(
                {kit::keys("c"), "C", "continue", "Continue the latest game", [this](Key) {
                     selected_ = {Shelf::resume};
                     return open();
                 }});
        }
        table.push_back({kit::keys("q"), "Q", "quit", "Leave the arcade",
                         [](Key) { return Transition::quit(); }});
        return table;
    }

private:
    [[nodiscard]] std::vector<Spot> spots() const {
        std::vector<Spot> all;
        all.reserve(lobby_.cabinets.size() + 1 + pages.size());
        for (int i = 0; i < std::ssize(lobby_.cabinets); ++i) {
            all.push_back({Shelf::games, i});
        }
        if (unfinished_) {
            all.push_back({Shelf::resume});
        }
        for (int i = 0; i < std::ssize(pages); ++i) {
            all.push_back({Shelf::pages, i});
        }
        return all;
    }

    /// Sideways keys go through everything in reading order; up and down go to the next row.
    Transition move(Key pressed) {
        const std::vector<Spot> all = spots();
        const auto same_row = [this](Spot spot) {
            return spot.shelf == selected_.shelf && (games_in_a_row_ || spot.shelf != Shelf::games);
        };
        const bool by_rows = pressed == Key::up || pressed == Key::down;
        int index = static_cast<int>(std::ranges::find(all, selected_) - all.begin());
        do {
            index = kit::cycle(index, direction_of(pressed), static_cast<int>(all.size()));
        } while (by_rows && same_row(all[index]));
        selected_ = all[index];
        if (by_rows && same_row(selected_)) {
            selected_.index = 0;
        }
        return {};
    }

    Transition open() {
        stale_ = true;
        if (selected_.shelf == Shelf::games) {
            return Transition::push(lobby_.cabinets[selected_.index].set_up());
        }
        if (selected_.shelf == Shelf::resume) {
            return Transition::open(lobby_.resume(unfinished_->id));
        }
        return pages[selected_.index].open(lobby_);
    }

    const Lobby& lobby_;
    std::optional<Listing> unfinished_;
    Spot selected_;
    bool stale_ = true;
    bool just_opened_ = true;
    /// The arrows follow what was last drawn.
    mutable bool games_in_a_row_ = true;
};

}  // namespace

kit::ScreenPtr home_screen(const Lobby& lobby) {
    return std::make_unique<HomeScreen>(lobby);
}

}  // namespace arcade::home
