#include "ui/connect/tournaments/acts.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"

namespace arcade::tournament {
namespace {

/// In the order of Act.
constexpr std::array<std::string_view, 11> act_words{"join",    "leave",  "return",   "start",
                                                     "pause",   "resume", "withdraw", "readmit",
                                                     "correct", "replay", "end"};

Result<int> entrant_called(const Venue& venue, const Tournament& tournament,
                           std::string_view typed) {
    const Result<std::string> name = venue.hub().player_called(typed);
    const std::optional<int> index = name ? tournament.index_of(*name) : std::nullopt;
    if (!index) {
        return Error{fmt::format("{} has not joined {}.", quote(typed), tournament.title())};
    }
    return *index;
}

Result<Game> game_numbered(const Tournament& tournament, std::string_view typed) {
    const Game* game = tournament.game(parse_integer(typed).value_or(0));
    if (game == nullptr) {
        return Error{
            fmt::format("{} has no game with the number {}.", tournament.title(), quote(typed))};
    }
    return *game;
}

/// A player's name comes before the word, in case somebody is called Tie.
Result<Outcome> outcome_called(const Venue& venue, const Tournament& tournament, const Game& game,
                               std::string_view typed) {
    if (const Result<int> winner = entrant_called(venue, tournament, typed);
        winner && game.has(*winner)) {
        return *winner == game.players[0] ? Outcome::opener_wins : Outcome::second_wins;
    }
    if (const std::string word = lower_case(typed); word == "tie" || word == "draw") {
        return Outcome::tie;
    }
    return Error{fmt::format("The result of game {} is {}, {} or tie.", game.number,
                             tournament.name(game.players[0]), tournament.name(game.players[1]))};
}

}  // namespace

std::string_view word_for(Act act) {
    return act_words.at(static_cast<std::size_t>(act));
}

std::optional<Act> act_called(std::string_view word) {
    const auto* const found = std::ranges::find(act_words, word);
    return found == act_words.end() ? std::nullopt
                                    : std::optional(static_cast<Act>(found - act_words.begin()));
}

Result<Game> game_called(const Venue& venue, const Tournament& tournament, std::string_view typed) {
    if (Result<Game> numbered = game_numbered(tournament, typed); numbered) {
        return numbered;
    }
    const Result<int> player = entrant_called(venue, tournament, typed);
    for (const Game& game : std::views::reverse(tournament.games())) {
        if (player && game.has(*player) && game.match != hosted::no_room) {
            return game;
        }
    }
    return Error{fmt::format("{} is neither the number of a game, nor a player who has begun one.",
                             quote(typed))};
}

Result<Event> parse_act(const Venue& venue, const Tournament& tournament, Act act,
                        std::string_view typed) {
    const std::vector<std::string_view> words = split(typed, " \t");
    const auto wants = [act](std::string_view what) {
        return Error{fmt::format("{} takes {}.", quote(word_for(act)), what)};
    };
    if (act == Act::withdraw || act == Act::readmit) {
        if (words.size() != 1) {
            return wants("a player's name");
        }
        return entrant_called(venue, tournament, words[0]).map([&](int player) {
            return Event{act, tournament.name(player)};
        });
    }
    if (act != Act::correct && act != Act::replay) {
        return words.empty() ? Result(Event{act}) : wants("nothing more");
    }
    if (words.size() != (act == Act::correct ? 2 : 1)) {
        return wants(act == Act::correct ? "a game's number, and then its winner or tie"
                                         : "a game's number");
    }
    const Result<Game> game = game_numbered(tournament, words[0]);
    if (!game || act == Act::replay) {
        return game ? Result(Event{.act = act, .game = game->number}) : game.error();
    }
    return outcome_called(venue, tournament, *game, words[1]).map([&](Outcome outcome) {
        return Event{.act = act, .game = game->number, .outcome = outcome};
    });
}

std::string terms_text(const Venue& venue, const Options& options) {
    return fmt::format("{}, {}{}", name_of(options.format), venue.context.describe(options.terms),
                       options.slow ? ", slow start" : "");
}

}  // namespace arcade::tournament
