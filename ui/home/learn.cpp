#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

class LearnScreen final : public kit::Screen {
public:
    explicit LearnScreen(const Context& context) : context_(context) {
        const std::vector<GameDescription>& games = context.catalogue.games;
        const GameDescription& first = games[context.catalogue.first_game()];
        add_entries(first);
        for (const GameDescription& game : games) {
            if (&game != &first) {
                add_entries(game);
            }
        }
        read_notes();
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Learn", .status = context_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "home"; }

    void uncover() override { read_notes(); }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        constexpr int list_width = 38;
        constexpr int about_rows = 2;
        const Entry& chosen = entries_[selected_];
        const int lines = entries_.back().line + 1;
        const int rows = lines + 1 + about_rows;
        kit::Rect page = kit::draw_framed_page(canvas, area, "Learn", {92, rows + 6});
        if (page.width >= 2 * list_width) {
            const kit::Rect picture = page.right_columns(page.width / 2).centred({31, 12});
            const kit::Canvas::Clip clip(canvas, picture);
            chosen.game->picture(canvas, picture);
            page = page.left_columns(page.width / 2);
        }
        page = page.centred({list_width, rows});
        const kit::Rect list = page.top_rows(std::min(lines, page.height - about_rows));
        const int first = kit::first_visible(chosen.line, lines, list.height);
        for (const Entry& entry : entries_) {
            const kit::Canvas::Clip clip(canvas, list);
            draw_entry(canvas, list.row(entry.line - first), entry, &entry == &chosen);
        }
        kit::draw_scroll_marks(canvas, list.inset(-1, 0), first, lines);
        kit::draw_paragraph(canvas, page.bottom_rows(about_rows).inset(1, 0),
                            chosen.activity->about, "dim");
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        return {{{Key::up, Key::down, Key::tab},
                 "↑↓",
                 "choose",
                 "Move to another row",
                 [this](Key pressed) {
                     selected_ = kit::cycle(selected_, direction_of(pressed),
                                            static_cast<int>(entries_.size()));
                     return kit::Transition{};
                 }},
                {{Key::enter, Key::space},
                 "Enter",
                 "open",
                 "Open what is selected",
                 [this](Key) {
                     return kit::Transition::open(
                         entries_[selected_].activity->screen(context_.services));
                 }},
                kit::back_binding()};
    }

private:
    struct Entry {
        const GameDescription* game;
        const Activity* activity;
        int line;
        std::string note;
    };

    void add_entries(const GameDescription& game) {
        // A heading comes before each game's, and a blank line between two games.
        int line = entries_.empty() ? 1 : entries_.back().line + 3;
        for (const Activity& activity : game.activities) {
            entries_.push_back({&game, &activity, line++});
        }
    }

    void read_notes() {
        for (Entry& entry : entries_) {
            entry.note = entry.activity->read_note(context_.services);
        }
    }

    static void draw_entry(kit::Canvas& canvas, kit::Rect row, const Entry& entry, bool selected) {
        if (entry.activity == entry.game->activities.data()) {
            canvas.line(row.row(-1).inset(1, 0), upper_case(entry.game->title), "heading");
        }
        canvas.fill(row, selected ? "selected" : "text");
        const kit::Point end =
            kit::draw_button(canvas, row.origin(), entry.activity->label, selected);
        canvas.line({end.x, row.y, row.right() - end.x - 1, 1}, entry.note,
                    selected ? "selected" : "info", kit::Align::right);
    }

    const Context& context_;
    /// There is at least one.
    std::vector<Entry> entries_;
    int selected_ = 0;
};

}  // namespace

kit::ScreenPtr learn_screen(const Context& context) {
    return std::make_unique<LearnScreen>(context);
}

}  // namespace arcade::home
