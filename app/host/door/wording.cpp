#include "app/host/door/wording.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::host::wording {

std::string choose_another(std::string_view problem) {
    return fmt::format("{} Choose another by putting it before the @: ssh NAME@HOST", problem);
}

std::string taken() {
    return "That name is taken. If it is yours, give your ticket. If not, choose another by "
           "putting it before the @: ssh NAME@HOST";
}

std::string before_question(bool door_is_open) {
    if (door_is_open) {
        return taken();
    }
    return "New here? Give the door code from your host. Coming back? Give your ticket.\n"
           "Nothing shows as you type, and you can paste.";
}

std::string too_many(std::string_view what, Clock::duration wait) {
    using namespace std::chrono;
    return fmt::format("There have been too many {} from your address. Try again in {}.", what,
                       wait < minutes(2) ? counted(ceil<seconds>(wait).count(), "second")
                                         : counted(ceil<minutes>(wait).count(), "minute"));
}

std::string welcome(const Name& name, std::string_view ticket, bool has_key) {
    return fmt::format(
        "Welcome, {}! The name is yours from now on.\n\n    Your ticket: {}\n\n"
        "Write it down, since it is shown only this once. {}\n{}",
        name.spelling(), ticket, has_key ? "Your key lets you back in," : "It lets you back in.",
        has_key ? "and the ticket does the same from another computer.\n" : key_advice);
}

}  // namespace arcade::host::wording
