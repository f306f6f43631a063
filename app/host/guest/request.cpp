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
    std::string_view arguments;
    std::string_view summary;
};

constexpr std::array<GuestCommand, 9> guest_commands{{
    {"play", Request::Kind::play, "OTHER [TERM...]",
     "a match of Connect Four with OTHER, or anyone"},
    {"watch", Request::Kind::watch, "OTHER", "watch OTHER's game"},
    {"blackjack", Request::Kind::table, "", "a seat at a shared table"},
    {"dice", Request::Kind::table, "", "a seat at a shared table of Over/Under 7"},
    {"tournaments", Request::Kind::tournaments, "", "the tournaments of Connect Four"},
    {"tournament", Request::Kind::tournament, "VERB TITLE",
     "new, join, leave, start, play or standings"},
    {"who", Request::Kind::who, "", "who is here"},
    {"leaders", Request::Kind::leaders, "", "the ratings"},
    {"history", Request::Kind::history, "", "your games, as JSON"},
}};

Error with_command_list(const std::string& cause) {
    std::string text = cause + " Give none for the home screen, or one of these:";
    for (const GuestCommand& command : guest_commands) {
        text += fmt::format("\n  {:<22}{}", fmt::format("{} {}", command.word, command.arguments),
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
    if (found != guest_commands.end() && found->kind == Kind::tournament) {
        return Request{found->kind, std::string(trim(trim(command).substr(words[0].size())))};
    }
    const bool has_terms =
        found != guest_commands.end() && found->kind == Kind::play && words.size() > 2;
    if (found == guest_commands.end() ||
        (words.size() != (found->arguments.empty() ? 1 : 2) && !has_terms)) {
        return with_command_list(quote(command) + " is not a command of this arcade.");
    }
    if (found->arguments.empty()) {
        return Request{found->kind, std::string(found->word)};
    }
    const Result<std::string> name = find_player(words[1]);
    if (!name) {
        return with_command_list(name.error().message);
    }
    return Request{found->kind,
                   std::string(trim(command.substr(words[1].data() - command.data())))};
}

}  // namespace arcade::app
