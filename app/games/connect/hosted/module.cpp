#include "app/games/connect/module.hpp"

#include "app/games/connect/front_ends.hpp"
#include "app/games/connect/hosted/match_card.hpp"
#include "engine/connect/hosted/match_terms.hpp"
#include "engine/connect/hosted/match_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/connect/shape_format.hpp"
#include "ui/connect/control/hosted/challenge.hpp"
#include "ui/connect/control/hosted/match.hpp"
#include "ui/connect/lines/hosted/dialogues.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/hosted/screens.hpp"

namespace arcade::app {
namespace {

using connect::Match;
using connect::MatchRoom;
using connect::Side;

Overview overview_of(const Match& match, const std::string& player) {
    return {headline(match, player), Transcript{format_position(match.board()),
                                                {match.name(Side::o), match.name(Side::x)},
                                                match.winner_name()}};
}

GameMode match_mode(const hosted::Context& context, const WithComputer& with) {
    GameMode mode{.overview = [](const Record& record, const std::string& player) {
        return replay<Match>(record).map(
            [&](const Match& match) { return overview_of(match, player); });
    }};
    with.add_replays(mode, [&context](const Record& record, const control::Services&) {
        return replay<Match>(record).map(
            [&](const Match& match) { return past_match(match, context.hub.player()); });
    });
    return mode;
}

Activity challenge_activity(hosted::Context& context, const std::string& opponent) {
    return {"Connect Four: challenge someone", "challenge",
            std::bind_front(connect::challenge_screen, std::ref(context), opponent),
            std::bind_front(connect::challenge_dialogue, std::ref(context), opponent)};
}

std::optional<std::int64_t> puzzles_solved(Archive& /*archive*/, Preferences& preferences) {
    const int solved = connect::count_solved_puzzles(preferences);
    return solved > 0 ? std::optional(solved) : std::nullopt;
}

}  // namespace

hosted::SharedGameDescription ConnectModule::shared(hosted::Context& context,
                                                    const GameResources& resources) {
    const WithComputer with{resources};
    return {
        .kind = std::string(Match::kind),
        .name =
            [](const Fields& rules) {
                const Result<connect::Shape> shape = connect::decode_shape(rules);
                return board_name(shape ? *shape : connect::Shape{});
            },
        .starts = {challenge_activity(context, "")},
        .screen =
            [&context, with](GameId id, const kit::Services& services) {
                return MatchRoom::enter(context.hub, id).map([&](MatchRoom room) {
                    return match_screen(std::move(room), context, with.lend(services));
                });
            },
        .dialogue = [&context, with](GameId id, const lines::Services& services) -> Status {
            Result<MatchRoom> room = MatchRoom::enter(context.hub, id);
            if (!room) {
                return room.error();
            }
            match_dialogue(*std::move(room), context, with.lend(services));
            return {};
        },
        .picture = connect::draw_picture,
        .card = std::bind_front(connect::match_card, std::ref(context.hub)),
        .records = {match_mode(context, with)},
        .leaderboards = {{.name = "puzzles", .title = "Puzzles solved", .score = puzzles_solved}},
        .challenges = {{connect::parse_proposal,
                        std::bind_front(challenge_activity, std::ref(context))}}};
}

}  // namespace arcade::app
