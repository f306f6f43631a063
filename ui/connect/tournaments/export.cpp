#include "ui/connect/tournaments/export.hpp"

#include <algorithm>

#include <csv.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/connect/hosted/match.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/json_line.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"

namespace arcade::tournament {
namespace {

using Json = nlohmann::ordered_json;

Json row_json(const Tournament& tournament, const Standing& row) {
    const Entrant& player = tournament.entrants()[row.player];
    Json json{{"name", player.name},
              {"place", row.place},
              {"points", row.results.points()},
              {"wins", row.results.wins},
              {"draws", row.results.draws},
              {"losses", row.results.losses},
              {"byes", player.bye != 0 ? 1 : 0},
              {"status", player.is_here() ? "in" : attendance_text(player)}};
    for (int index = 0; const TieBreak& tie_break : tie_breaks_of(tournament.options().format)) {
        json[std::string(tie_break.field)] = row.tie_breaks[index++];
    }
    return json;
}

Json game_json(hosted::Hub& hub, const Tournament& tournament, const Game& game) {
    Json json{{"number", game.number},
              {"round", game.round},
              {"players",
               Json::array({tournament.name(game.players[0]), tournament.name(game.players[1])})},
              {"moves", ""},
              {"winner", game.winner() ? Json(tournament.name(*game.winner())) : Json()},
              {"forfeit", game.forfeited},
              {"corrected", game.corrected}};
    const Record record = game.match == hosted::no_room ? Record{} : hub.record(game.match);
    if (const Result<connect::Match> match = replay<connect::Match>(record)) {
        // A swap makes the other player the opener.
        json["players"] = match->players();
        json["moves"] = format_position(match->board());
    }
    return json;
}

bool would_be_converted(std::string_view name) {
    constexpr std::array months{"jan", "feb", "mar", "apr", "may", "jun",
                                "jul", "aug", "sep", "oct", "nov", "dec"};
    const std::string lower = lower_case(name);
    const bool is_a_date =
        std::ranges::count(months, lower.substr(0, 3)) > 0 && is_digit(lower.back());
    return lower.find_first_of("0123456789.=+-@") == 0 || lower == "true" || lower == "false" ||
           is_a_date;
}

std::string text_cell(const std::string& name) {
    const std::string text = (would_be_converted(name) ? "'" : "") + name;
    std::string cell(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(cell.data(), cell.size(), text.data(), text.size());
    return cell;
}

}  // namespace

std::string standings_json(hosted::Hub& hub, const Tournament& tournament) {
    Json json{{"title", tournament.title()},
              {"format", word_for(tournament.options().format)},
              {"started", tournament.stage() != Stage::open},
              {"paused", tournament.paused()},
              {"finished", tournament.is_over()},
              {"rounds", tournament.rounds()},
              {"standings", Json::array()},
              {"games", Json::array()},
              {"playing", Json::array()},
              {"news", Json::array()}};
    for (const Standing& row : standings_of(tournament)) {
        json["standings"].push_back(row_json(tournament, row));
    }
    for (const Game& game : tournament.games()) {
        if (game.stands()) {
            json[game.is_decided() ? "games" : "playing"].push_back(
                game_json(hub, tournament, game));
        }
    }
    for (const Event& event : tournament.log()) {
        json["news"].push_back(describe(tournament, event));
    }
    return json_line(json) + "\n";
}

std::string standings_csv(const Tournament& tournament) {
    std::string text = "place,name,points,wins,draws,losses";
    for (const TieBreak& tie_break : tie_breaks_of(tournament.options().format)) {
        text += fmt::format(",{}", tie_break.field);
    }
    for (const Standing& row : standings_of(tournament)) {
        text += fmt::format("\n{},{},{},{},{},{}", row.place,
                            text_cell(tournament.name(row.player)), row.results.points(),
                            row.results.wins, row.results.draws, row.results.losses);
        for (const double figure : row.tie_breaks) {
            text += fmt::format(",{}", figure);
        }
    }
    return text + "\n";
}

}  // namespace arcade::tournament
