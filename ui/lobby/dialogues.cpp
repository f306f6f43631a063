#include "ui/lobby/dialogues.hpp"

#include <fmt/format.h>
#include <poll.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

void take_news_aloud(Context& context, lines::Console& console) {
    context.hub.take_news();
    for (const std::string& announcement : context.notices.take_announcements()) {
        console.say(announcement);
    }
    context.after_news();
}

}  // namespace

bool with_news(Context& context, lines::Console& console, const NewsTeller& tell_news,
               const std::function<void()>& dialogue,
               const std::function<std::optional<int>()>& time_left) {
    const auto react = [&] {
        take_news_aloud(context, console);
        if (tell_news()) {
            return lines::Watch::Then::abandon;
        }
        if (const std::string banner = context.notices.take_new_banner(); !banner.empty()) {
            console.say(banner);
        }
        return lines::Watch::Then::keep_waiting;
    };
    return console.watching({context.hub.descriptor(), react, time_left}, dialogue);
}

void listen_as_watcher(Context& context, lines::Console& console, const NewsTeller& tell_news,
                       const std::function<void(std::string_view)>& hear) {
    const lines::Ending ending = lines::converse([&] {
        with_news(context, console, tell_news, [&] {
            console.listen([&](std::string_view line) {
                hear(line);
                return lines::Console::Heard::keep_listening;
            });
        });
    });
    if (ending == lines::Ending::quit) {
        lines::Console::leave(ending);
    }
    if (ending == lines::Ending::end_of_input) {
        await_news(context, console, tell_news);
    }
}

void await_news(Context& context, lines::Console& console, const NewsTeller& tell_news) {
    while (!tell_news()) {
        pollfd news{context.hub.descriptor(), POLLIN, 0};
        poll(&news, 1, -1);
        take_news_aloud(context, console);
    }
}

void tell_missed_results(Hub& hub, lines::Console& console) {
    for (const MissedResult& missed : hub.missed_results()) {
        console.say(describe(missed) + " while you were away.");
        hub.note_result_told(missed.id);
    }
}

void ChatDialogue::tell_news() {
    // On entering a room, a screen reader would otherwise read out all that it has kept.
    constexpr std::size_t most_old_lines = 5;
    std::vector<ChatLine> lines = chat_.take_lines();
    if (std::exchange(just_entered_, false) && lines.size() > most_old_lines) {
        lines.erase(lines.begin(), lines.end() - most_old_lines);
    }
    for (const ChatLine& line : lines) {
        console_.say(fmt::format("{} says: {}", line.speaker, line.text));
    }
}

lines::Commands ChatDialogue::commands() {
    return {{"say", "with some text, a line of chat",
             [this](std::string_view text) {
                 const Status said = chat_.say(text);
                 said ? tell_news() : console_.say(said.error().message);
             }},
            {"mute", "hear no chat", [this] { set_muted(true); }},
            {"unmute", "hear it again", [this] { set_muted(false); }}};
}

void ChatDialogue::set_muted(bool muted) {
    chat_.set_muted(muted);
    console_.say(muted ? "Chat is muted. Type unmute to hear it again." : "Chat is on.");
}

}  // namespace arcade::hosted
