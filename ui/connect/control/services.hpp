#pragma once

#include <functional>
#include <memory>
#include <utility>

#include "engine/connect/computer/player.hpp"
#include "engine/connect/game.hpp"
#include "engine/connect/side_names.hpp"
#include "engine/progress/kept_rating.hpp"
#include "ui/connect/control/solver_gate.hpp"
#include "ui/control/services.hpp"

namespace arcade::connect {

/// A bot that the player's command line has started, for that board.
struct StartedBot {
    Entrant entrant;
    Shape shape;
};

/// What the arcade lends to Connect Four's controllers. The computer is private, so that the only
/// way to the solver's advice is `solve`, which asks the gate.
class Services : public control::Services {
public:
    /// Only the worker's tasks touch the computer, which outlives them.
    Services(const control::Services& lent, Computer& computer, RatedMatches* matches = nullptr,
             const StartedBot* bot = nullptr)
        : control::Services(lent),
          gate(archive, preferences, matches),
          computer_(computer),
          bot_(bot) {}

    /// Makes the job `work(computer, stop)`, which is about that board, unless that is refused.
    template <class Answer, class Work>
    [[nodiscard]] std::optional<SolverRefusal> solve(const Board& board, SolverUse use,
                                                     control::Job<Answer>& job, Work work) const {
        std::optional<SolverRefusal> refusal = gate.check(board, use);
        if (!refusal) {
            job = {worker, std::bind_front(std::move(work), std::ref(computer_))};
        }
        return refusal;
    }

    [[nodiscard]] Session<Game> begin_game(Options options) const {
        options.seeded = seed_was_given;
        return begin<Game>(options);
    }

    /// Null between two people, and for a bot that the command line has not started.
    [[nodiscard]] std::shared_ptr<Player> opponent(const Game& game) const {
        const Options& options = game.options();
        if (options.computer) {
            return std::make_shared<LadderPlayer>(computer_, *options.computer, game.seed());
        }
        const bool is_started = bot_ != nullptr && !options.bot.empty() &&
                                bot_->entrant.name == options.bot &&
                                bot_->shape == options.start.shape();
        return is_started ? bot_->entrant.player(computer_, game.seed()) : nullptr;
    }

    [[nodiscard]] auto seat(const Entrant& o, const Entrant& x, Seed game_seed) const {
        return seat_players(o, x, computer_, game_seed);
    }

    /// The player's name, or "You".
    [[nodiscard]] std::string own_name() const { return player().empty() ? "You" : player(); }

    SolverGate gate;
    /// What the front end's board shows the sides as, given the colour of the first disc.
    std::function<SideNames(DiscColour opener)> side_names = [](DiscColour) { return SideNames{}; };

private:
    Computer& computer_;
    const StartedBot* bot_;
};

/// Hints or a review, worked out in the background a step at a time so that each step can be shown.
/// A step works on a copy, and destroying this stops it.
template <class Work>
class IncrementalJob {
public:
    explicit IncrementalJob(const Board& board, SolverUse use = SolverUse::advice)
        : IncrementalJob(board, use, Work(board)) {}
    IncrementalJob(Board board, SolverUse use, Work work)
        : board_(std::move(board)), use_(use), work_(std::move(work)) {}

    /// Collects a finished step, and starts the next. After a refusal nothing of it may be shown.
    [[nodiscard]] std::optional<SolverRefusal> update(const Services& services) {
        if (std::optional<Work> further = step_.take()) {
            work_ = *std::move(further);
        }
        if (work_.complete() || step_.pending()) {
            return services.gate.check_matches(board_, use_);
        }
        return services.solve(
            board_, use_, step_,
            [work = work_](Computer& computer, const std::stop_token& stop) mutable {
                work.advance(computer, stop);
                return std::move(work);
            });
    }

    [[nodiscard]] const Work& operator*() const { return work_; }
    [[nodiscard]] const Work* operator->() const { return &work_; }

private:
    Board board_;
    SolverUse use_;
    Work work_;
    control::Job<Work> step_;
};

}  // namespace arcade::connect
