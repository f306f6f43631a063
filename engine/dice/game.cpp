#include "engine/dice/game.hpp"

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::dice {

Money Game::pool() const {
    return rounds_.empty() ? options_.pool : rounds_.back().pool_after;
}

Status Game::play(Move move) {
    if (finished()) {
        return Error{"The game is already over."};
    }
    if (move.bet == Money{}) {
        cashed_out_ = true;
        return {};
    }
    if (Status allowed = check_bet(move.bet, pool()); !allowed) {
        return allowed;
    }
    const Roll roll{1 + random_.below(6), 1 + random_.below(6)};
    const Money gain = winnings(move.call, move.bet, roll);
    rounds_.push_back({move, roll, gain, pool() + gain});
    ++(gain > Money{} ? results_.wins : results_.losses);
    stakes_[static_cast<int>(move.call)] += move.bet;
    best_pool_ = std::max(best_pool_, pool());
    return {};
}

std::string Game::headline() const {
    const std::string rolls = counted(std::ssize(rounds_), "roll");
    if (broke()) {
        return "Broke after " + rolls;
    }
    return fmt::format("{} {} after {}", finished() ? "Cashed out" : "Pool", to_string(pool()),
                       rolls);
}

Summary Game::summary() const {
    Summary summary{.finished = finished(), .results = results_};
    Takings takings{.won = pool() - options_.pool};
    // Divided last, so that fractions of a cent are not lost on every bet.
    for (const Call call : all_calls) {
        takings.staked += stakes_[static_cast<int>(call)];
        takings.expected += winnings_over_all_rolls(call, stakes_[static_cast<int>(call)]);
    }
    takings.expected = takings.expected / possible_rolls;
    summary.sums = takings.sums();
    summary.sums["rolls"] = std::ssize(rounds_);
    summary.peaks = peaks_of(best_pool());
    return summary;
}

Fields Game::encode(const Options& options) {
    return encode_pool(options.pool);
}

Result<Options> Game::decode_options(const Fields& fields) {
    return decode_pool(fields).map([](Money pool) { return Options{pool}; });
}

std::string Game::encode(Move move) {
    return terms_of(move.call).name.front() + std::to_string(move.bet.cents());
}

Result<Move> Game::decode_move(std::string_view word) {
    const Result<Call> call = parse_call(word.substr(0, 1));
    const auto cents = call ? parse_integer<std::int64_t>(word.substr(1)) : std::nullopt;
    if (!cents) {
        return Error{fmt::format("{} is not a move.", quote(word))};
    }
    return Move{Money::from_cents(*cents), *call};
}

std::string verdict(const Round& round) {
    return round.winnings > Money{} ? fmt::format("You won {}!", to_string(round.winnings))
                                    : "You lost!";
}

}  // namespace arcade::dice
