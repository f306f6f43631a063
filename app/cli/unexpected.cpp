#include "app/cli/unexpected.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

template <class Named>
std::vector<std::string_view> names_of(const std::vector<Named>& items) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(),
                           [](const Named& item) { return std::string_view(item.name); });
    return names;
}

/// The name that starts most like the word, if any starts with three of its letters.
std::string guess_at(std::string_view word, const std::vector<std::string_view>& names) {
    std::string_view best;
    std::ptrdiff_t longest = word.starts_with("--") ? 4 : 2;
    for (const std::string_view name : names) {
        const std::ptrdiff_t shared = std::ranges::mismatch(word, name).in1 - word.begin();
        if (shared > longest) {
            longest = shared;
            best = name;
        }
    }
    return best.empty() ? "" : fmt::format(" Did you mean {}?", best);
}

std::string explain_option(std::string_view name, const Command& command, const Program& program) {
    std::vector<std::string_view> owners;
    for (const Command& other : program.commands) {
        if (std::ranges::count(names_of(other.options), name) > 0) {
            owners.emplace_back(other.name);
        }
    }
    return fmt::format("{} is not an option of {}.{}", quote(name), command.name,
                       owners.empty() ? guess_at(name, names_of(command.options))
                                      : fmt::format(" It goes after {}.", either(owners)));
}

}  // namespace

std::string explain_unexpected(std::string_view word, const Command& command,
                               const Program& program) {
    if (word.starts_with('-')) {
        return explain_option(word.substr(0, word.find('=')), command, program);
    }
    if (&command != &program.root) {
        return fmt::format("{} is one word too many for {}.", quote(word), command.name);
    }
    const std::vector<std::string_view> names = names_of(program.commands);
    const std::string guess = guess_at(lower_case(word), names);
    return fmt::format("{} is not a command.{}", quote(word),
                       guess.empty() ? fmt::format(" Choose {}.", either(names)) : guess);
}

}  // namespace arcade::app
