#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

/// Past games, newest first. They are fetched a page at a time as the player goes down.
class HistoryScreen final : public kit::Screen {
public:
    explicit HistoryScreen(const Context& context) : context_(context) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"History", "newest first", context_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "history"; }

    kit::Transition update(kit::Millis /*now*/) override {
        if (!complete_ && selected_ + page_size / 2 > count()) {
            const std::vector<Listing> page = context_.services.archive.list(
                {.before = games_.empty() ? std::nullopt : std::optional(games_.back().id),
                 .count = page_size});
            games_.insert(games_.end(), page.begin(), page.end());
            complete_ = std::ssize(page) < page_size;
        }
        // A headline takes a replay, so only those that may be on the screen are made.
        for (int i = std::max(0, selected_ - most_rows);
             i < std::min(count(), selected_ + most_rows); ++i) {
            if (const GameId id = games_[i].id; !headlines_.contains(id)) {
                headlines_[id] =
                    context_.catalogue.overview(context_.services.archive, id).headline;
            }
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        if (games_.empty()) {
            canvas.line(area.centred({area.width, 1}), "Your games will be listed here.", "dim",
                        kit::Align::centre);
            return;
        }
        const kit::Rect list = area.inset(0, area.height > 16 ? 1 : 0).centred({100, area.height});
        const int pitch = list.width < 76 ? 2 : 1;
        const int visible = list.height / pitch;
        const int first = kit::first_visible(selected_, count(), visible);
        for (int i = first; i < std::min(count(), first + visible); ++i) {
            draw_game(canvas, list.below((i - first) * pitch).top_rows(pitch), i);
        }
        kit::draw_scroll_marks(canvas, list, first * pitch, count() * pitch);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        if (games_.empty()) {
            return {kit::back_binding()};
        }
        const GameId id = games_[selected_].id;
        std::vector<kit::Binding> table{
            {{Key::up, Key::down, Key::page_up, Key::page_down},
             "↑↓",
             "choose",
             "Move to another game; Page Up and Page Down go ten",
             [this](Key pressed) {
                 const int step = pressed == Key::up || pressed == Key::down ? 1 : 10;
                 selected_ = std::clamp(selected_ + direction_of(pressed) * step, 0, count() - 1);
                 return kit::Transition{};
             }},
            {{Key::enter, Key::space}, "Enter", "replay", "Step through the game", [this, id](Key) {
                 return kit::Transition::open(context_.catalogue.replay(id, context_.services));
             }}};
        if (!games_[selected_].summary.finished) {
            table.push_back({{Key::right, kit::key('c')},
                             "→",
                             "continue",
                             "Go on with the game",
                             [this, id](Key) {
                                 return kit::Transition::open(context_.catalogue.resume(
                                     context_.services.archive.open(id), context_.services));
                             }});
        }
        table.push_back(kit::back_binding());
        return table;
    }

private:
    static constexpr int page_size = 400;
    static constexpr int most_rows = 100;

    [[nodiscard]] int count() const { return static_cast<int>(games_.size()); }

    void draw_game(kit::Canvas& canvas, kit::Rect rows, int index) const {
        const Listing& game = games_[index];
        const bool selected = index == selected_;
        const auto role = [selected](std::string_view usual) {
            return selected ? "selected" : usual;
        };
        const kit::Rect text = rows.inset(1, 0);
        canvas.fill(text, role("text"));
        const std::string story = (headlines_.contains(game.id) ? headlines_.at(game.id) : "") +
                                  (game.summary.assisted ? ", assisted" : "");
        const std::string_view story_role = role(game.summary.finished ? "text" : "info");
        const kit::Rect top = text.inset(1, 0);
        const kit::Point start =
            canvas.line(top, context_.catalogue.title_of(game.kind), role("title"));
        canvas.line(top, game.played, role("dim"), kit::Align::right);
        if (rows.height == 1) {
            canvas.line(
                {top.x + 14, top.y, 11, 1},
                split(
                    context_.catalogue.category_name(game.kind, game.summary.category).name + ",-",
                    ",")
                    .front(),
                role("dim"));
            canvas.line({top.x + 27, top.y, top.width - 44, 1}, story, story_role);
        } else {
            canvas.line(top.row(1), story, story_role);
        }
        if (selected) {
            canvas.rest_cursor(start);
        }
    }

    const Context& context_;
    std::vector<Listing> games_;
    std::map<GameId, std::string> headlines_;
    int selected_ = 0;
    bool complete_ = false;
};

}  // namespace

kit::ScreenPtr history_screen(const Context& context) {
    return std::make_unique<HistoryScreen>(context);
}

}  // namespace arcade::home
