#pragma once

#include <map>

#include "app/host/door/token_bucket.hpp"
#include "app/host/system/address.hpp"

namespace arcade::host {

/// A Rate for each network. It remembers only those that have lately spent some.
class Throttle {
public:
    explicit Throttle(Rate rate) : rate_(rate) {}

    /// Zero if the address may go ahead.
    [[nodiscard]] Clock::duration wait(const Address& address, Time now) const {
        const auto found = buckets_.find(address.network());
        return (found == buckets_.end() ? now : std::max(found->second.ready_at(1), now)) - now;
    }

    void spend(const Address& address, Time now) {
        std::erase_if(buckets_, [now](const auto& entry) { return entry.second.is_full(now); });
        buckets_.try_emplace(address.network(), rate_).first->second.spend(1, now);
    }

private:
    Rate rate_;
    std::map<Address, TokenBucket> buckets_;
};

}  // namespace arcade::host
