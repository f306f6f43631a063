#include "app/host/hub/lobby_waker.hpp"

#include <algorithm>

#include "app/host/hub/presence_rows.hpp"

namespace arcade::hosted {

std::optional<Millis> LobbyWaker::due() const {
    if (!unwoken_.empty()) {
        return next_group_;
    }
    return changed_ ? std::optional(std::max(next_pass_, next_group_)) : std::nullopt;
}

void LobbyWaker::run(const SharedFile& file, Millis now) {
    if (now < due().value_or(end_of_time)) {
        return;
    }
    if (unwoken_.empty()) {
        changed_ = false;
        next_pass_ = now + second;
        unwoken_ = file.read(presence_rows::lobby_viewers);
    }
    for (int woken = 0; woken < guests_at_once && !unwoken_.empty(); ++woken) {
        wake(file.folder(), unwoken_.back());
        unwoken_.pop_back();
    }
    next_group_ = now + between_groups;
}

}  // namespace arcade::hosted
