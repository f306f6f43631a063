#include "app/games/connect_resources.hpp"
#include "app/guest/hosted_games.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/online/match_text.hpp"
#include "engine/connect/tutor/puzzle_progress.hpp"
#include "ui/connect/online/hosting.hpp"
#include "ui/connect/screens.hpp"
#include "ui/plain/connect/review.hpp"

namespace arcade::app {
namespace {

using connect::Match;
using connect::Side;

/// The same discs as a game at one keyboard, which the solo replays can show.
Record as_solo_record(const Match& match) {
    Record record{std::string(connect::Game::kind),
                  connect::Game::encode({.start = connect::Board(match.board().shape()),
                                         .computer = std::nullopt,
                                         .names = {match.name(Side::o), match.name(Side::x)}}),
                  {},
                  {}};
    for (const connect::Column column : match.board().moves()) {
        record.moves.push_back(connect::Game::encode(connect::Move::drop(column)));
    }
    return record;
}

Overview overview_of(const Match& match, const std::string& player) {
    const std::optional<Side> winner = match.result() ? match.result()->winner : std::nullopt;
    return {headline(match, player),
            Transcript{format_position(match.board()),
                       {match.name(Side::o), match.name(Side::x)},
                       winner ? std::optional(match.name(*winner)) : std::nullopt}};
}

GameMode match_mode(const GameMode& solo) {
    return {.overview =
                [](const Record& record, const std::string& player) {
                    return replay<Match>(record).map(
                        [&](const Match& match) { return overview_of(match, player); });
                },
            .replay =
                [solo](const Record& record, const kit::Services& services) {
                    const Result<Match> match = replay<Match>(record);
                    return match ? solo.replay(as_solo_record(*match), services) : match.error();
                },
            .replay_in_lines =
                [solo](const Record& record, const plain::Services& services) {
                    const Result<Match> match = replay<Match>(record);
                    return match ? solo.replay_in_lines(as_solo_record(*match), services)
                                 : match.error();
                }};
}

Activity review_of(const std::shared_ptr<connect::Computer>& computer, const Match& match,
                   std::optional<Side> own) {
    const connect::ReviewedGame game{.board = match.board(),
                                     .names = {match.name(Side::o), match.name(Side::x)},
                                     .own_sides = own ? std::vector{*own} : std::vector<Side>{}};
    return {.screen =
                [computer, game](const kit::Services& services) {
                    return review_screen(game, {services, *computer, today});
                },
            .dialogue =
                [computer, game](const plain::Services& services) {
                    review_game(game, services, *computer);
                }};
}

std::optional<std::int64_t> puzzles_solved(Archive& /*archive*/, Preferences& preferences) {
    const int solved = connect::count_solved_puzzles(preferences);
    return solved > 0 ? std::optional(solved) : std::nullopt;
}

}  // namespace

void host_connect_four(online::Context& context, Catalogue& catalogue,
                       const std::shared_ptr<connect::Computer>& computer) {
    context.usual_terms = connect::usual_terms();
    context.challenge = std::bind_front(connect::challenge_activity, std::ref(context));
    context.leaderboards.push_back({.name = std::string(online::rating_board), .title = "Ratings"});
    context.leaderboards.push_back(
        {.name = "puzzles", .title = "Puzzles solved", .score = puzzles_solved});
    add_shared_game(context, catalogue,
                    connect::shared_description({context, std::bind_front(review_of, computer)}),
                    match_mode((*catalogue.game(Match::kind))->modes.front()));
}

}  // namespace arcade::app
