#include "ui/home/history_list.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/catalogue/history_words.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {

std::vector<HistoryFilter> history_filters(const Catalogue& catalogue) {
    std::vector<HistoryFilter> filters{{"All games"}};
    for (const GameDescription& game : catalogue.games) {
        filters.push_back({game.title, game.kind});
    }
    filters.push_back({.name = "Unfinished", .only_unfinished = true});
    return filters;
}

void HistoryList::fetch_around(int index, int rows) {
    constexpr int page_size = 50;
    Archive& archive = context_->services.archive;
    while (!complete_ && count() <= index + rows) {
        const std::vector<Listing> page =
            archive.list({filter_.kind, oldest_fetched_, page_size, filter_.only_unfinished});
        games_.insert(games_.end(), page.begin(), page.end());
        complete_ = std::ssize(page) < page_size;
        oldest_fetched_ = complete_ ? oldest_fetched_ : page.back().id;
    }
    // A headline takes a replay, so only those that may be on the screen are made.
    for (int i = std::max(0, index - rows); i < std::min(count(), index + rows); ++i) {
        if (const GameId id = games_[i].id; !headlines_.contains(id)) {
            const Overview overview = context_->catalogue.overview(archive, id);
            headlines_[id] = overview.shown_headline ? overview.shown_headline(context_->services)
                                                     : overview.headline;
        }
    }
}

void HistoryList::draw(kit::Canvas& canvas, kit::Rect area, int selected) const {
    const int pitch = area.width < 76 ? 2 : 1;
    const int visible = area.height / pitch;
    const int first = kit::first_visible(selected, count(), visible);
    for (int i = first; i < std::min(count(), first + visible); ++i) {
        draw_game(canvas, area.below((i - first) * pitch).top_rows(pitch), games_[i],
                  i == selected);
    }
    kit::draw_scroll_marks(canvas, area.top_rows(visible * pitch), first * pitch, count() * pitch);
}

void HistoryList::draw_game(kit::Canvas& canvas, kit::Rect rows, const Listing& game,
                            bool selected) const {
    const Catalogue& catalogue = context_->catalogue;
    const auto role = [selected](std::string_view usual) { return selected ? "selected" : usual; };
    canvas.fill(rows.inset(1, 0), role("text"));
    // The dots say without colour that the game goes on.
    std::string story = (headlines_.contains(game.id) ? headlines_.at(game.id) : "") +
                        (game.summary.assisted ? ", assisted" : "");
    if (!game.summary.finished) {
        story += width_of(story) + 3 <= rows.inset(2, 0).width ? "..." : "…";
    }
    const std::string_view story_role = role(game.summary.finished ? "text" : "info");
    const std::string category = shown_category(catalogue, game);
    const std::string_view opponent = std::string_view(category).substr(0, category.find(','));
    const kit::Rect top = rows.inset(2, 0);
    const kit::Point start = canvas.line(top, catalogue.title_of(game.kind), role("title"));
    canvas.line(top, game.played, role("dim"), kit::Align::right);
    if (rows.height == 1) {
        canvas.line({top.x + 14, top.y, 11, 1}, opponent, role("dim"));
        canvas.line({top.x + 27, top.y, top.width - 44, 1}, story, story_role);
    } else {
        canvas.line(top.row(1), story, story_role);
        if (width_of(story) + width_of(opponent) + 1 < top.width) {
            canvas.line(top.row(1), opponent, role("dim"), kit::Align::right);
        }
    }
    if (selected) {
        canvas.rest_cursor(start);
    }
}

}  // namespace arcade::home
