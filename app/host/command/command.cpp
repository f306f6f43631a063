#include "app/host/command/command.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/host/command/options.hpp"
#include "app/host/system/programs.hpp"
#include "app/system/descriptor.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

std::vector<app::Option> host_options(const std::vector<std::string>& kinds) {
    const Options usual;
    return {
        {"ACTION", "code|guests|ban|unban|ticket|organiser|say|backup|restore",
         "Instead of hosting: code prints the door code, guests lists the names, ban and unban "
         "shut NAME out and let them in, ticket gives NAME a new one, organiser makes NAME one, "
         "say announces its words to every guest, and backup and restore copy "
         "the host's files to and from the folder NAME"},
        {names_option, "",
         "The guest, for ban, unban, ticket and organiser; the text, for say; the folder, for "
         "backup and restore"},
        {"--listen", "ADDRESS",
         "Where to listen; 127.0.0.1 by default, and 0.0.0.0 for everywhere"},
        {"--port", "N", fmt::format("{} by default; 0 takes a free one", usual.endpoint.port)},
        {"--open", "", "Let newcomers in without the door code"},
        {"--no-chat", "", "Offer no chat; announcements still reach everyone"},
        {"--games", "LIST",
         fmt::format("Offer only these, out of {}; all by default", fmt::join(kinds, ","))},
        {"--max-guests", "N",
         fmt::format("Connections at once; {} by default", usual.limits.guests)},
        {"--max-per-address", "N",
         fmt::format("Connections from one address, and new names a day; {} by default",
                     usual.limits.per_address)},
        {"--new", "", "With code: replace the door code"},
        {"--remove", "", "With organiser: NAME is one no longer"},
        {"--data-dir", "DIR", "Where the saved data is; the host keeps its own in host/ there"}};
}

void check_games(const std::set<std::string>& named, const std::vector<std::string>& kinds) {
    const auto unknown = std::ranges::find_if(
        named, [&](const std::string& kind) { return std::ranges::count(kinds, kind) == 0; });
    if (named.empty() || unknown != named.end()) {
        throw app::UsageError(fmt::format("--games takes one or more of {}, with commas between{}.",
                                          fmt::join(kinds, ", "),
                                          named.empty() ? "" : ", not " + quote(*unknown)));
    }
}

app::ExitStatus hand_over(const std::vector<std::string>& kinds, const app::Arguments& arguments,
                          const app::Streams& /*streams*/) {
    // Mistakes are reported here, in the same way as every other command's.
    const Options options = read_options(arguments);
    if (arguments.has("--games")) {
        check_games(options.offer.games, kinds);
    }
    std::vector<std::string> words{helper_program("arcade-host")};
    for (const app::Option& option : host_options(kinds)) {
        if (const std::optional<std::string> value = arguments.text(option.name)) {
            // A list has null characters, which no word can hold.
            words.push_back(option.name + "=" + (option.is_list() ? options.name : *value));
        }
    }
    checked(execv(words.front().c_str(), exec_array(words).data()), words.front() + " cannot run");
    return app::ExitStatus::failure;
}

}  // namespace

app::Command host_command(const std::vector<std::string>& kinds) {
    return {.name = "host",
            .summary = "Host an arcade that friends join with ssh",
            .options = host_options(kinds),
            .run = std::bind_front(hand_over, kinds)};
}

}  // namespace arcade::host
