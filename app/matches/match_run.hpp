#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "app/commands/command.hpp"
#include "app/matches/game_threads.hpp"
#include "app/matches/match_log.hpp"
#include "app/matches/match_output.hpp"
#include "engine/connect/matches/openings.hpp"
#include "engine/connect/matches/referee.hpp"

namespace arcade::app {

/// What --games takes.
inline constexpr int most_games = 1'000'000;

/// The options that `match` and `rate` both have, after these.
[[nodiscard]] std::vector<Option> with_match_options(std::vector<Option> options);

/// One game that is to be played.
struct Pairing {
    /// From 1. An odd round and the one after it have the same opening.
    int round = 1;
    /// Indices of two players. The first opens in odd rounds.
    std::array<int, 2> players{};
};

/// What `match` and `rate` do alike: starting the players, playing games, and keeping them.
class MatchRun {
public:
    /// Called on a game's own thread, with its index, once it is over.
    using AfterGame = std::function<void(int, const MatchGame&, const connect::Board&,
                                         connect::Computer&, const std::stop_token&)>;

    /// Each player is a PLAYER. Throws if one is not, or cannot be started. With no openings,
    /// games start from the empty board.
    MatchRun(const std::vector<std::string>& players, connect::Shape shape, int openings,
             const Arguments& arguments, const Streams& streams);

    /// Plays these after any earlier ones, out of so many in all. The note joins the progress.
    void play(const std::vector<Pairing>& pairings, int total, const std::string& note = {},
              const AfterGame& after_game = {});

    /// Ends the bots, prints the results, and writes the file for --save. A failure if it was
    /// interrupted.
    [[nodiscard]] ExitStatus finish(const std::function<void()>& print_results);

    [[nodiscard]] Seed seed() const { return seed_; }
    [[nodiscard]] bool interrupted() const { return threads_->interrupted(); }
    [[nodiscard]] const MatchLog& log() const { return log_; }
    /// "100 games" or "Stopped after 12 games", and the seed.
    [[nodiscard]] std::string heading() const;

private:
    [[nodiscard]] std::optional<MatchGame> play_game(int index, const Pairing& pairing,
                                                     const AfterGame& after_game,
                                                     connect::Computer& computer,
                                                     const std::stop_token& stop);

    Seed seed_;
    MatchOutput output_;
    std::optional<std::string> save_path_;
    std::vector<connect::Entrant> entrants_;
    /// Made once the bots have started, so that until then Ctrl+C ends the program at once.
    std::optional<GameThreads> threads_;
    connect::Openings openings_;
    MatchLog log_;
    std::chrono::steady_clock::time_point start_;
};

}  // namespace arcade::app
