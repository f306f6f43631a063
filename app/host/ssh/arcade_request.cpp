#include "app/host/ssh/arcade_request.hpp"

#include <algorithm>

#include <sys/ioctl.h>

#include "app/host/system/messages.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {

void set_window_size(int terminal, WindowSize window) {
    const winsize size{.ws_row = static_cast<unsigned short>(window.rows),
                       .ws_col = static_cast<unsigned short>(window.columns)};
    ioctl(terminal, TIOCSWINSZ, &size);
}

std::string ArcadeRequest::encode() const {
    const WindowSize size = window.value_or(WindowSize{});
    return join_fields({command, std::to_string(size.columns), std::to_string(size.rows)}) +
           join_fields(environment.variables());
}

ArcadeRequest ArcadeRequest::decode(std::string_view text) {
    constexpr std::size_t first_variable = 3;
    std::vector<std::string> fields = split_fields(text);
    fields.resize(std::max(fields.size(), first_variable));
    ArcadeRequest request{fields[0]};
    if (const WindowSize size{parse_integer(fields[1]).value_or(0),
                              parse_integer(fields[2]).value_or(0)};
        size.columns > 0 && size.rows > 0) {
        request.window = size;
    }
    for (const std::string_view variable : std::span(fields).subspan(first_variable)) {
        const std::string_view name = variable.substr(0, variable.find('='));
        const std::string_view value = variable.substr(std::min(name.size() + 1, variable.size()));
        if (name == "TERM") {
            request.environment.set_terminal(value);
        } else {
            request.environment.offer(name, value);
        }
    }
    return request;
}

}  // namespace arcade::host
