#include "app/host/command/options.hpp"

#include <filesystem>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/store/locations.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

/// Linux has 4,096 ptys unless it is told otherwise, and reserves a quarter of them.
constexpr int most_guests = 3000;

Action action_called(const std::string& word) {
    const std::map<std::string, Action> actions{
        {"", Action::serve},        {"code", Action::code},       {"guests", Action::guests},
        {"ban", Action::ban},       {"unban", Action::unban},     {"ticket", Action::ticket},
        {"backup", Action::backup}, {"restore", Action::restore}, {"organiser", Action::organiser},
        {"say", Action::say}};
    const auto found = actions.find(word);
    if (found == actions.end()) {
        throw app::UsageError(quote(word) + " is not an action of host.");
    }
    return found->second;
}

std::string words_after(const app::Arguments& arguments) {
    return fmt::to_string(fmt::join(arguments.list(names_option), " "));
}

void refuse_misplaced(const app::Arguments& arguments, Action action, const std::string& word) {
    for (const char* option : {"--listen", "--port", "--open", "--max-guests", "--max-per-address",
                               "--no-chat", "--games"}) {
        if (action != Action::serve && arguments.has(option)) {
            throw app::UsageError(fmt::format("{} does not apply to host {}.", option, word));
        }
    }
    if (action != Action::code && arguments.has("--new")) {
        throw app::UsageError("--new goes after host code.");
    }
    if (action != Action::organiser && arguments.has("--remove")) {
        throw app::UsageError("--remove goes after host organiser NAME.");
    }
    if (action == Action::say) {
        if (trim(words_after(arguments)).empty()) {
            throw app::UsageError("host say needs something to announce.");
        }
        return;
    }
    const std::vector<std::string> names = arguments.list(names_option);
    const bool needs_folder = action == Action::backup || action == Action::restore;
    const bool needs_name = needs_folder || action == Action::ban || action == Action::unban ||
                            action == Action::ticket || action == Action::organiser;
    if (needs_name && (names.empty() || names.front().empty())) {
        throw app::UsageError(
            fmt::format("host {} needs {}.", word, needs_folder ? "a folder" : "a guest's name"));
    }
    if (const std::size_t most = needs_name ? 1 : 0; names.size() > most) {
        throw app::UsageError(
            fmt::format("{} is one word too many for host {}.", quote(names[most]), word));
    }
}

Address listening_address(const std::string& typed) {
    const std::optional<Address> address = Address::parse(lower_case(trim(typed)));
    if (!address) {
        throw app::UsageError(fmt::format(
            "--listen takes an address of this machine, such as 0.0.0.0, :: or 192.168.1.5, "
            "not {}. A port goes after --port.",
            quote(typed)));
    }
    return *address;
}

}  // namespace

std::string host_folder(const app::Arguments& arguments) {
    const std::string data = store::directories(arguments.text("--data-dir")).data;
    if (data.empty()) {
        throw app::UsageError("There is no folder for the host's files. Give one with --data-dir.");
    }
    return std::filesystem::absolute(data) / "host";
}

Options read_options(const app::Arguments& arguments) {
    const std::string word = arguments.text("ACTION").value_or("");
    Options options{.action = action_called(word),
                    .folder = host_folder(arguments),
                    .open = arguments.has("--open"),
                    .offer = {.chat = !arguments.has("--no-chat")},
                    .is_launcher = arguments.has(launcher_option),
                    .from_menu = arguments.has(menu_option),
                    .new_code = arguments.has("--new"),
                    .remove = arguments.has("--remove"),
                    .name = words_after(arguments)};
    refuse_misplaced(arguments, options.action, word);
    if (const std::optional<std::string> typed = arguments.text("--listen")) {
        options.endpoint.address = listening_address(*typed);
    }
    const std::string games = lower_case(arguments.text("--games").value_or(""));
    for (const std::string_view kind : split(games, ", ")) {
        options.offer.games.emplace(kind);
    }
    const auto read = [&](std::string_view option, int least, int most, int& value) {
        value = arguments.integer(option, least, most).value_or(value);
    };
    read("--port", 0, 65535, options.endpoint.port);
    read("--max-guests", 1, most_guests, options.limits.guests);
    read("--max-per-address", 1, most_guests, options.limits.per_address);
    return options;
}

app::Arguments handed_over(std::span<const char* const> words) {
    Fields given;
    for (const std::string_view word : words) {
        const std::size_t equals = word.find('=');
        if (equals == std::string_view::npos) {
            throw app::UsageError("This program is started by `arcade host`; run that instead.");
        }
        given.emplace(word.substr(0, equals), word.substr(equals + 1));
    }
    return app::Arguments(given);
}

}  // namespace arcade::host
