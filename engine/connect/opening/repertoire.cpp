#include "engine/connect/opening/repertoire.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

/// Before the columns of a plan's spare cells.
constexpr char follow_up_mark = '+';

int weight_of(std::uint8_t likelihood) {
    return likelihood == 0 ? 0 : 1 << likelihood;
}

/// Where a disc lands in the column that the character names, counting from `first`.
Cells landing_named(StandardPosition position, char name, char first) {
    const int index = name - first;
    return index >= 0 && index < standard_columns ? position.landing({index}) : 0;
}

std::optional<StandardPosition> position_after(std::string_view moves) {
    StandardPosition position;
    for (const char digit : moves == "-" ? "" : moves) {
        const Cells move = landing_named(position, digit, '1');
        if (move == 0) {
            return std::nullopt;
        }
        position = position.after(move);
    }
    return position;
}

/// The line's last word: its plan, or how likely each reply is.
bool parse_sequel(std::string_view word, RepertoireMove& move) {
    if (word.starts_with(follow_up_mark)) {
        move.spare = 0;
        for (const char letter : word.substr(1)) {
            *move.spare |= landing_named(move.after(), letter, 'A');
        }
        return solver::count_of(*move.spare) + 1 == std::ssize(word);
    }
    if (word.size() != standard_columns || !std::ranges::all_of(word, is_digit)) {
        return false;
    }
    std::ranges::transform(word, move.likelihood.begin(),
                           [](char digit) { return static_cast<std::uint8_t>(digit - '0'); });
    return true;
}

std::optional<Repertoire::Entry> parse_entry(std::string_view line) {
    const std::vector<std::string_view> words = split(line, " ");
    const auto position = words.size() == 3 ? position_after(words[0]) : std::nullopt;
    if (!position || words[1].size() != 1) {
        return std::nullopt;
    }
    Repertoire::Entry entry{{*position, landing_named(*position, words[1][0], 'A')}, words[0]};
    return entry.move != 0 && parse_sequel(words[2], entry) ? std::optional(entry) : std::nullopt;
}

}  // namespace

std::optional<FollowUpPlan> RepertoireMove::plan() const {
    return spare ? std::optional(FollowUpPlan(after(), *spare)) : std::nullopt;
}

double RepertoireMove::share_of(Column reply) const {
    const int total =
        std::transform_reduce(likelihood.begin(), likelihood.end(), 0, std::plus{}, weight_of);
    return total == 0 ? 0 : weight_of(likelihood[reply.index]) / static_cast<double>(total);
}

RepertoireMove RepertoireMove::mirrored() const {
    const auto mirror = [](Cells cells) { return StandardPosition::shape.mirror(cells); };
    RepertoireMove image{position.mirrored(), mirror(move), likelihood,
                         spare ? std::optional(mirror(*spare)) : std::nullopt};
    std::ranges::reverse(image.likelihood);
    return image;
}

std::string format_repertoire_move(std::string_view moves, const RepertoireMove& move) {
    std::string sequel = fmt::to_string(fmt::join(move.likelihood, ""));
    if (move.spare) {
        sequel = follow_up_mark;
        for (const Cell cell : cells_in(*move.spare)) {
            sequel += cell.column.letter();
        }
    }
    return fmt::format("{} {} {}", moves.empty() ? "-" : moves, column_of(move.move).letter(),
                       sequel);
}

Result<Repertoire> Repertoire::parse(std::string_view text) {
    Repertoire repertoire;
    std::vector<Entry>& entries = repertoire.entries_;
    for (const std::string_view line : split(text, "\n")) {
        if (line.starts_with('#')) {
            continue;
        }
        const std::optional<Entry> entry = parse_entry(line);
        const bool in_order = entry && (entries.empty() || entries.back().position.move_count() <=
                                                               entry->position.move_count());
        if (!in_order ||
            !repertoire.indices_.emplace(entry->position.key(), entries.size()).second) {
            return Error{quote(line) + " is not a new position, in order, with its move."};
        }
        entries.push_back(*entry);
    }
    if (entries.empty()) {
        return Error{"A repertoire needs a move."};
    }
    for (Entry& entry : entries) {
        const StandardPosition after = entry.after();
        for (int column = 0; column < standard_columns; ++column) {
            entry.next[column] =
                entry.likelihood[column] == 0
                    ? none
                    : repertoire.index_of(after.after(after.landing({column})).key());
        }
    }
    return repertoire;
}

Side Repertoire::side() const {
    return entries_.front().position.move_count() % 2 == 0 ? Side::o : Side::x;
}

int Repertoire::index_of(Cells key) const {
    const auto found = indices_.find(key);
    return found == indices_.end() ? none : found->second;
}

std::optional<RepertoireMove> Repertoire::move_in(StandardPosition position) const {
    const int index = index_of(position.key());
    if (index == none) {
        return std::nullopt;
    }
    const RepertoireMove& move = entries_[index];
    return move.position == position ? move : move.mirrored();
}

Board Repertoire::board_of(int index) const {
    return *parse_position(entries_[index].moves, Shape{});
}

std::vector<Column> columns_of(const RepertoireMove& move) {
    const RepertoireMove image = move.mirrored();
    if (image.position == move.position && image.move != move.move) {
        return {column_of(move.move), column_of(image.move)};
    }
    return {column_of(move.move)};
}

}  // namespace arcade::connect
