#include "ui/blackjack/control/indices_job.hpp"

#include <utility>

#include "engine/blackjack/counting/kept_curves.hpp"

namespace arcade::blackjack {

IndicesJob::IndicesJob(const control::Services& services, const Rules& rules,
                       const CountingSystem& system)
    : services_(services),
      rules_(rules),
      system_(system),
      recalled_(recall_curves(services.preferences, rules, system)) {
    job_ = {services.worker,
            [rules, system, curves = recalled_, queue = services.queue, threads = services.threads,
             progress = progress_](const std::stop_token& stop) {
                std::optional<Indices> indices;
                if (curves) {
                    indices.emplace(rules, system, *curves);
                    return indices;
                }
                const auto tell = [&](double share) { *progress = share; };
                queue([&] { indices = Indices::compute(rules, system, stop, threads, tell); },
                      stop);
                return indices;
            }};
}

const std::optional<Indices>& IndicesJob::ready() {
    if (std::optional<Indices> done = job_.take().value_or(std::nullopt)) {
        keep(*std::move(done));
    }
    return indices_;
}

const Indices& IndicesJob::now() {
    if (!ready()) {
        job_.cancel();
        keep(recalled_ ? Indices(rules_, system_, *recalled_)
                       : Indices::compute(rules_, system_, {}, services_.threads).value());
    }
    return indices_.value();
}

void IndicesJob::keep(Indices indices) {
    if (!std::exchange(recalled_, std::nullopt)) {
        indices.remember(services_.preferences);
    }
    indices_ = std::move(indices);
}

}  // namespace arcade::blackjack
