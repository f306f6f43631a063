#include "ui/lobby/context.hpp"

#include <algorithm>
#include <iterator>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

/// The ratings stay first.
void gather_leaderboards(Context& context) {
    context.leaderboards.resize(1);
    for (const SharedGameDescription& game : context.games) {
        std::ranges::copy(game.leaderboards, std::back_inserter(context.leaderboards));
    }
}

}  // namespace

std::vector<std::string> Leaderboard::lines(Hub& hub, int most) const {
    std::vector<std::string> all;
    for (const Leader& leader : leaders(hub, most)) {
        all.push_back(leader.name + " " + format(leader.score) +
                      (leader.provisional ? " provisional" : ""));
    }
    return all;
}

void Context::add(SharedGameDescription game, Catalogue& catalogue) {
    GameMode& mode = game.records.mode;
    mode.resume = [enter = game.screen](const SavedGame& saved, const kit::Services& services) {
        return enter(saved.id, services);
    };
    mode.resume_in_lines = [enter = game.dialogue](const SavedGame& saved,
                                                   const lines::Services& services) {
        return enter(saved.id, services);
    };
    std::ranges::find(catalogue.games, game.kind, &GameDescription::kind)->shared = game.records;
    games.push_back(std::move(game));
    std::ranges::stable_partition(games,
                                  [](const auto& one) { return one.challenges.has_value(); });

    gather_leaderboards(*this);
}

void Context::keep_what_is_offered(Catalogue& catalogue) {
    const auto is_left_out = [this](const auto& game) {
        return !hub.bulletin().offer.has(game.kind);
    };
    std::erase_if(games, is_left_out);
    std::erase_if(catalogue.games, is_left_out);
    gather_leaderboards(*this);
}

std::string Context::name_of(const std::string& kind, const Fields& options) const {
    const auto game = std::ranges::find(games, kind, &SharedGameDescription::kind);
    return game == games.end() ? printable(kind) : game->name(options);
}

std::string Context::describe(const Terms& terms) const {
    return name_of(terms.kind, terms.rules) + ", " + terms.description();
}

std::string Context::describe(const Challenge& challenge) const {
    return describe(challenge.terms) + ", " + who_opens(challenge, hub.player());
}

Activity Context::room(const std::string& kind, GameId id) const {
    const auto game = std::ranges::find(games, kind, &SharedGameDescription::kind);
    if (game == games.end()) {
        return deferred({},
                        [kind] { return Error{"This arcade does not host " + quote(kind) + "."}; });
    }
    return {.screen = std::bind_front(game->screen, id),
            .dialogue = [game, id](const lines::Services& services) {
                if (const Status entered = game->dialogue(id, services); !entered) {
                    services.console.say_refusal(entered.error());
                }
            }};
}

Activity deferred(std::string label, const std::function<Result<Activity>()>& choose) {
    return {.label = std::move(label),
            .screen =
                [choose](const kit::Services& services) {
                    const Result<Activity> chosen = choose();
                    return chosen ? chosen->screen(services) : chosen.error();
                },
            .dialogue =
                [choose](const lines::Services& services) {
                    const Result<Activity> chosen = choose();
                    chosen ? chosen->dialogue(services)
                           : services.console.say_refusal(chosen.error());
                }};
}

}  // namespace arcade::hosted
