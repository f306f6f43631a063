#include "app/host/command/command.hpp"

#include <fmt/format.h>

#include "app/host/command/options.hpp"
#include "app/host/system/programs.hpp"
#include "app/system/descriptor.hpp"

namespace arcade::host {
namespace {

std::vector<app::Option> host_options() {
    const Options usual;
    return {
        {"ACTION", "code|guests|ban|unban|ticket|backup|restore",
         "Instead of hosting: code prints the door code, guests lists the names, ban and unban "
         "shut NAME out and let them in, ticket gives NAME a new one, and backup and restore copy "
         "the host's files to and from the folder NAME"},
        {"NAME", "", "The guest, for ban, unban and ticket; the folder, for backup and restore"},
        {"--listen", "ADDRESS",
         "Where to listen; 127.0.0.1 by default, and 0.0.0.0 for everywhere"},
        {"--port", "N", fmt::format("{} by default; 0 takes a free one", usual.endpoint.port)},
        {"--open", "", "Let newcomers in without the door code"},
        {"--max-guests", "N",
         fmt::format("Connections at once; {} by default", usual.limits.guests)},
        {"--max-per-address", "N",
         fmt::format("Connections from one address, and new names a day; {} by default",
                     usual.limits.per_address)},
        {"--new", "", "With code: replace the door code"},
        {"--data-dir", "DIR", "Where the saved data is; the host keeps its own in host/ there"}};
}

app::ExitStatus hand_over(const app::Arguments& arguments, const app::Streams& /*streams*/) {
    // Mistakes are reported here, in the same way as every other command's.
    read_options(arguments);
    std::vector<std::string> words{helper_program("arcade-host")};
    for (const app::Option& option : host_options()) {
        if (const std::optional<std::string> value = arguments.text(option.name)) {
            words.push_back(option.name + "=" + *value);
        }
    }
    checked(execv(words.front().c_str(), exec_array(words).data()), words.front() + " cannot run");
    return app::ExitStatus::failure;
}

}  // namespace

app::Command host_command() {
    return {.name = "host",
            .summary = "Host an arcade that friends join with ssh",
            .options = host_options(),
            .run = hand_over};
}

}  // namespace arcade::host
