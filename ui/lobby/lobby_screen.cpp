#include <algorithm>
#include <map>

#include "engine/core/text.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/lobby/card_view.hpp"
#include "ui/lobby/chat_panel.hpp"
#include "ui/lobby/lobby_controller.hpp"
#include "ui/lobby/lobby_layout.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::hosted {
namespace {

using kit::Key;
using kit::Rect;
using kit::Transition;

/// Side by side in the area, if it has room for them all.
void draw_game_pictures(kit::Canvas& canvas, Rect area,
                        const std::vector<SharedGameDescription>& games) {
    constexpr kit::Size least{23, 9};
    const int pitch = (area.width + 1) / std::max(1, static_cast<int>(games.size()));
    if (pitch <= least.width || area.height < least.height) {
        return;
    }
    const Rect row =
        area.centred({area.width, pitch > 30 && area.height >= 12 ? 12 : least.height});
    for (int x = row.x; const SharedGameDescription& game : games) {
        const Rect place{x, row.y, pitch - 1, row.height};
        const kit::Canvas::Clip clip(canvas, place);
        game.picture(canvas, place);
        x += pitch;
    }
}

class LobbyScreen final : public kit::Screen {
public:
    LobbyScreen(Context& context, kit::Services services)
        : context_(context),
          services_(std::move(services)),
          lobby_(context, [this](std::string_view) { return items()[selected_]; }),
          chat_(context.hub, services_.preferences, no_room) {
        refresh();
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {"Friends", "you are " + context_.hub.player(),
                guest_count_ > 1 ? std::to_string(guest_count_) + " here" : "Only you so far"};
    }
    [[nodiscard]] std::string_view help_page() const override {
        return chat_.typing() ? "" : "friends";
    }

    void resize(kit::Size area) override { size_ = area; }

    Transition update(kit::Millis /*now*/) override {
        if (const std::optional<Activity> next = lobby_.take_destination()) {
            return Transition::open(next->screen(services_));
        }
        refresh();
        const LobbyLayout layout = lay_out_lobby({0, 0, size_.width, size_.height}, contents());
        for (const int index : items_on_cards(layout.cards.size())) {
            if (!cards_.contains(index)) {
                cards_[index] = items()[index].card();
            }
        }
        const std::string said = chat_.update();
        const Transition news = kit::notice_of(lobby_.take_events());
        return Transition::mention(layout.talk.height > 0 || said.empty() ? news.notice : said);
    }

    void draw(kit::Canvas& canvas, Rect area, kit::Millis /*now*/) const override {
        const LobbyLayout layout = lay_out_lobby(area, contents());
        kit::draw_title(canvas, layout.page, "Friends");
        for (const Rect part : {layout.list, layout.leaders, layout.results, layout.talk}) {
            if (layout.framed && part.height > 0) {
                kit::draw_frame_around(canvas, part);
            }
        }
        const int listed = count() - (layout.results.height > 0 ? contents().results : 0);
        const Rect list = layout.list.top_rows(layout.list.height - 1);
        const Rect unused = list.below(draw_list(canvas, list, 0, listed) + 1);
        draw_game_pictures(canvas, layout.page.large() ? layout.spare.inset(2, 1) : unused,
                           context_.games);
        canvas.line(layout.list.bottom_rows(1), footnote(layout), "info", kit::Align::centre);
        draw_cards(canvas, layout);
        draw_leaders(canvas, layout.leaders, context_.leaderboards.front(), leaders_,
                     context_.hub.player());
        if (listed < count()) {
            draw_list(canvas, layout.results.inset(-1, 0), listed, count());
        }
        draw_talk(canvas, layout.talk);
        chat_.draw_entry(canvas, area);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        if (chat_.typing()) {
            return chat_.typing_bindings();
        }
        std::vector<kit::Binding> table{{{Key::up, Key::down},
                                         "↑↓",
                                         "choose",
                                         "Choose a game, a challenge or a guest",
                                         [this](Key pressed) {
                                             selected_ = kit::cycle(selected_,
                                                                    direction_of(pressed), count());
                                             return Transition{};
                                         }}};
        kit::add_bindings(table, lobby_.actions());
        table.insert(table.begin() + 2, chat_.start_binding());
        if (context_.hub.bulletin().offer.chat) {
            const kit::Choice mute = chat_.mute_choice();
            table.push_back({kit::keys("m"), "M",
                             lower_case(mute.label.substr(0, mute.label.find(' '))), mute.label,
                             [mute](Key) { return mute.act(); }});
        }
        table.push_back(kit::back_binding());
        table.back().act = [this](Key) {
            return Transition{.pops = 1, .notice = context_.parting_remark};
        };
        return table;
    }

    void paste(std::string_view text) override { chat_.paste(text); }

private:
    [[nodiscard]] const std::vector<LobbyItem>& items() const { return lobby_.items(); }
    [[nodiscard]] int count() const { return static_cast<int>(items().size()); }

    /// It opens on whatever waits for the guest. After that the selection stays on its item, so
    /// that a challenge cannot arrive under an Enter that was meant for something else.
    void refresh() {
        const std::optional<LobbyItem> before =
            items().empty() ? std::nullopt : std::optional(items()[selected_]);
        if (!lobby_.refresh()) {
            return;
        }
        auto found = std::ranges::find_if(items(), [&](const LobbyItem& item) {
            return before ? item.is(*before) : item.urgent;
        });
        if (found == items().end()) {
            found = std::ranges::find(items(), "Play", &LobbyItem::section);
        }
        selected_ = static_cast<int>(found - items().begin());
        cards_.clear();
        guest_count_ = context_.hub.guest_count();
        leaders_ = context_.hub.leaders(rating_board, 10);
    }

    [[nodiscard]] std::string announcement() const {
        const std::vector<Announcement>& all = context_.hub.bulletin().announcements;
        return all.empty() ? "" : all.back().line();
    }

    [[nodiscard]] LobbyContents contents() const {
        LobbyContents found{.has_talk =
                                context_.hub.bulletin().offer.chat || !announcement().empty()};
        for (int index = 0; index < count(); ++index) {
            const LobbyItem& item = items()[index];
            const bool is_result = item.section == results_section;
            found.results += is_result ? 1 : 0;
            found.cards += item.card ? 1 : 0;
            const bool is_past = is_result || item.section == past_section;
            found.card_matters =
                found.card_matters || (item.card && (!is_past || index == selected_));
        }
        // A small window needs the room for the terms of a challenge.
        if (count() > 0 && items()[selected_].urgent && !items()[selected_].card) {
            found.card_matters = false;
        }
        return found;
    }

    /// The first that have a card, with the selected one in the last place if it comes later.
    [[nodiscard]] std::vector<int> items_on_cards(std::size_t places) const {
        std::vector<int> shown;
        for (int index = 0; index < count() && shown.size() < places; ++index) {
            if (items()[index].card) {
                shown.push_back(index);
            }
        }
        if (!shown.empty() && items()[selected_].card) {
            shown.back() = std::max(shown.back(), selected_);
        }
        return shown;
    }

    void draw_cards(kit::Canvas& canvas, const LobbyLayout& layout) const {
        auto place = layout.cards.begin();
        for (const int index : items_on_cards(layout.cards.size())) {
            const LobbyItem& item = items()[index];
            const std::string_view unselected = item.urgent ? "accent" : "";
            const CardLabel label{item.activity.label, item.detail,
                                  index == selected_ ? "selected" : unselected};
            const auto made = cards_.find(index);
            const Card card = made == cards_.end() ? Card{} : made->second;
            layout.framed ? draw_framed_card(canvas, *place++, card, label)
                          : draw_bare_card(canvas, *place++, card, label);
        }
    }

    /// The latest announcement stays above the chat.
    void draw_talk(kit::Canvas& canvas, Rect area) const {
        if (const std::string text = announcement(); !text.empty() && area.height > 0) {
            const bool has_chat = context_.hub.bulletin().offer.chat;
            const Rect room = area.top_rows(has_chat ? area.height / 2 : area.height);
            const std::vector<std::string> rows = kit::wrap(text, room.width);
            const int shown = std::min(room.height, static_cast<int>(rows.size()));
            for (int row = 0; row < shown; ++row) {
                const bool is_cut = row + 1 == shown && shown < std::ssize(rows);
                canvas.line(room.row(row), rows[row] + (is_cut ? " " + rows[row + 1] : ""),
                            "accent");
            }
            area = area.below(shown);
        }
        chat_.draw(canvas, area);
    }

    [[nodiscard]] std::string footnote(const LobbyLayout& layout) const {
        if (std::ranges::any_of(items(), &LobbyItem::is_call)) {
            return "Your game has begun. Go to it now!";
        }
        const std::string& detail = items()[selected_].detail;
        if (detail.empty() && layout.talk.height == 0 && !announcement().empty()) {
            return announcement();
        }
        if (detail.empty() && layout.leaders.height == 0 && !leaders_.empty() && guest_count_ > 1) {
            return "Top rating: " + leaders_.front().name + " " +
                   std::to_string(leaders_.front().score);
        }
        return detail.empty() && guest_count_ <= 1 ? "Meanwhile, play the computer: Esc."
                                                   : capitalised(detail);
    }

    /// The items from `begin` up to `end`. Returns the rows that all of them would take.
    int draw_list(kit::Canvas& canvas, Rect area, int begin, int end) const {
        // An item's index, or one of these.
        constexpr int gap = -1;
        constexpr int heading = -2;
        std::vector<int> rows;
        for (int index = begin; index < end; ++index) {
            if (index == begin || items()[index].heading() != items()[index - 1].heading()) {
                rows.insert(rows.end(), index > begin && area.height > 14 ? 1 : 0, gap);
                rows.push_back(heading);
            }
            rows.push_back(index);
        }
        const int total = static_cast<int>(rows.size());
        const int chosen =
            selected_ < begin ? 0
                              : static_cast<int>(std::ranges::find(rows, selected_) - rows.begin());
        const int first = kit::first_visible(std::min(chosen, total - 1), total, area.height);
        for (int row = first; row < std::min(total, first + area.height); ++row) {
            const Rect place = area.row(row - first).left_columns(area.width - 2);
            // With none of its items in view, a heading would seem to be the footnote's.
            if (rows[row] == heading && place.bottom() < area.bottom()) {
                canvas.line(place.inset(2, 0), upper_case(items()[rows[row + 1]].heading()),
                            "heading");
            } else if (rows[row] >= 0) {
                draw_item(canvas, place, items()[rows[row]], rows[row] == selected_);
            }
        }
        kit::draw_scroll_marks(canvas, area, first, total);
        return total;
    }

    static void draw_item(kit::Canvas& canvas, Rect row, const LobbyItem& item, bool selected) {
        std::string_view role = item.urgent ? "accent" : "text";
        if (selected) {
            role = "selected";
            canvas.fill(row, role);
            canvas.rest_cursor(row.origin());
        }
        const std::string label = (selected ? "▸ " : "  ") + item.activity.label;
        canvas.line(row, label, role);
        // The footnote has all of it.
        const std::string_view detail =
            parts_that_fit(item.detail, row.width - width_of(label) - 3);
        canvas.line(row.inset(1, 0), detail, selected ? role : "dim", kit::Align::right);
    }

    Context& context_;
    kit::Services services_;
    LobbyController lobby_;
    ChatPanel chat_;
    /// By item: those that have been in view since the last change.
    std::map<int, Card> cards_;
    std::vector<Leader> leaders_;
    int guest_count_ = 0;
    int selected_ = 0;
    kit::Size size_ = compact_size;
};

}  // namespace

kit::ScreenPtr lobby_screen(Context& context, const kit::Services& services) {
    return std::make_unique<LobbyScreen>(context, services);
}

}  // namespace arcade::hosted
