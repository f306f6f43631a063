#include "app/matches/match_run.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "app/bots/entrants.hpp"
#include "app/matches/bot_options.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

constexpr int most_games_at_once = 64;

// The uses of a run's seed. A game's is its index.
constexpr std::uint64_t seed_of_openings = most_games;

/// As typed, and with a number if it has been typed before.
std::string distinct_name(const std::string& typed, const std::vector<std::string>& taken) {
    std::string name = typed;
    for (int copy = 2; std::ranges::count(taken, name) > 0; ++copy) {
        name = fmt::format("{} ({})", typed, copy);
    }
    return name;
}

void write_saved_games(const std::string& path, const MatchLog& log, std::ios::openmode mode) {
    std::ofstream file(path, mode);
    log.write_games(file);
    checked(file.flush() ? 0 : -1, "Cannot write " + path);
}

std::string time_left_text(Seconds taken, int over, int total) {
    if (over == 0 || taken < Seconds(3)) {
        return "";
    }
    const double left = taken.count() * (total - over) / over;
    return left < 100 ? fmt::format(", {:.0f} s left", left)
                      : fmt::format(", {:.0f} min left", left / 60);
}

}  // namespace

std::vector<Option> with_match_options(std::vector<Option> options) {
    options.insert(
        options.end(),
        {move_time_option(),
         {"--threads", "N", "How many games to play at once; one for each core by default"},
         {"--seed", "N", "Get the same games again, if the bots repeat themselves"},
         {"--save", "FILE", "Write the games there, for arcade review"},
         {"--words", "", "Print sentences, for a screen reader"},
         {"--json", "", "Print one JSON object, with every game"}});
    return options;
}

MatchRun::MatchRun(const std::vector<std::string>& players, connect::Shape shape, int openings,
                   const Arguments& arguments, const Streams& streams)
    : seed_(arguments.seed()),
      output_(streams),
      save_path_(arguments.text("--save")),
      openings_(shape) {
    arguments.forbid("--json", {"--words"});
    const int threads = arguments.integer("--threads", 1, most_games_at_once)
                            .value_or(std::min(all_cores(), most_games_at_once));
    const BotTerms terms{shape, move_time_from(arguments),
                         std::bind_front(&MatchOutput::pass_on, &output_)};
    std::ranges::for_each(players, require_player);
    for (const std::string& player : players) {
        log_.names.push_back(distinct_name(player, log_.names));
        entrants_.push_back(enter_player(player, log_.names.back(), terms));
    }
    if (save_path_) {
        // Only a trial, which leaves an earlier file as it is.
        write_saved_games(*save_path_, log_, std::ios::app);
    }
    threads_.emplace(threads);
    if (openings > 0) {
        openings_ = {shape, openings, derive(seed_, seed_of_openings), threads_->oracle()};
    }
    start_ = std::chrono::steady_clock::now();
}

void MatchRun::play(const std::vector<Pairing>& pairings, int total, const std::string& note,
                    const AfterGame& after_game) {
    const int first = static_cast<int>(log_.games.size());
    std::vector<std::optional<MatchGame>> games(pairings.size());
    threads_->play(
        first, first + static_cast<int>(pairings.size()),
        [&](int index, connect::Computer& computer, const std::stop_token& stop) {
            games[index - first] =
                play_game(index, pairings[index - first], after_game, computer, stop);
        },
        [&](int over) {
            const Seconds taken = std::chrono::steady_clock::now() - start_;
            output_.show_progress(fmt::format("{} of {}{}{}", with_commas(over),
                                              counted(total, "game"), note,
                                              time_left_text(taken, over, total)));
        });
    for (std::optional<MatchGame>& game : games) {
        if (game) {
            log_.games.push_back(*std::move(game));
        }
    }
}

std::optional<MatchGame> MatchRun::play_game(int index, const Pairing& pairing,
                                             const AfterGame& after_game,
                                             connect::Computer& computer,
                                             const std::stop_token& stop) {
    std::array players = pairing.players;
    if (pairing.round % 2 == 0) {
        std::swap(players[0], players[1]);
    }
    const connect::Board opening = openings_.at((pairing.round - 1) / 2);
    const std::optional<connect::RefereedGame> played = referee(
        opening,
        seat_players(entrants_[players[0]], entrants_[players[1]], computer, derive(seed_, index)),
        stop);
    if (!played) {
        return std::nullopt;
    }
    MatchGame game{{pairing.round, players, format_position(played->board)},
                   opening.move_count(),
                   played->forfeit};
    if (const std::optional<connect::Side> winner = played->winner()) {
        game.winner = players[static_cast<int>(*winner)];
    }
    if (game.forfeit) {
        output_.show_first_forfeit(log_.names[game.loser()], *game.forfeit);
    }
    if (after_game) {
        after_game(index, game, played->board, computer, stop);
    }
    return game;
}

ExitStatus MatchRun::finish(const std::function<void()>& print_results) {
    output_.show_progress("");
    entrants_.clear();
    print_results();
    if (save_path_) {
        write_saved_games(*save_path_, log_, std::ios::trunc);
    }
    return interrupted() ? ExitStatus::failure : ExitStatus::success;
}

std::string MatchRun::heading() const {
    return fmt::format("{}{}, with --seed {}", interrupted() ? "Stopped after " : "",
                       counted(std::ssize(log_.games), "game"), static_cast<std::uint64_t>(seed_));
}

}  // namespace arcade::app
