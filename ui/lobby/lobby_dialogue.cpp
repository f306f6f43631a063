#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/lobby_items.hpp"

namespace arcade::online {
namespace {

constexpr std::string_view lobby_hint =
    "Type a number, list, play NAME, watch NAME, decline NUMBER, who, leaders, say TEXT, mute, "
    "unmute or back.";

class LobbyDialogue {
public:
    LobbyDialogue(Context& context, const plain::Services& services)
        : context_(context),
          services_(services),
          console_(services.console),
          presence_(context.hub.be_at({Place::lobby})),
          chat_(context.hub, services, no_room) {}

    void run() {
        list();
        console_.say(lobby_hint);
        chat_.tell_news();
        for (bool stays = true; stays;) {
            std::string line;
            with_news(context_, console_, std::bind_front(&LobbyDialogue::tell_news, this), [&] {
                line =
                    console_.ask({"Lobby? ", std::string(lobby_hint)},
                                 [](std::string_view typed) { return Result(std::string(typed)); });
            });
            stays = obey(line);
        }
    }

private:
    /// The numbers hold until it is listed again, whoever comes or goes.
    void list() {
        items_ = lobby_items(context_);
        known_ = items_;
        console_.say();
        console_.say(fmt::format("The lobby, with {} here. You are {}.",
                                 counted(context_.hub.guest_count(), "guest"),
                                 context_.hub.player()));
        for (std::size_t index = 0; index < items_.size(); ++index) {
            const LobbyItem& item = items_[index];
            if (index == 0 || item.section != items_[index - 1].section) {
                console_.say(item.section + ":");
            }
            say_item(index);
        }
    }

    void say_item(std::size_t index) {
        const LobbyItem& item = items_[index];
        console_.say(fmt::format("{}) {}{}{}", index + 1, item.activity.label,
                                 item.detail.empty() ? "" : ": ", item.detail));
    }

    /// What is new gets the next number. In a crowd that would never stop, so then only what waits
    /// for the guest is told.
    bool tell_news() {
        constexpr std::size_t crowd = 25;
        constexpr std::size_t most_numbers = 999;
        chat_.tell_news();
        const std::vector<LobbyItem> now = lobby_items(context_);
        for (const LobbyItem& item : now) {
            const bool is_known = std::ranges::any_of(known_, [&](const LobbyItem& old) {
                return old.is(item) && (old.urgent || !item.urgent);
            });
            if (!is_known && (item.urgent || now.size() < crowd) && items_.size() < most_numbers) {
                items_.push_back(item);
                say_item(items_.size() - 1);
            }
        }
        known_ = now;
        // The item has said as much as the banner would.
        static_cast<void>(context_.notices.take_new_banner());
        return false;
    }

    plain::Commands commands() {
        const auto cancel_numbered = [this](std::string_view number) { cancel(number); };
        return joined(
            {{"list", "the lobby again, numbered afresh", [this] { list(); }},
             {"play", "with a name, challenge that guest",
              [this](std::string_view name) { visit(play_with(context_, name)); }},
             {"watch", "with a name, follow that guest's game",
              [this](std::string_view name) { visit(watch(context_, name)); }},
             {"decline", "with a number, call that challenge off", cancel_numbered},
             {"withdraw", "", cancel_numbered},
             {"who", "who is here, and where",
              [this] {
                  for (const std::string& line : who_is_here(context_.hub)) {
                      console_.say(line);
                  }
              }},
             {"leaders", "the leaderboards", [this] { leaders_dialogue(context_, console_); }}},
            chat_.commands());
    }

    /// False for the way out.
    bool obey(std::string_view line) {
        const std::string word = plain::TypedCommand(line).word;
        if (word != "back" && !run_command(console_, commands(), line)) {
            visit(item_numbered(word).map([](const LobbyItem& item) { return item.activity; }));
        }
        return word != "back";
    }

    [[nodiscard]] Result<LobbyItem> item_numbered(std::string_view typed) const {
        const auto number = parse_integer<std::size_t>(typed.substr(0, typed.find(')')));
        if (!number || *number < 1 || *number > items_.size()) {
            return Error{fmt::format("{} is not on the list. {}", quote(typed), lobby_hint)};
        }
        return items_[*number - 1];
    }

    void cancel(std::string_view number) {
        const Result<LobbyItem> item = item_numbered(number);
        Status done =
            item ? Error{"That is not a challenge to you, or one of your own."} : item.error();
        if (item && item->challenge) {
            done = context_.hub.cancel(*item->challenge);
        }
        console_.say(done ? "That challenge is off." : done.error().message);
    }

    void visit(const Result<Activity>& activity) {
        if (!activity) {
            console_.say(activity.error().message);
            return;
        }
        if (plain::converse([&] { activity->dialogue(services_); }) ==
            plain::Ending::end_of_input) {
            plain::Console::leave(plain::Ending::end_of_input);
        }
        list();
    }

    Context& context_;
    const plain::Services& services_;
    plain::Console& console_;
    std::unique_ptr<Presence> presence_;
    ChatDialogue chat_;
    std::vector<LobbyItem> items_;
    /// What the lobby had at the last look.
    std::vector<LobbyItem> known_;
};

}  // namespace

void lobby_dialogue(Context& context, const plain::Services& services) {
    LobbyDialogue(context, services).run();
}

}  // namespace arcade::online
