#include "ui/lobby/lobby_controller.hpp"

#include <algorithm>
#include <iterator>

#include "ui/lobby/activities.hpp"
#include "ui/lobby/organiser.hpp"

namespace arcade::hosted {

LobbyController::LobbyController(Context& context, ItemFinder find_item)
    : context_(context),
      find_item_(std::move(find_item)),
      presence_(context.hub.enter_location({Place::lobby})) {
    if (std::exchange(context.opens_on_invitation, false)) {
        destination_ = invitation(context);
    }
}

bool LobbyController::refresh() {
    const bool has_news = news_.has_news(context_.hub);
    if (has_news) {
        items_ = lobby_items(context_);
    }
    return has_news;
}

control::Actions LobbyController::actions() {
    using control::Key;
    const Result<LobbyItem> selected = find_item_({});
    const bool is_challenge = selected && selected->challenge;
    control::Actions all{
        {.help = "play, accept, watch, or challenge that guest",
         .keys = {Key::enter},
         .footer = "open",
         .guarded = true,
         .run = [this](std::string_view item) { return open(item); }},
        {.word = "play",
         .help = "with a name or anyone, and terms such as 5+3 friendly first 8x8, challenge",
         .run = [this](std::string_view name) { return go_to(play_with(context_, name)); }},
        {.word = "watch",
         .help = "with a name, follow that guest's game",
         .run = [this](std::string_view name) { return go_to(watch(context_, name)); }},
        {.word = "decline",
         .aliases = {"withdraw"},
         .help = "decline that challenge, or withdraw your own",
         .keys = is_challenge ? std::vector{control::key('d')} : std::vector<Key>{},
         .footer = is_challenge && selected->urgent ? "decline" : "delete",
         .run = [this](std::string_view item) { return call_off(item); }}};
    const auto done = [this](const std::string& answer) {
        report(control::Event::Kind::result, answer);
    };
    std::ranges::move(organiser_actions(context_, done), std::back_inserter(all));
    return all;
}

Status LobbyController::open(std::string_view item) {
    return go_to(find_item_(item).map([](const LobbyItem& found) { return found.activity; }));
}

Status LobbyController::go_to(const Result<Activity>& activity) {
    if (!activity) {
        return activity.error();
    }
    destination_ = *activity;
    return {};
}

Status LobbyController::call_off(std::string_view item) {
    const Result<LobbyItem> found = find_item_(item);
    if (!found || !found->challenge) {
        return found ? Error{"That is not a challenge to you, or one of your own."} : found.error();
    }
    Status cancelled = context_.hub.cancel(*found->challenge);
    if (cancelled) {
        report(control::Event::Kind::result, "That challenge is off.");
    }
    return cancelled;
}

}  // namespace arcade::hosted
