#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/art.hpp"
#include "ui/kit/celebration.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Align;
using kit::Rect;

constexpr kit::Size cup_size{14, 6};

void draw_cup(kit::Canvas& canvas, Rect area, bool won) {
    static const kit::ArtFile art("art/trophy.txt");
    const std::string name = won ? "won" : "waiting";
    if (!canvas.appearance().pixels()) {
        kit::stamp(canvas, area.centred(cup_size).origin(), art.picture(name + " lines"),
                   canvas.appearance().style(won ? "accent" : "dim"));
        return;
    }
    const int scale =
        std::max(1, std::min(area.width / cup_size.width, area.height / cup_size.height));
    const Rect place = area.centred({cup_size.width * scale, cup_size.height * scale});
    art.paint(canvas, {place.x, 2 * place.y}, art.picture(name + " pixels"), scale);
}

/// A grid of cups in a large window, and otherwise a list beside the selected one's cup.
class TrophiesScreen final : public kit::Screen {
public:
    explicit TrophiesScreen(const Context& context)
        : context_(context),
          search_(context.catalogue, context.services.archive, context.services.preferences),
          won_(context.services.preferences) {
        for (const GameDescription& game : context.catalogue.games) {
            for (const Trophy& trophy : game.trophies.all) {
                trophies_.push_back({trophy, game.title});
            }
        }
        // It opens on a cup that has been won, if there is one.
        const auto won = std::ranges::find_if(
            trophies_, [this](const Entry& entry) { return won_.has(entry.trophy); });
        selected_ = won == trophies_.end() ? 0 : static_cast<int>(won - trophies_.begin());
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Trophies", search_.finished() ? "" : "going through your games",
                count_trophies(context_.catalogue, won_).text() + " won"};
    }
    [[nodiscard]] std::string_view help_page() const override { return "trophies"; }
    [[nodiscard]] kit::Millis celebration_end() const override { return celebration_.end(); }
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return search_.finished() || !on_top_ ? std::nullopt : std::optional<kit::Millis>(0);
    }

    void resize(kit::Size area) override {
        columns_ = std::min(8, area.width / tile.width);
        if (columns_ < 4 || grid_rows() * tile.height + caption_rows > area.height) {
            columns_ = 1;
        }
    }
    void tick(kit::Millis /*real_time*/) override { on_top_ = false; }

    kit::Transition update(kit::Millis now) override {
        on_top_ = true;
        if (!search_.finished() && !search_.advance(200).empty()) {
            won_ = WonTrophies(context_.services.preferences);
            celebration_ = {"", now};
        }
        return {};
    }

    void draw(kit::Canvas& canvas, Rect area, kit::Millis now) const override {
        const kit::Page titled =
            kit::lay_out_page(area, {area.width, 10 * grid_rows() + caption_rows});
        if (columns_ > 1 && titled.body.height >= grid_rows() * tile.height + caption_rows) {
            kit::draw_title(canvas, titled, "Trophies");
            draw_grid(canvas, titled.body);
        } else if (columns_ > 1) {
            draw_grid(canvas, area);
        } else if (area.width >= 70) {
            const Rect page = area.centred({84, count()}).inset(2, 0);
            const Rect side = page.right_columns(page.width - 41).centred({page.width, 18});
            draw_list(canvas, page.left_columns(38));
            draw_cup(canvas, side.top_rows(side.height - caption_rows - 1), is_won(selected_));
            draw_caption(canvas, side.bottom_rows(caption_rows));
        } else {
            const Rect page = area.centred({38, count() + caption_rows + 1});
            draw_list(canvas, page.top_rows(page.height - caption_rows));
            draw_caption(canvas, page.bottom_rows(caption_rows));
        }
        celebration_.draw(canvas, area, area, now);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        std::vector<kit::Binding> table{
            {{Key::up, Key::down, Key::left, Key::right, Key::tab},
             columns_ > 1 ? "←↑↓→" : "↑↓",
             "choose",
             "See what another trophy is for",
             [this](Key pressed) {
                 const int step = pressed == Key::up || pressed == Key::down ? columns_ : 1;
                 selected_ = kit::cycle(selected_, direction_of(pressed) * step, count());
                 return kit::Transition{};
             }},
            kit::back_binding()};
        table.back().keys.push_back(Key::enter);
        return table;
    }

private:
    struct Entry {
        Trophy trophy;
        std::string game;
    };

    static constexpr kit::Size tile{19, cup_size.height + 2};
    static constexpr int caption_rows = 4;

    [[nodiscard]] int count() const { return static_cast<int>(trophies_.size()); }
    [[nodiscard]] int grid_rows() const { return (count() + columns_ - 1) / columns_; }
    [[nodiscard]] bool is_won(int index) const { return won_.has(trophies_[index].trophy); }

    [[nodiscard]] std::string label(int index) const {
        return (is_won(index) ? "★ " : "· ") + std::string(trophies_[index].trophy.name);
    }

    void draw_list(kit::Canvas& canvas, Rect area) const {
        const int first = kit::first_visible(selected_, count(), area.height);
        for (int i = first; i < std::min(count(), first + area.height); ++i) {
            const Rect row = area.row(i - first).left_columns(area.width - 2);
            canvas.fill(row, i == selected_ ? "selected" : "text");
            kit::draw_button(canvas, row.origin(), label(i), i == selected_,
                             is_won(i) ? "accent" : "text");
            canvas.line(row.inset(1, 0), trophies_[i].game, i == selected_ ? "selected" : "dim",
                        Align::right);
        }
        kit::draw_scroll_marks(canvas, area, first, count());
    }

    void draw_grid(kit::Canvas& canvas, Rect area) const {
        const kit::Size pitch{std::min(area.width / columns_, 23),
                              std::min((area.height - caption_rows) / grid_rows(), 12)};
        const Rect page =
            area.centred({columns_ * pitch.width, grid_rows() * pitch.height + caption_rows});
        for (int i = 0; i < count(); ++i) {
            const Rect place{page.x + i % columns_ * pitch.width,
                             page.y + i / columns_ * pitch.height, pitch.width, cup_size.height};
            draw_cup(canvas, place, is_won(i));
            const Rect name = place.row(cup_size.height).centred({width_of(label(i)) + 2, 1});
            kit::draw_button(canvas, name.origin(), label(i), i == selected_,
                             is_won(i) ? "accent" : "dim");
        }
        draw_caption(canvas, page.bottom_rows(caption_rows));
    }

    void draw_caption(kit::Canvas& canvas, Rect area) const {
        const Entry& entry = trophies_[selected_];
        canvas.line(
            area.row(1),
            std::string(entry.trophy.name) + (is_won(selected_) ? ": won" : ": not won yet"),
            is_won(selected_) ? "good" : "dim", Align::centre);
        kit::draw_paragraph(canvas, area.below(2), entry.trophy.feat, "text", Align::centre);
    }

    const Context& context_;
    TrophySearch search_;
    WonTrophies won_;
    /// There is at least one.
    std::vector<Entry> trophies_;
    int selected_ = 0;
    int columns_ = 1;
    bool on_top_ = false;
    kit::Celebration celebration_;
};

}  // namespace

kit::ScreenPtr trophies_screen(const Context& context) {
    return std::make_unique<TrophiesScreen>(context);
}

}  // namespace arcade::home
