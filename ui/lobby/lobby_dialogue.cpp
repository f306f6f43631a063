#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"
#include "ui/lines/actions.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/lobby_controller.hpp"
#include "ui/lobby/organiser.hpp"

namespace arcade::hosted {
namespace {

constexpr std::string_view lobby_hint =
    "Type a number, list, play NAME or anyone with terms such as 5+3, "
    "watch NAME, look NUMBER, decline NUMBER, who, leaders, say TEXT, mute, "
    "unmute or back.";

class LobbyDialogue {
public:
    LobbyDialogue(Context& context, const lines::Services& services)
        : context_(context),
          services_(services),
          console_(services.console),
          lobby_(context, std::bind_front(&LobbyDialogue::item_numbered, this)),
          chat_(context.hub, services, no_room) {}

    void run() {
        if (const std::optional<Activity> first = lobby_.take_destination()) {
            first->dialogue(services_);
        }
        list();
        console_.say(lobby_hint);
        if (context_.hub.is_organiser()) {
            console_.say(
                "As an organiser: invitation, announce TEXT, and mute, unmute, remove or readmit "
                "NAME.");
        }
        if (const auto& made = context_.hub.bulletin().announcements; !made.empty()) {
            console_.say(made.back().line());
        }
        chat_.tell_news();
        while (!leaves_) {
            with_news(context_, console_, std::bind_front(&LobbyDialogue::tell_news, this), [&] {
                take_turn(console_, lobby_, {"Lobby? ", std::string(lobby_hint)}, commands(),
                          std::bind_front(&LobbyController::open, &lobby_));
            });
            say_events(console_, lobby_);
            if (const std::optional<Activity> next = lobby_.take_destination()) {
                visit(*next);
            }
        }
        if (!context_.parting_remark.empty()) {
            console_.say(context_.parting_remark);
        }
    }

private:
    /// The numbers hold until it is listed again, whoever comes or goes.
    void list() {
        lobby_.refresh();
        items_ = lobby_.items();
        known_ = items_;
        console_.say();
        console_.say(fmt::format("The lobby, with {} here. You are {}.",
                                 counted(context_.hub.guest_count(), "guest"),
                                 context_.hub.player()));
        for (std::size_t index = 0; index < items_.size(); ++index) {
            const LobbyItem& item = items_[index];
            if (index == 0 || item.heading() != items_[index - 1].heading()) {
                console_.say(item.heading() + ":");
            }
            say_item(index);
        }
        if (const auto top = context_.leaderboards.front().lines(context_.hub, 3); !top.empty()) {
            console_.say(fmt::format("Top ratings: {}.", fmt::join(top, ", ")));
        }
    }

    void say_item(std::size_t index) {
        const LobbyItem& item = items_[index];
        console_.say(fmt::format("{}) {}{}{}", index + 1, item.activity.label,
                                 item.detail.empty() ? "" : ": ", item.detail));
    }

    /// Says what the screen shows on the item's card.
    void look(std::string_view number) {
        const Result<LobbyItem> item = item_numbered(number);
        if (!item) {
            console_.say(item.error().message);
            return;
        }
        console_.say(item->activity.label + (item->detail.empty() ? "" : ": ") + item->detail);
        const Card card = item->card ? item->card() : Card{};
        for (const Card::Row& row : card.rows) {
            console_.say(row.label(true) + (row.figure.empty() ? "" : ", ") + row.figure);
        }
        if (!card.picture_in_words.empty()) {
            console_.say(card.picture_in_words);
        }
    }

    /// What is new gets the next number. In a crowd that would never stop, so then only what waits
    /// for the guest is told.
    bool tell_news() {
        constexpr std::size_t crowd = 25;
        constexpr std::size_t most_numbers = 999;
        chat_.tell_news();
        lobby_.refresh();
        const std::vector<LobbyItem>& now = lobby_.items();
        for (const LobbyItem& item : now) {
            const bool is_known = std::ranges::any_of(known_, [&](const LobbyItem& old) {
                return old.is(item) &&
                       (!item.urgent || (old.urgent && old.activity.label == item.activity.label));
            });
            const bool is_news = now.size() < crowd && item.section != results_section;
            if (!is_known && (item.urgent || is_news) && items_.size() < most_numbers) {
                items_.push_back(item);
                say_item(items_.size() - 1);
                if (item.is_call) {
                    console_.say(
                        fmt::format("Your game has begun. Type {} now, or you will forfeit it.",
                                    items_.size()));
                }
            }
        }
        known_ = now;
        // The item has said as much as the banner would.
        static_cast<void>(context_.notices.take_new_banner());
        return false;
    }

    lines::Commands commands() {
        const auto tell_who = [this] {
            for (const std::string& line : who_is_here(context_.hub)) {
                console_.say(line);
            }
        };
        const lines::Commands own{
            {"list", "the lobby again, numbered afresh", [this] { list(); }},
            {"look", "with a number, that board or table as it stands",
             [this](std::string_view number) { look(number); }},
            {"invitation", context_.hub.is_organiser() ? "what to send to a friend" : "",
             [this] { invitation(context_).dialogue(services_); }},
            {"who", "who is here, and where", tell_who},
            {"leaders", "the leaderboards", [this] { leaders_dialogue(context_, console_); }},
            {"back", "leave the lobby", [this] { leaves_ = true; }}};
        // The chat's come first, since `mute` alone is the guest's own, and with a name an order.
        return joined(joined(chat_.commands(), commands_of(console_, lobby_.actions())), own);
    }

    [[nodiscard]] Result<LobbyItem> item_numbered(std::string_view typed) const {
        const auto number = parse_integer<std::size_t>(typed.substr(0, typed.find_first_of(") ")));
        if (!number || *number < 1 || *number > items_.size()) {
            return Error{fmt::format("{} is not on the list. {}", quote(typed), lobby_hint)};
        }
        return items_[*number - 1];
    }

    void visit(const Activity& activity) {
        if (lines::converse([&] { activity.dialogue(services_); }) == lines::Ending::end_of_input) {
            lines::Console::leave(lines::Ending::end_of_input);
        }
        list();
    }

    Context& context_;
    const lines::Services& services_;
    lines::Console& console_;
    LobbyController lobby_;
    ChatDialogue chat_;
    std::vector<LobbyItem> items_;
    /// What the lobby had at the last look.
    std::vector<LobbyItem> known_;
    bool leaves_ = false;
};

}  // namespace

void lobby_dialogue(Context& context, const lines::Services& services) {
    LobbyDialogue(context, services).run();
}

}  // namespace arcade::hosted
