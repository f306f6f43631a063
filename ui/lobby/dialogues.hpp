#pragma once

#include <functional>
#include <string_view>

#include "engine/hosted/chat.hpp"
#include "ui/lines/commands.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::hosted {

void lobby_dialogue(Context& context, const lines::Services& services);
void leaders_dialogue(Context& context, lines::Console& console);
void waiting_dialogue(Context& context, const Challenge& challenge,
                      const lines::Services& services);

/// Says the news of one place, and tells whether the dialogue there has been overtaken by it.
using NewsTeller = std::function<bool()>;

/// Runs the dialogue, and says notices and news whenever they come while it waits for a line.
/// `time_left` is for news that time alone brings. False if the dialogue was overtaken.
bool with_news(Context& context, lines::Console& console, const NewsTeller& tell_news,
               const std::function<void()>& dialogue,
               const std::function<std::optional<int>()>& time_left = {});

/// For a watcher, who stays after their input has ended, until the news overtakes them.
void listen_as_watcher(Context& context, lines::Console& console, const NewsTeller& tell_news,
                       const std::function<void(std::string_view)>& hear);

/// The same once the input has ended.
void await_news(Context& context, lines::Console& console, const NewsTeller& tell_news);

/// For a guest whose command leads past the home screen and the lobby, which would show them.
void tell_missed_results(Hub& hub, lines::Console& console);

/// A room's chat in line mode.
class ChatDialogue {
public:
    ChatDialogue(Hub& hub, const lines::Services& services, GameId room)
        : console_(services.console), chat_(hub, services.preferences, room) {}

    void tell_news();
    /// The same at the end of a match, when the watchers' lines are no longer held back.
    void tell_the_rest() {
        chat_.look_again();
        tell_news();
    }
    /// `say TEXT`, `mute` and `unmute`.
    [[nodiscard]] lines::Commands commands();

private:
    void set_muted(bool muted);

    lines::Console& console_;
    Chat chat_;
    bool just_entered_ = true;
};

}  // namespace arcade::hosted
