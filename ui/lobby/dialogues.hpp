#pragma once

#include <functional>
#include <string_view>

#include "engine/online/chat.hpp"
#include "ui/lobby/context.hpp"
#include "ui/plain/commands.hpp"

namespace arcade::online {

void lobby_dialogue(Context& context, const plain::Services& services);
void leaders_dialogue(Context& context, plain::Console& console);
void waiting_dialogue(Context& context, const Challenge& challenge,
                      const plain::Services& services);

/// Says the news of one place, and tells whether the dialogue there has been overtaken by it.
using NewsTeller = std::function<bool()>;

/// Runs the dialogue, and says notices and news whenever they come while it waits for a line.
/// False if it was overtaken.
bool with_news(Context& context, plain::Console& console, const NewsTeller& tell_news,
               const std::function<void()>& dialogue);

/// For a watcher, who stays after their input has ended, until the news overtakes them.
void listen_as_watcher(Context& context, plain::Console& console, const NewsTeller& tell_news,
                       const std::function<void(std::string_view)>& hear);

/// For a guest whose command leads past the home screen and the lobby, which would show them.
void tell_missed_results(Hub& hub, plain::Console& console);

/// A room's chat in line mode.
class ChatDialogue {
public:
    ChatDialogue(Hub& hub, const plain::Services& services, GameId room)
        : console_(services.console), chat_(hub, services.preferences, room) {}

    void tell_news();
    /// `say TEXT`, `mute` and `unmute`.
    [[nodiscard]] plain::Commands commands();

private:
    void set_muted(bool muted);

    plain::Console& console_;
    Chat chat_;
    bool just_entered_ = true;
};

}  // namespace arcade::online
