#include "ui/catalogue/offers.hpp"

#include <utility>

namespace arcade {
namespace {

Activity continuing(const Catalogue& catalogue, const Listing& game) {
    return {.label = "Continue " + catalogue.title_of(game.kind),
            .short_name = "continue",
            .screen =
                [&catalogue, id = game.id](const kit::Services& services) {
                    return catalogue.resume(services.archive.open(id), services);
                },
            .dialogue =
                [&catalogue, id = game.id](const lines::Services& services) {
                    services.console.report(catalogue.resume(services.archive.open(id), services));
                },
            .shortcut = 'c'};
}

}  // namespace

std::vector<Offer> offers_of(const Catalogue& catalogue, const control::Services& services) {
    std::vector<Offer> offers;
    const std::optional<Listing> latest = services.archive.latest_unfinished("");
    std::optional<Call> call = catalogue.call();
    const bool is_one_game = call && latest && call->room == latest->id;
    if (call) {
        call->activity.short_name = is_one_game ? "continue" : "waiting";
        call->activity.shortcut = call->activity.short_name.front();
        offers.push_back({std::move(call->activity)});
    }
    if (latest && !is_one_game) {
        offers.push_back({continuing(catalogue, *latest),
                          catalogue.overview(services.archive, latest->id).headline});
    }
    for (const GameDescription& game : catalogue.games) {
        for (const Activity& activity : game.activities) {
            if (activity.is_waiting &&
                activity.is_waiting(services.archive, services.preferences)) {
                offers.push_back({activity, activity.read_note(services)});
            }
        }
    }
    return offers;
}

}  // namespace arcade
