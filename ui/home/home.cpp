#include "ui/home/home.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "engine/core/text.hpp"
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
    explicit HomeScreen(const Context& context) : context_(context), services_(context.services) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Terminal Arcade",
                .status = news_.empty() ? context_.settings.name : news_};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }
    [[nodiscard]] kit::Millis celebration_end() const override { return celebration_.end(); }

    void resize(kit::Size area) override { area_ = {0, 0, area.width, area.height}; }
    void uncover() override { uncovered_ = true; }

    Transition update(kit::Millis now) override {
        const bool just_opened = items_.empty();
        const MenuItem was = just_opened ? MenuItem{} : items_[selected_];
        const bool has_returned = std::exchange(uncovered_, false);
        if (has_returned) {
            look_for_trophies(now);
        }
        if (just_opened || has_returned) {
            read_progress();
        }
        // News from a friend may have changed what there is to continue.
        std::vector<std::string> notes = notes_of(context_.catalogue.activities);
        if (just_opened || has_returned || notes != highlight_notes_) {
            highlight_notes_ = std::move(notes);
            read_unfinished();
            list_items();
        }
        // Whoever comes back after a dropped connection only has to press Enter.
        const auto same = std::ranges::find_if(items_, [&](const MenuItem& item) {
            return just_opened || was.kind == Kind::resume
                       ? item.kind == Kind::resume
                       : item.label == was.label && item.game == was.game;
        });
        selected_ = same == items_.end() ? 0 : static_cast<int>(same - items_.begin());
        layout_ = lay_out_home(area_, items_);
        selected_ = layout_.places[selected_].shown() ? selected_ : 0;
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis now) const override {
        const HomeLayout layout = lay_out_home(area, items_);
        draw_home(canvas, layout, {context_.catalogue.games, items_, selected_});
        if (celebration_.showing(now)) {
            canvas.fill(layout.logo, "page");
            celebration_.draw(canvas, area, layout.logo.inset(0, -1).overlap(area), now);
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        const std::string digits =
            std::string("123456789").substr(0, context_.catalogue.games.size());
        const Kind kind = items_[selected_].kind;
        std::vector<kit::Binding> table{
            {{Key::left, Key::right, Key::up, Key::down, Key::tab},
             "←↑↓→",
             "choose",
             "Move to another game or page",
             [this](Key pressed) { return select(layout_.neighbour(selected_, pressed)); }},
            {{Key::enter, Key::space},
             "Enter",
             kind == Kind::game || kind == Kind::resume ? "play" : "open",
             "Open what is selected",
             [this](Key) { return open(selected_); }},
            {kit::keys(digits), fmt::format("1-{}", digits.back()), "game", "Select that game",
             [this](Key pressed) {
                 return select(static_cast<int>(character_of(pressed) - U'1'));
             }}};
        if (unfinished_) {
            table.push_back(
                {kit::keys("c"), "C", "continue", "Continue the latest game", [this](Key) {
                     return open(
                         static_cast<int>(std::ranges::find(items_, Kind::resume, &MenuItem::kind) -
                                          items_.begin()));
                 }});
        }
        add_shortcuts(table);
        table.push_back({kit::keys("q"), "Q", "quit", "Leave the arcade",
                         [](Key) { return Transition::quit(); }});
        return table;
    }

private:
    using Opener = std::function<Transition()>;

    [[nodiscard]] std::vector<std::string> notes_of(const std::vector<Activity>& activities) const {
        std::vector<std::string> notes(activities.size());
        std::ranges::transform(activities, notes.begin(), [this](const Activity& activity) {
            return activity.note ? activity.note(services_.archive, services_.preferences) : "";
        });
        return notes;
    }

    /// Friends and the like open with their first letter, and a game's activity with its own.
    void add_shortcuts(std::vector<kit::Binding>& table) {
        const auto add = [&](const Activity& activity, const std::string& letter) {
            const auto item = std::ranges::find(items_, activity.label, &MenuItem::label);
            table.push_back({kit::keys(lower_case(letter)), upper_case(letter),
                             lower_case(activity.label), "Open " + activity.label,
                             [this, index = static_cast<int>(item - items_.begin())](Key) {
                                 return open(index);
                             }});
        };
        for (const GameDescription& game : context_.catalogue.games) {
            for (const Activity& activity : game.activities) {
                if (activity.shortcut != 0) {
                    add(activity, std::string(1, activity.shortcut));
                }
            }
        }
        for (const Activity& activity : context_.catalogue.activities) {
            add(activity, activity.label.substr(0, 1));
        }
    }

    /// Only among a few games. The trophies' own screen goes through all that are left.
    void look_for_trophies(kit::Millis now) {
        news_ = announcement(
            TrophySearch(context_.catalogue, services_.archive, services_.preferences).advance(10));
        if (!news_.empty()) {
            celebration_ = {"Trophy!", now};
        }
    }

    /// What changes only while another screen is open.
    void read_progress() {
        const Catalogue& catalogue = context_.catalogue;
        const TrophyCount trophies = count_trophies(catalogue, WonTrophies(services_.preferences));
        trophy_note_ = trophies.won > 0 ? trophies.text() : "";
        suggestions_.clear();
        activity_notes_.clear();
        for (const GameDescription& game : catalogue.games) {
            suggestions_.push_back(
                game.suggestion ? game.suggestion(services_.archive, services_.preferences) : "");
            activity_notes_.push_back(notes_of(game.activities));
        }
    }

    void read_unfinished() {
        const Catalogue& catalogue = context_.catalogue;
        unfinished_ = services_.archive.latest_unfinished("");
        if (unfinished_) {
            continue_label_ =
                fmt::format("Continue {}: {}", catalogue.title_of(unfinished_->kind),
                            catalogue.overview(services_.archive, unfinished_->id).headline);
        }
    }

    void add(MenuItem item, Opener opener) {
        items_.push_back(std::move(item));
        openers_.push_back(std::move(opener));
    }

    void add(const std::vector<Activity>& activities, const std::vector<std::string>& notes,
             Kind kind, int game = 0) {
        for (std::size_t i = 0; i < activities.size(); ++i) {
            add({kind, activities[i].label, notes[i], game, activities[i].featured},
                opener_of(activities[i]));
        }
    }

    [[nodiscard]] Opener opener_of(const Activity& activity) const {
        return [this, &activity] { return Transition::open(activity.screen(services_)); };
    }

    [[nodiscard]] Opener opener_of(kit::ScreenPtr (*page)(const Context&)) const {
        return [this, page] { return Transition::push(page(context_)); };
    }

    void list_items() {
        const std::vector<GameDescription>& games = context_.catalogue.games;
        items_.clear();
        openers_.clear();
        for (int i = 0; i < std::ssize(games); ++i) {
            add({Kind::game, fmt::format("{} {}", i + 1, games[i].title), suggestions_[i], i},
                opener_of(games[i].start));
        }
        for (int i = 0; i < std::ssize(games); ++i) {
            add(games[i].activities, activity_notes_[i], Kind::activity, i);
        }
        if (items_.size() > games.size()) {
            add({Kind::practice, "Practice"}, opener_of(practice_screen));
        }
        add(context_.catalogue.activities, highlight_notes_, Kind::highlight);
        add({Kind::highlight, "Trophies", trophy_note_}, opener_of(trophies_screen));
        if (unfinished_) {
            add({Kind::resume, continue_label_}, [this] {
                return Transition::open(
                    context_.catalogue.resume(services_.archive.open(unfinished_->id), services_));
            });
        }
        add({Kind::page, "History"}, opener_of(history_screen));
        add({Kind::page, "Statistics"}, opener_of(statistics_screen));
        add({Kind::page, "Settings"}, opener_of(settings_screen));
        add({Kind::page, "Quit"}, Transition::quit);
    }

    Transition select(int item) {
        selected_ = item;
        news_.clear();
        return {};
    }

    Transition open(int item) {
        select(item);
        return openers_[item]();
    }

    const Context& context_;
    const kit::Services& services_;
    std::optional<Listing> unfinished_;
    std::string continue_label_;
    std::string trophy_note_;
    /// These two are by game.
    std::vector<std::string> suggestions_;
    std::vector<std::vector<std::string>> activity_notes_;
    std::vector<std::string> highlight_notes_;
    std::vector<MenuItem> items_;
    std::vector<Opener> openers_;
    int selected_ = 0;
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
