#include "engine/hosted/contest_board.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {
namespace {

constexpr const char* contest_rounds_field = "contest-rounds";

}  // namespace

const char* ContestRow::note() const {
    if (sits_out) {
        return " (sitting out)";
    }
    return played_off ? " (play-off)" : "";
}

const ContestRow* TableBoard::row_of(const std::string& name) const {
    const auto row = std::ranges::find(rows, name, &ContestRow::name);
    return row == rows.end() ? nullptr : &*row;
}

std::string TableBoard::stage() const {
    const std::string text = round > rounds ? fmt::format("play-off {}", round - rounds)
                                            : fmt::format("round {} of {}", round, rounds);
    return title.empty() ? capitalised(text) : title + ", " + text;
}

std::string TableBoard::lead() const {
    const auto level = std::ranges::count(rows, 1, &ContestRow::place);
    const std::string who =
        level == 1 ? rows.front().name + " leads" : fmt::format("{} lead", level);
    return who + " with " + to_string(rows.front().chips);
}

std::string TableBoard::outcome() const {
    // Its players' chips may by now be fewer than the others'.
    const char* const how = rows.front().played_off ? ", in a play-off" : "";
    return fmt::format("{} {}{}{}", rows.front().name,
                       decides ? "wins the contest" : "goes to the final",
                       won_by_lot ? ", by lot" : how, decides ? "!" : ".");
}

std::string TableBoard::standings() const {
    std::string text;
    for (const ContestRow& row : rows) {
        text += fmt::format("{}{} {} {}{}", text.empty() ? "" : ", ", place_text(row.place),
                            row.name, to_string(row.chips), row.note());
    }
    return (title.empty() ? "" : title + ": ") + text + ".";
}

std::optional<int> ContestBoard::table_of(const std::string& name) const {
    for (int index = static_cast<int>(tables.size()) - 1; index >= 0; --index) {
        if (tables[index].row_of(name) != nullptr) {
            return index;
        }
    }
    return std::nullopt;
}

std::string ContestBoard::plan() const {
    const int count = static_cast<int>(entrants.size());
    if (count < 2) {
        return "It needs two players.";
    }
    const int needed = tables_for(count, chairs);
    return needed == 1 ? fmt::format("{} players at one table.", count)
                       : fmt::format("{} players at {} tables, then a final.", count, needed);
}

std::string ContestBoard::headline(const std::string& player) const {
    const std::optional<int> index = table_of(player);
    if (!index) {
        return std::ranges::count(entrants, player) > 0 ? "Waiting for a contest to start"
                                                        : "Withdrew from a contest";
    }
    const TableBoard& table = tables[*index];
    const ContestRow& row = *table.row_of(player);
    const std::string contest = fmt::format("a contest of {}", entrants.size());
    if (!table.is_over) {
        return fmt::format("In {}, with {}", contest, to_string(row.chips));
    }
    if (row.place == 1 && table.decides) {
        return fmt::format("Won {}, with {}", contest, to_string(row.chips));
    }
    const char* const where = table.decides ? "in the final of" : "at a table of";
    return fmt::format("{} {} {}", place_text(row.place), table.title.empty() ? "in" : where,
                       contest);
}

int tables_for(int entrants, int chairs) {
    return (entrants + chairs - 1) / chairs;
}

std::vector<std::string> contest_rules(int rounds, int chairs) {
    return {
        fmt::format("All have {} and {}, with no buying in again. The most chips win.",
                    to_string(table_buy_in), counted(rounds, "round")),
        fmt::format("Bets are made in turn, and the first bet goes round the table. A round "
                    "without a bet costs {}.",
                    to_string(round_forfeit)),
        fmt::format("Leaders who are level play up to {} more rounds, and then the lot decides.",
                    most_play_off_rounds),
        fmt::format("It is for 2 to {}. More than {} play at several tables, whose leaders meet "
                    "in a final with new chips.",
                    most_entrants(chairs), chairs)};
}

std::string place_text(int place) {
    // No table has more than ten chairs.
    constexpr std::array endings{"st", "nd", "rd", "th"};
    return std::to_string(place) + endings.at(std::min(place, 4) - 1);
}

void add_sitting(Summary& contest, const Summary& sitting) {
    contest.assisted = contest.assisted || sitting.assisted;
    contest.results.wins += sitting.results.wins;
    contest.results.losses += sitting.results.losses;
    contest.results.draws += sitting.results.draws;
    for (const auto& [name, sum] : sitting.sums) {
        contest.sums[name] += sum;
    }
    for (const auto& [name, peak] : sitting.peaks) {
        contest.peaks[name] = std::max(contest.peaks[name], peak);
    }
}

Fields encode_contest_rounds(int rounds) {
    return rounds == 0 ? Fields{} : Fields{{contest_rounds_field, std::to_string(rounds)}};
}

bool is_contest(const Fields& options) {
    return options.contains(contest_rounds_field);
}

Result<int> take_contest_rounds(Fields& options) {
    const auto field = options.extract(contest_rounds_field);
    if (!field) {
        return 0;
    }
    const int rounds = parse_integer(field.mapped()).value_or(0);
    if (rounds < 1 || rounds > most_contest_rounds) {
        return Error{fmt::format("A contest has from 1 to {} rounds.", most_contest_rounds)};
    }
    return rounds;
}

}  // namespace arcade::hosted
