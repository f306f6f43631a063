#include "ui/home/home.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/catalogue/offers.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home_view.hpp"
#include "ui/kit/celebration.hpp"

namespace arcade::home {
namespace {

using kit::Key;
using kit::Transition;
using Kind = MenuItem::Kind;

class HomeScreen final : public kit::Screen {
public:
    explicit HomeScreen(const Context& context)
        : context_(context),
          catalogue_(context.catalogue),
          services_(context.services),
          last_game_(catalogue_.first_game()) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        const std::string& name = context_.settings.name;
        const std::string player = name.empty() ? printable(catalogue_.player) : name;
        return {.title = "Terminal Arcade", .status = news_.empty() ? player : news_};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }
    [[nodiscard]] kit::Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override { area_ = {0, 0, area.width, area.height}; }
    void uncover() override { uncovered_ = true; }

    Transition update(kit::Millis now) override {
        const bool has_arrived = std::exchange(player_, catalogue_.player) != catalogue_.player;
        const bool has_returned = std::exchange(uncovered_, false);
        if (has_returned && !has_arrived) {
            look_for_trophies(now);
        }
        std::vector<std::string> host_words = words_from_host();
        if (has_arrived || has_returned || host_words != host_words_) {
            host_words_ = std::move(host_words);
            const std::optional<MenuItem> was =
                has_arrived ? std::nullopt : std::optional(items_[selected_]);
            last_game_ = has_arrived ? catalogue_.first_game() : last_game_;
            list_items();
            selected_ = place_after(was);
        }
        layout_ = lay_out_home(area_, items_);
        selected_ = layout_.places[selected_].shown() ? selected_ : last_game_;
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        const HomeLayout layout = lay_out_home(area, items_);
        draw_home(canvas, layout, {catalogue_.games, items_, selected_, last_game_});
        if (celebration_.showing(now)) {
            canvas.fill(layout.logo, "page");
            celebration_.draw(canvas, area, layout.logo.inset(0, -1).overlap(area), now);
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const std::string digits = std::string("123456789").substr(0, catalogue_.games.size());
        std::vector<kit::Binding> table{
            {{Key::left, Key::right, Key::up, Key::down, Key::tab},
             "←↑↓→",
             "choose",
             "Move to another game or page",
             [this](Key pressed) { return select(layout_.neighbour(selected_, pressed)); }},
            {{Key::enter, Key::space},
             "Enter",
             items_[selected_].kind == Kind::page ? "open" : "play",
             "Open what is selected",
             [this](Key) { return open(selected_); }},
            {kit::keys(digits), fmt::format("1-{}", digits.back()), "game", "Select that game",
             [this](Key pressed) {
                 return select(static_cast<int>(character_of(pressed) - U'1'));
             }}};
        add_shortcuts(table);
        table.push_back({kit::keys("q"), "Q", "quit", "Leave the arcade",
                         [](Key) { return Transition::quit(); }});
        return table;
    }

private:
    struct Opener {
        /// For the footer. Without one, only the help screen has its shortcut.
        std::string word;
        std::function<Transition()> open;
    };

    /// All that can change while this screen is on top.
    [[nodiscard]] std::vector<std::string> words_from_host() const {
        const std::optional<Call> call = catalogue_.call();
        std::vector<std::string> words{call ? call->activity.label : ""};
        for (const Activity& activity : catalogue_.activities) {
            words.push_back(activity.read_note(services_));
        }
        return words;
    }

    /// Whoever comes back, if only after a dropped connection, has only to press Enter.
    [[nodiscard]] int place_after(const std::optional<MenuItem>& was) const {
        const auto same = std::ranges::find_if(items_, [&](const MenuItem& item) {
            if (!was) {
                return item.kind == Kind::offer;
            }
            return was->shortcut != 0 ? item.shortcut == was->shortcut : item.label == was->label;
        });
        return same == items_.end() ? last_game_ : static_cast<int>(same - items_.begin());
    }

    void add_shortcuts(std::vector<kit::Binding>& table) {
        const auto bind = [&](char letter, const std::string& label, const Opener& opener) {
            table.push_back({{kit::key(letter)},
                             upper_case({&letter, 1}),
                             opener.word,
                             label,
                             [open = opener.open](Key) { return open(); }});
        };
        for (int i = 0; i < std::ssize(items_); ++i) {
            if (items_[i].shortcut != 0) {
                bind(items_[i].shortcut, items_[i].label,
                     {openers_[i].word, [this, i] { return open(i); }});
            }
        }
        for (const GameDescription& game : catalogue_.games) {
            for (const Activity& activity : game.activities) {
                if (activity.shortcut != 0 &&
                    std::ranges::count(items_, activity.shortcut, &MenuItem::shortcut) == 0) {
                    bind(activity.shortcut, activity.label, {"", opener_of(activity).open});
                }
            }
        }
    }

    /// Only among a few games. The trophies' own screen goes through all that are left.
    void look_for_trophies(kit::Millis now) {
        news_ = announcement(
            TrophySearch(catalogue_, services_.archive, services_.preferences).advance(10));
        if (!news_.empty()) {
            celebration_ = {"Trophy!", now};
        }
    }

    void add(MenuItem item, Opener opener) {
        items_.push_back(std::move(item));
        openers_.push_back(std::move(opener));
    }

    [[nodiscard]] Opener opener_of(const Activity& activity) const {
        return {activity.short_name,
                [this, screen = activity.screen] { return Transition::open(screen(services_)); }};
    }

    [[nodiscard]] Opener opener_of(kit::ScreenPtr (*page)(const Context&)) const {
        return {"", [this, page] { return Transition::push(page(context_)); }};
    }

    void list_items() {
        items_.clear();
        openers_.clear();
        for (const GameDescription& game : catalogue_.games) {
            add({Kind::game, fmt::format("{} {}", items_.size() + 1, game.title),
                 game.suggestion ? game.suggestion(services_.archive, services_.preferences) : ""},
                opener_of(game.start));
        }
        for (const auto& [activity, note] : offers_of(catalogue_, services_)) {
            add({Kind::offer, activity.label, note, activity.shortcut}, opener_of(activity));
        }
        if (!std::ranges::all_of(catalogue_.games,
                                 [](const auto& game) { return game.activities.empty(); })) {
            add({Kind::page, "Learn"}, opener_of(learn_screen));
        }
        for (const Activity& activity : catalogue_.activities) {
            add({Kind::page, activity.label, activity.read_note(services_),
                 lower_case(activity.label).front()},
                opener_of(activity));
        }
        if (catalogue_.players != nullptr) {
            add({Kind::page, "Players", "", 'p'}, opener_of(players_menu));
        }
        add({Kind::page, "More", "", 'm'}, opener_of(more_menu));
    }

    Transition select(int item) {
        selected_ = item;
        last_game_ = items_[item].kind == Kind::game ? item : last_game_;
        news_.clear();
        return {};
    }

    Transition open(int item) {
        select(item);
        return openers_[item].open();
    }

    const Context& context_;
    const Catalogue& catalogue_;
    const kit::Services& services_;
    /// Whose items these are. Nobody's before the first update.
    std::optional<std::string> player_;
    std::vector<std::string> host_words_;
    std::vector<MenuItem> items_;
    std::vector<Opener> openers_;
    int selected_ = 0;
    /// The game that was selected last.
    int last_game_;
    kit::Rect area_;
    HomeLayout layout_;
    bool uncovered_ = false;
    std::string news_;
    kit::Celebration celebration_;
};

}  // namespace

kit::ScreenPtr home_screen(const Context& context) {
    return std::make_unique<HomeScreen>(context);
}

}  // namespace arcade::home
