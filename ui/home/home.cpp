#include "ui/home/home.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/home/home_view.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Key;
using kit::Transition;

struct Page {
    std::string_view name;
    Transition (*open)(const Context&);
};

constexpr std::array<Page, 4> pages{{
    {"History", [](const Context& context) { return Transition::push(history_screen(context)); }},
    {"Statistics",
     [](const Context& context) { return Transition::push(statistics_screen(context)); }},
    {"Settings", [](const Context& context) { return Transition::push(settings_screen(context)); }},
    {"Quit", [](const Context&) { return Transition::quit(); }},
}};

class HomeScreen final : public kit::Screen {
public:
    explicit HomeScreen(const Context& context) : context_(context) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Terminal Arcade", .status = context_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }

    Transition update(kit::Millis /*now*/) override {
        if (std::exchange(stale_, false)) {
            unfinished_ = context_.services.archive.latest_unfinished("");
            const Catalogue& catalogue = context_.catalogue;
            continue_label_ =
                !unfinished_
                    ? ""
                    : catalogue.title_of(unfinished_->kind) + ": " +
                          catalogue.overview(context_.services.archive, unfinished_->id).headline;
            // Whoever comes back after a dropped connection only has to press Enter.
            if (unfinished_ && just_opened_) {
                selected_ = {Row::resume};
            } else if (!unfinished_ && selected_.row == Row::resume) {
                selected_ = {};
            }
            just_opened_ = false;
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        HomeView view{.games = context_.catalogue.games,
                      .unfinished = continue_label_,
                      .selected = selected_};
        for (const Page& page : pages) {
            view.pages.push_back(page.name);
        }
        games_in_a_row_ = draw_home(canvas, area, view) == Arrangement::cards;
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const std::string digits =
            std::string("123456789").substr(0, context_.catalogue.games.size());
        std::vector<kit::Binding> table{
            {{Key::left, Key::right, Key::up, Key::down, Key::tab},
             "←↑↓→",
             "choose",
             "Move to another game or page",
             [this](Key pressed) { return move(pressed); }},
            {{Key::enter, Key::space},
             "Enter",
             selected_.row == Row::pages ? "open" : "play",
             "Open what is selected",
             [this](Key) { return open(); }},
            {kit::keys(digits), fmt::format("1-{}", digits.back()), "game", "Select that game",
             [this](Key pressed) {
                 selected_ = {Row::games, static_cast<int>(character_of(pressed) - U'1')};
                 return Transition{};
             }}};
        if (unfinished_) {
            table.push_back(
                {kit::keys("c"), "C", "continue", "Continue the latest game", [this](Key) {
                     selected_ = {Row::resume};
                     return open();
                 }});
        }
        table.push_back({kit::keys("q"), "Q", "quit", "Leave the arcade",
                         [](Key) { return Transition::quit(); }});
        return table;
    }

private:
    [[nodiscard]] std::vector<Item> items() const {
        std::vector<Item> all;
        all.reserve(context_.catalogue.games.size() + 1 + pages.size());
        for (int i = 0; i < std::ssize(context_.catalogue.games); ++i) {
            all.push_back({Row::games, i});
        }
        if (unfinished_) {
            all.push_back({Row::resume});
        }
        for (int i = 0; i < std::ssize(pages); ++i) {
            all.push_back({Row::pages, i});
        }
        return all;
    }

    /// Sideways keys go through everything in reading order; up and down go to the next row.
    Transition move(Key pressed) {
        const std::vector<Item> all = items();
        const auto same_row = [this](Item item) {
            return item.row == selected_.row && (games_in_a_row_ || item.row != Row::games);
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
        if (selected_.row == Row::games) {
            return Transition::open(
                context_.catalogue.games[selected_.index].start.screen(context_.services));
        }
        if (selected_.row == Row::resume) {
            return Transition::open(context_.catalogue.resume(
                context_.services.archive.open(unfinished_->id), context_.services));
        }
        return pages[selected_.index].open(context_);
    }

    const Context& context_;
    std::optional<Listing> unfinished_;
    std::string continue_label_;
    Item selected_;
    bool stale_ = true;
    bool just_opened_ = true;
    /// The arrows follow what was last drawn.
    mutable bool games_in_a_row_ = true;
};

}  // namespace

kit::ScreenPtr home_screen(const Context& context) {
    return std::make_unique<HomeScreen>(context);
}

}  // namespace arcade::home
