#include "engine/connect/opening/opening_progress.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view opening_prefix = "opening ";

/// In a random order, so that none of several equals is always the one chosen.
std::vector<Column> expected_replies(const RepertoireMove& move, Random& random) {
    std::vector<Column> replies;
    for (int column = 0; column < standard_columns; ++column) {
        replies.insert(replies.end(), move.likelihood[column] > 0 ? 1 : 0, Column{column});
    }
    random.shuffle(std::span(replies));
    return replies;
}

std::string trap_in_words(const RepertoireMove& move) {
    const auto wins = std::ranges::count(move.likelihood, still_wins);
    const int moves = solver::count_of(move.after().playable());
    return wins == 0 ? "O can no longer force a win."
                     : fmt::format("Then only {} of O's {} moves {}.", wins, moves,
                                   wins == 1 ? "wins" : "win");
}

}  // namespace

std::string opening_key(StandardPosition position) {
    return fmt::format("{}{}", opening_prefix, position.key());
}

std::optional<Cells> position_in_key(std::string_view key) {
    return key.starts_with(opening_prefix) ? parse_integer<Cells>(key.substr(opening_prefix.size()))
                                           : std::nullopt;
}

OpeningProgress::OpeningProgress(const Repertoire& repertoire, const Schedule& schedule)
    : repertoire_(&repertoire), nodes_(repertoire.entries().size()) {
    for (auto index = std::ssize(nodes_) - 1; index >= 0; --index) {
        const Repertoire::Entry& entry = repertoire.entries()[index];
        const bool forced = entry.is_forced();
        const std::optional<Memory> memory =
            forced ? std::nullopt : schedule.find(opening_key(entry.position));
        const bool learnt = memory && memory->is_learnt();
        total_ += forced ? 0 : 1;
        met_ += memory ? 1 : 0;
        learnt_ += learnt ? 1 : 0;

        Node node{.met = forced || memory,
                  .ready = forced || learnt ? 1.0 : 0.0,
                  .all_learnt = forced || learnt,
                  .practice = memory ? 1.0 + memory->streak : 0.0};
        double unready = 0;
        for (int column = 0; column < standard_columns; ++column) {
            const Node& next = node_at(entry.next[column]);
            unready += node.ready > 0 ? entry.share_of({column}) * (1 - next.ready) : 0;
            node.all_learnt = node.all_learnt && next.all_learnt;
            node.practice += next.practice;
        }
        node.ready = std::max(0.0, node.ready - unready);
        nodes_[index] = node;
    }
}

std::string OpeningProgress::text() const {
    if (repertoire_->side() == Side::x) {
        return fmt::format("{} of {} learnt", learnt_, total_);
    }
    // Rounded down, so that it reaches 100 only with the last move.
    const bool all = nodes_.front().all_learnt;
    const double percent = all ? 100 : std::min(99.0, std::floor(1000 * ready() + 1e-6) / 10);
    return fmt::format("ready for {}% of games", percent < 10 ? percent : std::floor(percent));
}

std::optional<int> OpeningProgress::next_to_learn() const {
    const std::vector<Repertoire::Entry>& entries = repertoire_->entries();
    std::vector<double> reach(entries.size());
    std::optional<int> likeliest;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const Repertoire::Entry& entry = entries[index];
        // The second player has a line for each first move, and the middle is the likeliest.
        if (entry.position.move_count() < 2) {
            reach[index] = index == 0 ? 1 : 0.1;
        }
        if (!nodes_[index].met) {
            if (reach[index] > (likeliest ? reach[*likeliest] : 0)) {
                likeliest = index;
            }
            continue;
        }
        for (int column = 0; column < standard_columns; ++column) {
            if (entry.next[column] != Repertoire::none) {
                reach[entry.next[column]] += reach[index] * entry.share_of({column});
            }
        }
    }
    return likeliest;
}

const OpeningProgress::Node& OpeningProgress::node_at(int index) const {
    static constexpr Node ended{.met = true, .ready = 1, .all_learnt = true};
    return index == Repertoire::none ? ended : nodes_[index];
}

const OpeningProgress::Node& OpeningProgress::node_after(const RepertoireMove& move,
                                                         Column reply) const {
    const StandardPosition after = move.after();
    return node_at(repertoire_->index_of(after.after(after.landing(reply)).key()));
}

Column OpeningProgress::likeliest_reply(const RepertoireMove& move, Random& random) const {
    return std::ranges::max(expected_replies(move, random), {}, [&](Column reply) {
        return std::pair(move.likelihood[reply.index], !node_after(move, reply).met);
    });
}

Column OpeningProgress::least_known_reply(const RepertoireMove& move, Random& random) const {
    return std::ranges::min(expected_replies(move, random), {}, [&](Column reply) {
        const Node& node = node_after(move, reply);
        return std::pair(node.all_learnt, node.all_learnt ? 0 : node.practice);
    });
}

std::string Departure::sentence() const {
    const char side = index % 2 == 0 ? 'O' : 'X';
    return missed ? fmt::format("{} left the repertoire on move {}, where the line goes on in {}.",
                                side, index + 1, column_of(missed->move).letter())
                  : fmt::format("{} kept to the repertoire until its line ended, on move {}.", side,
                                index + 1);
}

std::optional<Departure> departure_from(const Repertoire& repertoire, const Board& game) {
    if (game.shape() != Shape{}) {
        return std::nullopt;
    }
    for (int index = repertoire.side() == Side::o ? 0 : 1; index < game.move_count(); index += 2) {
        const auto move = repertoire.move_in(StandardPosition::of(game.after(index)));
        if (!move) {
            return Departure{index - 2};
        }
        if (std::ranges::count(columns_of(*move), game.moves()[index]) == 0) {
            return Departure{index, move};
        }
        if (move->spare) {
            return Departure{index};
        }
    }
    return std::nullopt;
}

std::string why_chosen(const Repertoire& repertoire, const RepertoireMove& move) {
    if (repertoire.side() == Side::x) {
        return trap_in_words(move);
    }
    if (move.spare) {
        return "It ends the line: you then follow up.";
    }
    const StandardPosition after = move.after();
    const std::vector<Cell> replies = cells_in(after.playable());
    const auto to_learn = std::ranges::count_if(replies, [&](Cell reply) {
        return repertoire.move_in(after.after(after.landing(reply.column))).has_value();
    });
    if (to_learn == std::ssize(replies)) {
        return {};
    }
    return to_learn == 1 ? "Every reply but one leaves you a short win."
                         : fmt::format("Then {} of X's replies {} you a short win.",
                                       std::ssize(replies) - to_learn,
                                       std::ssize(replies) - to_learn == 1 ? "leaves" : "leave");
}

}  // namespace arcade::connect
