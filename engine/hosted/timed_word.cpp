#include "engine/hosted/timed_word.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {

std::string TimedWord::encode() const {
    return fmt::format("{}@{}:{}",
                       seat == host_seat ? "host" : std::to_string(static_cast<int>(seat)), time,
                       word);
}

Result<TimedWord> TimedWord::decode(std::string_view text) {
    const std::size_t at = text.find('@');
    const std::size_t colon = text.find(':', at);
    if (colon != std::string_view::npos) {
        const std::string_view mover = text.substr(0, at);
        const auto seat = parse_integer<std::uint16_t>(mover);
        const auto time = parse_integer<Millis>(text.substr(at + 1, colon - at - 1));
        if ((seat || mover == "host") && time && *time >= 0 && *time <= end_of_time) {
            return TimedWord{seat ? Seat{*seat} : host_seat, *time,
                             std::string(text.substr(colon + 1))};
        }
    }
    return Error{quote(text) + " is not a move."};
}

}  // namespace arcade::hosted
