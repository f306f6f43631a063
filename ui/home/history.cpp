#include <algorithm>
#include <utility>

#include "ui/catalogue/history_words.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/history_list.hpp"
#include "ui/kit/popup.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

struct HistoryLayout {
    kit::Rect list;
    /// Empty in a small window.
    kit::Rect preview;
    /// The list stands in a frame.
    bool framed = false;
};

HistoryLayout lay_out_history(kit::Rect area) {
    constexpr kit::Size least = kit::Screen::compact_size;
    const kit::Rect page = area.inset(0, area.height > 16 ? 1 : 0).centred({190, 50});
    if (page.width >= 2 * least.width - 1) {
        const int width = page.width >= 170 ? 90 : std::clamp(page.width - 72, least.width - 1, 56);
        const bool framed = page.size().holds({110, 30});
        return {page.left_columns(width).inset(framed ? 1 : 0, framed ? 1 : 0),
                page.right_columns(page.width - width), framed};
    }
    if (area.height >= least.height + 10) {
        return {area.top_rows(area.height - least.height - 1), area.bottom_rows(least.height)};
    }
    return {page};
}

class HistoryScreen final : public kit::Screen {
public:
    explicit HistoryScreen(const Context& context)
        : context_(context),
          filters_(history_filters(context.catalogue)),
          games_(context, filters_.front()) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"History", "newest first", games_.filter().name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "history"; }

    void resize(kit::Size area) override {
        rows_ = std::max(area.height, 10);
        narrow_ = area.width < 78;
    }

    kit::Transition update(kit::Millis /*now*/) override {
        if (std::exchange(stale_, false)) {
            games_ = {context_, filters_[filter_]};
            previewed_.reset();
        }
        games_.fetch_around(selected_, rows_);
        selected_ = std::clamp(selected_, 0, std::max(0, games_.count() - 1));
        if (games_.count() > 0 && previewed_ != games_[selected_].id) {
            load_preview(games_[selected_].id);
        }
        return {};
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        if (games_.count() == 0) {
            canvas.line(
                area.centred({area.width, 1}),
                filter_ == 0 ? "Your games will be listed here." : "There are no such games.",
                "dim", kit::Align::centre);
            return;
        }
        const HistoryLayout layout = lay_out_history(area);
        if (preview_ && layout.preview.size().holds(preview_->minimum_size())) {
            const kit::Canvas::Clip clip(canvas, layout.preview);
            preview_->draw(canvas, layout.preview, preview_->animation_end());
        }
        if (layout.framed) {
            kit::draw_frame(canvas, layout.list.inset(-1, -1), "outline");
        }
        games_.draw(canvas, layout.list, selected_);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        std::vector<kit::Binding> table =
            games_.count() > 0 ? game_keys() : std::vector<kit::Binding>{};
        table.push_back({{Key::tab, kit::key('f')},
                         "Tab",
                         "filter",
                         "Show one kind of game, or the unfinished",
                         [this](Key) {
                             return show(kit::cycle(filter_, 1, static_cast<int>(filters_.size())));
                         }});
        if (can_delete()) {
            table.push_back({{kit::key('d'), Key::backspace},
                             "D",
                             "delete",
                             "Delete the game, after asking",
                             [this](Key) { return ask_to_delete(); }});
        }
        // A narrow footer cannot show every key, so it shows the way to the menu that has them.
        if (narrow_ && games_.count() > 0) {
            for (kit::Binding& binding : table) {
                binding.action = binding.label == "Enter" ? binding.action : "";
            }
        }
        table.push_back({{Key::left},
                         "←",
                         narrow_ ? "more" : "",
                         "Open a menu of the filters, and Delete",
                         [this](Key) { return kit::Transition::push(menu()); }});
        table.push_back(kit::back_binding());
        return table;
    }

private:
    [[nodiscard]] bool can_delete() const { return games_.count() > 0 && !shared_; }
    [[nodiscard]] bool can_continue() const {
        return games_.count() > 0 && !games_[selected_].summary.finished;
    }

    /// The preview is the game's replay, which opens at its end.
    void load_preview(GameId id) {
        const Result<Record> record = context_.services.archive.record(id);
        Result<kit::ScreenPtr> replay = context_.catalogue.replay(id, context_.services);
        previewed_ = id;
        shared_ = record && record->is_shared();
        preview_ = replay ? *std::move(replay) : nullptr;
    }

    std::vector<kit::Binding> game_keys() {
        using kit::Key;
        const GameId id = games_[selected_].id;
        std::vector<kit::Binding> table{
            {{Key::up, Key::down, Key::page_up, Key::page_down},
             "↑↓",
             "choose",
             "Move to another game; Page Up and Page Down go ten",
             [this](Key pressed) {
                 const int step = pressed == Key::up || pressed == Key::down ? 1 : 10;
                 selected_ = std::max(0, selected_ + direction_of(pressed) * step);
                 return kit::Transition{};
             }},
            {{Key::enter, Key::space}, "Enter", "replay", "Step through the game", [this, id](Key) {
                 stale_ = true;
                 return kit::Transition::open(context_.catalogue.replay(id, context_.services));
             }}};
        if (can_continue()) {
            table.push_back(
                {{Key::right, kit::key('c')}, "→", "continue", "Go on with the game", [this](Key) {
                     return continue_game();
                 }});
        }
        return table;
    }

    kit::Transition continue_game() {
        stale_ = true;
        return kit::Transition::open(context_.catalogue.resume(
            context_.services.archive.open(games_[selected_].id), context_.services));
    }

    kit::Transition show(int filter) {
        filter_ = filter;
        selected_ = 0;
        stale_ = true;
        return {};
    }

    kit::ScreenPtr menu() {
        kit::Popup popup{.title = "Show"};
        for (int i = 0; i < std::ssize(filters_); ++i) {
            popup.choices.push_back({filters_[i].name, [this, i] { return show(i); }});
        }
        if (can_continue()) {
            popup.choices.push_back({"Continue this game", [this] { return continue_game(); }});
        }
        if (can_delete()) {
            popup.choices.push_back({"Delete this game", [this] { return ask_to_delete(); }});
        }
        return kit::popup_screen(std::move(popup));
    }

    kit::Transition ask_to_delete() {
        const Listing& game = games_[selected_];
        const auto erase = [this, id = game.id] {
            stale_ = true;
            return kit::Transition::report(delete_game(
                context_.catalogue, context_.services.archive, context_.services.preferences, id));
        };
        return kit::Transition::push(kit::popup_screen(
            {.title = "Delete this game?",
             .paragraphs = {context_.catalogue.title_of(game.kind) + ", " + game.played,
                            cost_of_deleting(context_.catalogue, game, context_.services)},
             .choices = {{"Keep", [] { return kit::Transition{}; }}, {"Delete", erase}},
             .in_a_row = true,
             .guarded = true}));
    }

    const Context& context_;
    std::vector<HistoryFilter> filters_;
    int filter_ = 0;
    HistoryList games_;
    /// The saved games or the filter may have changed.
    bool stale_ = false;
    int selected_ = 0;
    int rows_ = 0;
    bool narrow_ = false;
    std::optional<GameId> previewed_;
    kit::ScreenPtr preview_;
    bool shared_ = false;
};

}  // namespace

kit::ScreenPtr history_screen(const Context& context) {
    return std::make_unique<HistoryScreen>(context);
}

}  // namespace arcade::home
