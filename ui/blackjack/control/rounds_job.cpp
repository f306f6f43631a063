#include "ui/blackjack/control/rounds_job.hpp"

#include <algorithm>
#include <utility>

namespace arcade::blackjack {

RoundsJob::RoundsJob(const control::Services& services, SimulatedTable table, std::int64_t rounds)
    : services_(services),
      table_(std::make_shared<const SimulatedTable>(std::move(table))),
      rounds_(rounds) {
    start_share();
}

bool RoundsJob::collect() {
    const std::optional<ResultCounts> share = job_.take().value_or(std::nullopt);
    if (!share) {
        return false;
    }
    results_ = results_ ? * results_ += *share : *share;
    played_ = end_of_share_;
    if (played_ < rounds_) {
        start_share();
    }
    return true;
}

void RoundsJob::start_share() {
    constexpr std::int64_t shares = 10;
    const std::int64_t batches = 1 + (rounds_ - 1) / (shares * rounds_in_a_batch);
    end_of_share_ = std::min(rounds_, played_ + batches * rounds_in_a_batch);
    job_ = {services_.worker,
            [table = table_, first = played_, end = end_of_share_, threads = services_.threads,
             queue = services_.queue](const std::stop_token& stop) {
                std::optional<ResultCounts> share;
                queue([&] { share = play_rounds(*table, first, end, {threads, stop}); }, stop);
                return share;
            }};
}

}  // namespace arcade::blackjack
