#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/money.hpp"
#include "engine/core/random.hpp"
#include "engine/core/record.hpp"
#include "engine/dice/purse.hpp"

namespace arcade::dice {

struct Options {
    Money pool = default_pool;

    bool operator==(const Options&) const = default;
};

class Game {
public:
    using Options = dice::Options;
    using Move = dice::Move;
    static constexpr std::string_view kind = "dice";

    Game(const Options& options, Seed seed) : options_(options), random_(seed) {
        purse_.buy_in(options.pool);
    }

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const std::vector<Round>& rounds() const { return rounds_; }
    [[nodiscard]] Money pool() const { return purse_.pool(); }
    [[nodiscard]] Money best_pool() const { return purse_.best_pool(); }
    [[nodiscard]] bool broke() const { return pool() == Money{}; }
    [[nodiscard]] bool finished() const { return cashed_out_ || broke(); }

    Status play(Move move);

    [[nodiscard]] std::string headline() const { return purse_.headline(cashed_out_); }
    [[nodiscard]] Summary summary() const;

    [[nodiscard]] static Fields encode(const Options& options);
    [[nodiscard]] static std::string encode(Move move);
    [[nodiscard]] static Result<Options> decode_options(const Fields& fields);
    [[nodiscard]] static Result<Move> decode_move(std::string_view word);

private:
    Options options_;
    Random random_;
    std::vector<Round> rounds_;
    Purse purse_;
    bool cashed_out_ = false;
};

/// "You won $40!" or "You lost!".
[[nodiscard]] std::string verdict(const Round& round);

}  // namespace arcade::dice
