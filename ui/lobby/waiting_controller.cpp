#include "ui/lobby/waiting_controller.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/either.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/similar_names.hpp"

namespace arcade::hosted {
namespace {

std::string doubt_about(const std::string& name, Hub& hub) {
    std::vector<std::string> players = hub.players();
    if (name.empty() || std::ranges::count(players, name) > 0) {
        return {};
    }
    std::erase(players, hub.player());
    const std::vector<std::string> near = similar_names(name, players);
    return fmt::format("Nobody here is called {} yet.", name) +
           (near.empty() ? "" : " Did you mean " + either(near) + "?");
}

}  // namespace

WaitingController::WaitingController(Context& context, Challenge challenge)
    : context_(context),
      challenge_(std::move(challenge)),
      presence_(context.hub.enter_location({Place::waiting})),
      doubt_(doubt_about(challenge_.opponent, context.hub)) {}

std::string WaitingController::title() const {
    return "Waiting for " + (challenge_.opponent.empty() ? "an opponent" : challenge_.opponent) +
           ".";
}

std::string WaitingController::advice() const {
    return challenge_.lapses() ? "The challenge stays open while you are connected."
                               : "The challenge stays open if you leave.";
}

std::optional<Activity> WaitingController::match() const {
    return challenge_.match ? std::optional(context_.room(challenge_.terms.kind, *challenge_.match))
                            : std::nullopt;
}

control::Actions WaitingController::actions() {
    const auto withdraw = [this] {
        Status withdrawn = context_.hub.cancel(challenge_.id);
        if (withdrawn) {
            is_off_ = true;
            report(control::Event::Kind::result, "Withdrawn.");
        }
        return withdrawn;
    };
    return {{.word = "withdraw",
             .help = "withdraw the challenge",
             .keys = {control::key('w')},
             .run = withdraw}};
}

Status WaitingController::advance() {
    if (over() || !news_.has_news(context_.hub)) {
        return {};
    }
    if (const std::optional<Challenge> now = context_.hub.find(challenge_.id)) {
        challenge_ = *now;
        doubt_ = doubt_.empty() ? "" : doubt_about(challenge_.opponent, context_.hub);
    } else {
        is_off_ = true;
        report(control::Event::Kind::remark, "The challenge was declined, or replaced by another.");
    }
    return {};
}

}  // namespace arcade::hosted
