#include "ui/terminal/pacer.hpp"

#include <algorithm>
#include <utility>

namespace arcade::terminal {
namespace {

constexpr kit::Millis longest_gap_in_a_run = 500;

}  // namespace

bool Pacer::frame_sent(kit::Millis time) {
    if (!quickest_ && !awaited_.empty()) {
        return false;
    }
    // A reply costs a host as much to carry as the frame did, and only a run of frames can pile up.
    const bool is_alone =
        time >= std::max(std::exchange(last_frame_, time), last_exchange_) + longest_gap_in_a_run;
    if (is_alone) {
        last_request_ = time;
    }
    if (quickest_ && awaited_.empty() &&
        (time < last_request_ + allowance || trusted_frames_-- > 0)) {
        return false;
    }
    last_request_ = time;
    std::erase_if(awaited_, [time](kit::Millis sent) { return time >= sent + patience; });
    awaited_.push_back(time);
    ++unanswered_;
    last_exchange_ = time;
    return true;
}

void Pacer::reply_came(kit::Millis time) {
    unanswered_ = std::max(0, unanswered_ - 1);
    last_exchange_ = time;
    if (!awaited_.empty()) {
        const kit::Millis taken = time - awaited_.front();
        quickest_ = std::min(quickest_.value_or(taken), taken);
        trusted_frames_ = taken < allowance / 2 ? frames_on_trust : 0;
        awaited_.pop_front();
    }
}

bool Pacer::behind(kit::Millis time) const {
    return quickest_ && !awaited_.empty() && time > awaited_.front() + *quickest_ + allowance &&
           time < awaited_.back() + patience;
}

std::optional<kit::Millis> Pacer::awaited_until() const {
    if (unanswered_ == 0) {
        return std::nullopt;
    }
    return last_exchange_ + (quickest_ ? leaving_patience : first_patience);
}

}  // namespace arcade::terminal
