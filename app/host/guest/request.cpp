#include "app/host/guest/request.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

struct GuestCommand {
    std::string_view word;
    Request::Kind kind;
    bool takes_name;
    std::string_view summary;
};

constexpr std::array<GuestCommand, 7> guest_commands{{
    {"play", Request::Kind::play, true, "a match of Connect Four with OTHER"},
    {"watch", Request::Kind::watch, true, "watch OTHER's game"},
    {"blackjack", Request::Kind::table, false, "a seat at a shared table"},
    {"dice", Request::Kind::table, false, "a seat at a shared table of Over/Under 7"},
    {"who", Request::Kind::who, false, "who is here"},
    {"leaders", Request::Kind::leaders, false, "the ratings"},
    {"history", Request::Kind::history, false, "your games, as JSON"},
}};

Error with_command_list(const std::string& cause) {
    std::string text = cause + " Give none for the home screen, or one of these:";
    for (const GuestCommand& command : guest_commands) {
        text += fmt::format("\n  {:<13}{}",
                            std::string(command.word) + (command.takes_name ? " OTHER" : ""),
                            command.summary);
    }
    return {text +
            "\nWith a command, `ssh -t` gives the full screen, and plain `ssh` gives words."};
}

}  // namespace

Result<Request> Request::parse(std::string_view command, const hosted::FindPlayer& find_player) {
    const std::vector<std::string_view> words = split(command, " \t");
    if (words.empty()) {
        return Request{};
    }
    const auto* const found =
        std::ranges::find(guest_commands, lower_case(words[0]), &GuestCommand::word);
    if (found == guest_commands.end() || words.size() != (found->takes_name ? 2 : 1)) {
        return with_command_list(quote(command) + " is not a command of this arcade.");
    }
    if (!found->takes_name) {
        return Request{found->kind, std::string(found->word)};
    }
    const Result<std::string> name = find_player(words[1]);
    return name ? Result(Request{found->kind, *name}) : with_command_list(name.error().message);
}

}  // namespace arcade::app
