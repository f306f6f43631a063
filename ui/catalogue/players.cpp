#include "ui/catalogue/players.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/kit/text_entry.hpp"

namespace arcade {

std::string KnownPlayer::label() const {
    return printable(name.empty() || name == key ? key : fmt::format("{} ({})", name, key));
}

Status Players::add(std::string_view typed) {
    const Result<std::string> name = parse_player_name(typed);
    if (!name) {
        return name.error();
    }
    const auto folded = [](std::string_view text) { return lower_case(to_nfc(trim(text))); };
    for (const KnownPlayer& player : all()) {
        if (folded(*name) == folded(player.key) || folded(*name) == folded(player.name)) {
            return Error{fmt::format("{} plays here already. Choose them, or another name.",
                                     player.label())};
        }
    }
    return create(*name);
}

Result<std::string> parse_player_name(std::string_view typed) {
    const std::string_view name = trim(typed);
    if (name.empty()) {
        return Error{"Type a name first."};
    }
    if (graphemes(name).size() > kit::longest_name) {
        return Error{fmt::format("A name has at most {} characters.", kit::longest_name)};
    }
    if (printable(name) != name) {
        return Error{quote(name) + " has a character that cannot be shown."};
    }
    return to_nfc(name);
}

}  // namespace arcade
