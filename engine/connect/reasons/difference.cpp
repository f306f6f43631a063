#include "engine/connect/reasons/difference.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include <fmt/format.h>

#include "engine/connect/reasons/lesson_choice.hpp"
#include "engine/connect/reasons/wording.hpp"

namespace arcade::connect {
namespace {

bool is_shown(std::optional<int> moves) {
    return moves && *moves <= longest_shown_line;
}

/// Whether the same replies, on the same cells, make the same threat after another first move. Then
/// it is not the first move that makes the difference.
bool arises_anyway(const Continuation& play, int moves, Column instead, const Threat& threat) {
    Board board = play.after(0);
    std::ignore = board.drop(instead);
    for (int count = 2; count <= moves; ++count) {
        const Cell cell = play.after(count).last_cell().value();
        if (board.landing(cell.column) != cell || !board.drop(cell.column)) {
            return false;
        }
    }
    return has_waiting_threat(board, threat.cell, threat.side);
}

/// The opponent's threats that leave the side to move nothing better than to spoil its own. None
/// while any column is free of threats.
std::vector<Threat> threats_that_bind(const Board& board) {
    std::vector<Threat> binding;
    for (const Column column : board.open_columns()) {
        const Cell opened = above(board.landing(column).value());
        if (const auto threat = threat_at(board, opened, other(board.to_move()))) {
            binding.push_back(*threat);
        } else if (!threat_at(board, opened, board.to_move())) {
            return {};
        }
    }
    return binding;
}

class DifferenceFinder {
public:
    explicit DifferenceFinder(const Alternatives& both)
        : both_(both),
          board_(both.played.after(0)),
          mover_(board_.to_move()),
          played_(both.played.moves().front()),
          better_(both.better.moves().front()) {}

    /// Of the threats with which the winner of `won` ends it.
    void compare_threats(Side winner) {
        const Continuation& won = winner == mover_ ? both_.better : both_.played;
        const Continuation& rest = winner == mover_ ? both_.played : both_.better;
        for (const Threat& threat : won.deciding_threats(winner)) {
            if (!won.keeps_threat(threat.cell, winner)) {
                continue;
            }
            const std::optional<int> stopped = rest.stopped_after(threat.cell, winner);
            if (!rest.made_after(threat.cell, winner)) {
                const int made = won.made_after(threat.cell, winner).value();
                if (!arises_anyway(won, made, rest.moves().front(), threat)) {
                    tell_made(threat, won, made);
                }
            } else if (is_shown(stopped)) {
                tell_stopped(threat, won, rest, *stopped);
            } else if (stopped) {
                find_counter_threat(threat, won, rest, *stopped);
            }
        }
    }

    void compare_cells(Oracle& oracle, const std::stop_token& stop) {
        if (both_.played.length() < 2) {
            return;
        }
        const Column reply = both_.played.moves()[1];
        if ((reply == played_ || reply == better_) && is_only_good_reply(reply, oracle, stop)) {
            tell_cell(reply);
        }
    }

    [[nodiscard]] std::optional<Reason> plainest() const {
        const auto found = std::ranges::min_element(found_, is_plainer);
        return found == found_.end() ? std::nullopt : std::optional(*found);
    }

private:
    [[nodiscard]] Forecast value() const { return both_.values.of(played_).value(); }

    bool is_only_good_reply(Column reply, Oracle& oracle, const std::stop_token& stop) const {
        const Board& next = both_.played.after(1);
        return std::ranges::all_of(next.open_columns(), [&](Column column) {
            const std::optional<Forecast> found =
                oracle.forecast(next, column, oracle.reach(next) / 2, stop);
            return column == reply || (found && found->outcome < value().reversed().outcome);
        });
    }

    /// `rest` gets the threat off the board only after the shown moves, by leaving its owner no
    /// other move.
    void find_counter_threat(const Threat& threat, const Continuation& won,
                             const Continuation& rest, int stopped) {
        const Board& bound = rest.after(stopped - 2);
        if (bound.to_move() != threat.side || !rest.after(stopped).at(threat.cell) ||
            rest.moves()[stopped - 2] != threat.cell.column) {
            return;
        }
        for (const Threat& counter : threats_that_bind(bound)) {
            const std::optional<int> made = rest.made_after(counter.cell, counter.side);
            if (is_shown(made) && !won.made_after(counter.cell, counter.side) &&
                has_waiting_threat(rest.after(*made), threat.cell, threat.side)) {
                tell_counter_threat(threat, counter, rest, *made);
            }
        }
    }

    /// "After d2 c3", or "After e1 c3 instead".
    std::string after(Wording& words, const Continuation& play, int moves) const {
        return fmt::format("After {}{}", words.line(play, moves),
                           &play == &both_.better ? " instead" : "");
    }

    /// Ends the text with the two results, and with what the better move does to the line shown.
    void add(Wording& words, Reason reason, std::vector<std::string> deeds = {}) {
        const std::vector<Column> line = words.finish({}).line;
        if (line.size() > 1 && line[0] == played_ && line[1] == better_) {
            deeds.insert(deeds.begin(), fmt::format("takes {} first",
                                                    words.name(board_.landing(better_).value())));
        }
        // After the better move's line, "this" would seem to mean that line.
        reason.text += fmt::format(
            "{} {}{}.",
            line.front() == played_ ? "This" : fmt::format("Column {}", played_.letter()),
            reason.fault == Fault::missed_defence ? "leaves it to decide the game: it " : "",
            comparison(both_.values, played_, better_, deeds));
        reason.better = better_;
        found_.push_back(words.finish(std::move(reason)));
    }

    void tell_made(const Threat& threat, const Continuation& won, int moves) {
        Wording words(board_.shape());
        const Fault fault = threat.side == mover_ ? Fault::missed_threat : Fault::allowed_threat;
        const Threat shown = threat_at(won.after(moves), threat.cell, threat.side).value();
        add(words, {.fault = wins_by_its_row(threat, won) ? Fault::odd_even : fault,
                    .text = fmt::format("{}, {} has {}. ", after(words, won, moves),
                                        mark(threat.side), words.deciding(shown, won)),
                    .lesson = lesson_on_ending(board_, won.ending().value())});
    }

    void tell_stopped(const Threat& threat, const Continuation& won, const Continuation& rest,
                      int moves) {
        Wording words(board_.shape());
        const Threat shown = threat_at(rest.after(moves - 1), threat.cell, threat.side).value();
        const Board& end = rest.after(moves);
        const std::string fate =
            end.at(threat.cell) ? "blocked"
                                : fmt::format("dead, above {}'s on {}", mark(other(threat.side)),
                                              words.name(killer_of(end, shown).value()));
        const std::string text =
            fmt::format("{}, {}'s threat on {} is {}. ", after(words, rest, moves),
                        mark(threat.side), words.name(shown), fate);
        if (threat.side == mover_) {
            const Ending& ending = won.ending().value();
            add(words,
                {.fault = Fault::lost_threat,
                 .text = text,
                 .lesson = ending.kind == Ending::Kind::zugzwang ? lesson_on_ending(board_, ending)
                                                                 : "own-threats"},
                {"keeps that threat"});
        } else {
            add(words, {.fault = Fault::missed_defence,
                        .text = text,
                        .lesson = lesson_on_ending(board_, won.ending().value())});
        }
    }

    void tell_counter_threat(const Threat& threat, const Threat& counter, const Continuation& rest,
                             int moves) {
        Wording words(board_.shape());
        const auto shown = [&](const Threat& one) {
            return words.name(threat_at(rest.after(moves), one.cell, one.side).value());
        };
        add(words, {.fault = Fault::safe_moves,
                    .text = fmt::format("{}, {} has a threat on {}, so {} will run out of safe "
                                        "moves and give up the one on {}. ",
                                        after(words, rest, moves), mark(counter.side),
                                        shown(counter), mark(threat.side), shown(threat)),
                    .lesson = lesson_on_plans(board_)});
    }

    void tell_cell(Column reply) {
        Wording words(board_.shape());
        const Board& next = both_.played.after(1);
        const Cell cell = next.landing(reply).value();
        std::ignore = words.line(both_.played, 2);
        std::vector<Threat> made = threats_made_by(next, reply, other(mover_));
        std::erase_if(made, [this](const Threat& threat) {
            return !both_.played.keeps_threat(threat.cell, threat.side);
        });
        const std::string stake =
            made.empty() ? "" : fmt::format(", and makes a threat on {}", words.name(made.front()));
        add(words, {.fault = stake.empty() ? Fault::key_cell : Fault::lost_cell,
                    .text = fmt::format("{} now takes {}{}, the only reply that {}{}. ",
                                        mark(other(mover_)), words.name(cell),
                                        reply == played_ ? " on top of it" : "",
                                        value().outcome == Outcome::loss ? "wins" : "ties", stake),
                    .lesson = reply == played_ && !stake.empty() ? "underneath"
                                                                 : lesson_on_plans(board_)});
    }

    const Alternatives& both_;
    const Board& board_;
    Side mover_;
    Column played_;
    Column better_;
    std::vector<Reason> found_;
};

}  // namespace

std::optional<Reason> difference_between(const Alternatives& both, Oracle& oracle,
                                         const std::stop_token& stop) {
    DifferenceFinder finder(both);
    finder.compare_threats(Side::o);
    finder.compare_threats(Side::x);
    finder.compare_cells(oracle, stop);
    return finder.plainest();
}

bool is_plainer(const Reason& one, const Reason& other) {
    // A cell that only the solver shows to matter teaches less than any threat.
    const auto effort = [](const Reason& reason) {
        return std::tuple(reason.fault == Fault::key_cell, reason.line.size(), reason.fault);
    };
    return effort(one) < effort(other);
}

}  // namespace arcade::connect
