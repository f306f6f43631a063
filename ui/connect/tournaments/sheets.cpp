#include "ui/connect/tournaments/sheets.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/bracket.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::tournament {
namespace {

using Row = Sheet::Row;

/// It ends just before that column.
Sheet::Piece ending_at(int x, std::string text, std::string_view role = "text") {
    return {x - width_of(text), std::move(text), role};
}

int widest_name(const Tournament& tournament) {
    int widest = 6;
    for (const Entrant& player : tournament.entrants()) {
        widest = std::max(widest, width_of(player.name));
    }
    return widest;
}

std::string_view role_of(const Entrant& entrant, const std::string& player, bool is_out = false) {
    if (entrant.name == player) {
        return "accent";
    }
    return entrant.is_here() && !is_out ? "text" : "dim";
}

void set_rows(Sheet& sheet, std::vector<Row> rows) {
    sheet.rows = static_cast<int>(rows.size());
    sheet.row = [all = std::move(rows)](int index) { return all[index]; };
}

std::string doing_of(const Tournament& tournament, const Standing& row) {
    const Entrant& player = tournament.entrants()[row.player];
    if (const Game* game = tournament.game(player.game)) {
        return "v " + tournament.name(game->opponent_of(row.player));
    }
    if (row.knocked_out) {
        return "out: " + round_name(tournament, row.reached);
    }
    const bool has_bye =
        !tournament.is_over() && player.bye != 0 && player.bye == tournament.round();
    return std::string(player.is_here() && has_bye ? "bye" : attendance_text(player));
}

Sheet entrants_sheet(const Tournament& tournament, int width, const std::string& player) {
    const int name_width = std::min(widest_name(tournament), width - 14);
    Sheet sheet{.heading = {{5, "Joined"}, ending_at(name_width + 13, "Rating")},
                .selects = false,
                .note = tournament.size() == 0 ? "Nobody has joined yet." : ""};
    std::vector<Row> rows;
    for (const Entrant& entrant : tournament.entrants()) {
        rows.push_back({ending_at(3, std::to_string(rows.size() + 1), "dim"),
                        {5, kit::shorten(entrant.name, name_width), role_of(entrant, player)},
                        ending_at(name_width + 13, std::to_string(entrant.rating), "dim")});
    }
    set_rows(sheet, std::move(rows));
    return sheet;
}

Sheet::Piece mark_of(const Game& game, int player, int x) {
    constexpr std::array marks{"-", "=", "+"};
    constexpr std::array roles{"bad", "text", "good"};
    const int score = game.score_of(player);
    return game.is_decided() ? Sheet::Piece{x, marks.at(score), roles.at(score)}
                             : Sheet::Piece{x, "*", "info"};
}

/// A Swiss has a column for each round, and a round robin one for each opponent.
Sheet cross_table(const Tournament& tournament, const std::vector<Standing>& standings, int width,
                  const std::string& player) {
    const bool by_round = tournament.options().format == Format::swiss;
    const int columns = by_round ? tournament.rounds() : tournament.size();
    const int digits = static_cast<int>(std::to_string(tournament.size()).size());
    const int step = by_round ? std::max(digits + 2, 4) : std::max(digits + 1, 3);
    const int name_width =
        std::min(widest_name(tournament), std::max(width - 12 - columns * step, 6));
    const int frozen = name_width + 11;
    Sheet sheet{.heading = {{4, "Name"}, ending_at(frozen - 2, "Pts")},
                .width = frozen + columns * step,
                .frozen = frozen,
                .step = step,
                .selects = false,
                .note = by_round ? "+3 beat 3, = tied, - lost, * in play."
                                 : "+ won, = tied, - lost, * in play."};
    std::vector<int> line_of(standings.size());
    std::vector<Row> rows;
    for (const Standing& row : standings) {
        const Entrant& entrant = tournament.entrants()[row.player];
        line_of[row.player] = static_cast<int>(rows.size());
        rows.push_back({ending_at(3, std::to_string(rows.size() + 1), "dim"),
                        {4, kit::shorten(entrant.name, name_width), role_of(entrant, player)},
                        ending_at(frozen - 2, points_text(row.results.points()), "title")});
        if (!by_round) {
            rows.back().push_back({frozen + line_of[row.player] * step, "··", "outline"});
        } else if (entrant.bye != 0) {
            rows.back().push_back({frozen + (entrant.bye - 1) * step, "bye", "good"});
        }
    }
    for (int column = 0; column < columns; ++column) {
        sheet.heading.push_back(
            {frozen + column * step, fmt::format("{}{}", by_round ? "R" : "", column + 1)});
    }
    for (const Game& game : tournament.games() | std::views::filter(&Game::stands)) {
        for (const int own : game.players) {
            const int theirs = line_of[game.opponent_of(own)];
            Sheet::Piece mark = mark_of(game, own, frozen);
            mark.x += by_round ? (game.round - 1) * step : theirs * step + (game.round - 1) % 2;
            mark.text += by_round ? std::to_string(theirs + 1) : "";
            rows[line_of[own]].push_back(std::move(mark));
        }
    }
    set_rows(sheet, std::move(rows));
    return sheet;
}

/// The lines that join a tie's two places to the one that it leads to.
void join_places(std::vector<Row>& rows, int x, int top, int bottom) {
    const int middle = (top + bottom) / 2;
    for (int y = top; y <= bottom; ++y) {
        const char* glyph = y == middle ? "├" : "│";
        if (y == top || y == bottom) {
            glyph = y == bottom ? "┘" : "┐";
        }
        rows[y].push_back({x, y == top && y == middle ? "┬" : glyph, "outline"});
    }
}

struct BracketColumns {
    const Tournament& tournament;
    const std::string& player;
    int name_width = 0;
    int step = 0;

    /// One side of a tie, in a round that counts from 0.
    void add_place(Row& row, const Tie& tie, int side, int round) const {
        const int x = round * step;
        if (!tie.players[side]) {
            row.push_back({x, round == 0 ? "(bye)" : "…", "outline"});
            return;
        }
        const Entrant& entrant = tournament.entrants()[*tie.players[side]];
        row.push_back({x, kit::shorten(entrant.name, name_width),
                       role_of(entrant, player, tie.winner && tie.winner != tie.players[side])});
        if (!tie.games.empty()) {
            row.push_back(ending_at(x + step - 2, points_text(tie.scores[side] / 2.0),
                                    tie.winner ? "dim" : "info"));
        }
    }
};

Sheet bracket_sheet(const Tournament& tournament, int width, const std::string& player) {
    const Bracket bracket = bracket_of(tournament);
    const int rounds = tournament.rounds();
    const int name_width =
        std::clamp((width - 1) / (rounds + 1) - 6, 8, std::max(widest_name(tournament), 8));
    const int step = name_width + 6;
    Sheet sheet{.width = rounds * step + name_width, .step = step, .selects = false};
    std::vector<Row> rows(std::size_t{1} << rounds);
    const auto line_of = [](int round, int place) {
        return (place << round) + ((1 << round) - 1) / 2;
    };
    const BracketColumns columns{tournament, player, name_width, step};
    for (int round = 0; round < rounds; ++round) {
        const int x = round * step;
        sheet.heading.push_back({x, capitalised(round_name(tournament, round + 1))});
        for (int place = 0; const Tie& tie : bracket.rounds[round]) {
            join_places(rows, x + step - 2, line_of(round, place), line_of(round, place + 1));
            for (const int side : {0, 1}) {
                columns.add_place(rows[line_of(round, place++)], tie, side, round);
            }
        }
    }
    sheet.heading.push_back({rounds * step, "Winner"});
    const std::optional<int> champion = bracket.champion();
    rows[line_of(rounds, 0)].push_back(
        {rounds * step, champion ? kit::shorten(tournament.name(*champion), name_width) : "…",
         champion ? "title" : "outline"});
    set_rows(sheet, std::move(rows));
    return sheet;
}

}  // namespace

Sheet standings_sheet(const TournamentController& controller, int width,
                      const std::string& player) {
    const Tournament& tournament = controller.tournament();
    if (tournament.games().empty()) {
        return entrants_sheet(tournament, width, player);
    }
    // In a narrow sheet the names matter more.
    const std::span<const TieBreak> tie_breaks =
        width >= 36 ? tie_breaks_of(tournament.options().format) : std::span<const TieBreak>();
    constexpr int column = 6;
    const int figures = column * static_cast<int>(1 + tie_breaks.size());
    const int name_width = std::min(widest_name(tournament), width - figures - 8);
    const int points_end = 4 + name_width + column;
    const int rest = 4 + name_width + figures + 2;
    Sheet sheet{.heading = {{4, "Name"}, ending_at(points_end, "Pts")},
                .note = tie_break_text(tournament.options().format)};
    for (int x = points_end; const TieBreak& tie_break : tie_breaks) {
        sheet.heading.push_back(ending_at(x += column, std::string(tie_break.heading)));
    }
    std::vector<Row> rows;
    for (const Standing& standing : controller.standings()) {
        const Entrant& entrant = tournament.entrants()[standing.player];
        Row row{ending_at(3, std::to_string(standing.place), "dim"),
                {4, kit::shorten(entrant.name, name_width),
                 role_of(entrant, player, standing.knocked_out)},
                ending_at(points_end, points_text(standing.results.points()), "title")};
        for (int x = points_end;
             const double figure : standing.tie_breaks | std::views::take(tie_breaks.size())) {
            row.push_back(ending_at(x += column, points_text(figure), "dim"));
        }
        if (const int room = width - rest - 1; room >= 4) {
            row.push_back({rest, kit::shorten(doing_of(tournament, standing), room),
                           entrant.game != 0 ? "info" : "dim"});
        }
        rows.push_back(std::move(row));
    }
    set_rows(sheet, std::move(rows));
    return sheet;
}

Sheet table_sheet(const TournamentController& controller, int width, const std::string& player) {
    const Tournament& tournament = controller.tournament();
    if (tournament.games().empty()) {
        return {.note = std::string(rules_of(tournament.options().format))};
    }
    return tournament.options().format == Format::knockout
               ? bracket_sheet(tournament, width, player)
               : cross_table(tournament, controller.standings(), width, player);
}

Sheet games_sheet(const Snapshot& tournament, int width) {
    const int count = static_cast<int>(tournament->games().size());
    const int x = std::max(static_cast<int>(std::to_string(count).size()), 3);
    const bool has_rounds = tournament->options().format != Format::round_robin;
    const int text = x + (has_rounds ? 6 : 2);
    return {
        .heading = {ending_at(x, "#"), ending_at(x + 4, has_rounds ? "Rd" : ""), {text, "Game"}},
        .rows = count,
        .row =
            [=](int index) {
                const Game& game = *tournament->game(count - index);
                const char* const role = game.stands() ? "info" : "dim";
                return Row{ending_at(x, std::to_string(game.number), "dim"),
                           ending_at(x + 4, has_rounds ? std::to_string(game.round) : "", "dim"),
                           {text, kit::shorten(describe(*tournament, game), width - text - 1),
                            game.is_decided() ? "text" : role}};
            },
        .note = count == 0 ? "No game has begun." : ""};
}

Sheet log_sheet(const Snapshot& tournament, int width) {
    std::vector<Row> rows;
    for (const Event& event : std::views::reverse(tournament->log())) {
        for (int x = 0; std::string & line : kit::wrap(describe(*tournament, event), width - 2)) {
            rows.push_back({{std::exchange(x, 1), std::move(line),
                             is_organisers(event.act) ? "accent" : "text"}});
        }
    }
    Sheet sheet{.selects = false, .note = rows.empty() ? "Nothing has happened yet." : ""};
    set_rows(sheet, std::move(rows));
    return sheet;
}

}  // namespace arcade::tournament
