#include "engine/dice/game.hpp"

#include <fmt/core.h>

#include "engine/core/betting.hpp"
#include "engine/core/text.hpp"

namespace arcade::dice {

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
    rounds_.push_back(purse_.settle(move, throw_dice(random_)));
    return {};
}

Summary Game::summary() const {
    Summary summary = purse_.summary();
    summary.finished = finished();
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
