#include "ui/plain/lobby.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/plain/menu.hpp"

namespace arcade::plain {
namespace {

const Cabinet* cabinet_of(const std::vector<Cabinet>& cabinets, std::string_view kind) {
    const auto found = std::ranges::find_if(
        cabinets, [kind](const Cabinet& cabinet) { return cabinet.kind == kind; });
    return found == cabinets.end() ? nullptr : &*found;
}

/// The games' titles come first.
std::vector<Opening> openings_of(const std::vector<Cabinet>& cabinets) {
    std::vector<Opening> openings;
    openings.reserve(cabinets.size());
    for (const Cabinet& cabinet : cabinets) {
        openings.push_back(cabinet.usual);
    }
    for (const Cabinet& cabinet : cabinets) {
        openings.insert(openings.end(), cabinet.others.begin(), cabinet.others.end());
    }
    return openings;
}

void continue_game(Services services, const std::vector<Cabinet>& cabinets, GameId id) {
    Result<SavedGame> saved = services.archive.open(id);
    if (const Status resumed = saved ? resume(cabinets, *std::move(saved)) : saved.error();
        !resumed) {
        services.console.say(printable(resumed.error().message));
    }
}

/// What the player chose to do, or nothing for Quit.
std::function<void()> choose_game(Services services, const std::vector<Cabinet>& cabinets) {
    Menu menu{.title = "Terminal Arcade"};
    std::vector<std::function<void()>> actions;
    for (const Opening& opening : openings_of(cabinets)) {
        actions.push_back(opening.play);
        menu.items.push_back({std::to_string(actions.size()), opening.label, {opening.short_name}});
    }
    // These two have letters, so that a script's numbers mean the same with or without Continue.
    const std::optional<Listing> latest = services.archive.latest_unfinished("");
    if (const Cabinet* cabinet = latest ? cabinet_of(cabinets, latest->kind) : nullptr) {
        actions.emplace_back(
            [services, &cabinets, id = latest->id] { continue_game(services, cabinets, id); });
        menu.items.push_back(
            {"C",
             fmt::format("Continue {}: {}", cabinet->usual.label, printable(latest->headline)),
             {"continue"}});
    }
    actions.emplace_back();
    menu.items.push_back({"Q", "Quit"});
    return actions[choose(services.console, menu)];
}

}  // namespace

Status resume(const std::vector<Cabinet>& cabinets, SavedGame saved) {
    const Cabinet* cabinet = cabinet_of(cabinets, saved.record.kind);
    if (cabinet == nullptr) {
        return Error{fmt::format("This version cannot play {}.", quote(saved.record.kind))};
    }
    return cabinet->resume(std::move(saved));
}

void run_lobby(Services services, std::vector<Cabinet> cabinets) {
    std::ranges::sort(
        cabinets, [](const Cabinet& a, const Cabinet& b) { return a.usual.label < b.usual.label; });
    while (const std::function<void()> game = choose_game(services, cabinets)) {
        if (converse(game) == Ending::end_of_input) {
            Console::leave(Ending::end_of_input);
        }
    }
}

}  // namespace arcade::plain
