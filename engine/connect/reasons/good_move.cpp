#include "engine/connect/reasons/good_move.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "engine/connect/reasons/wording.hpp"

namespace arcade::connect {
namespace {

/// Each function gives a sentence with a space before it, or nothing if it has nothing to say.
class GoodMoveDeeds {
public:
    GoodMoveDeeds(const Continuation& play, Wording& words)
        : play_(play),
          words_(words),
          board_(play.after(0)),
          column_(play.moves().front()),
          mover_(board_.to_move()) {}

    /// The first that applies: those that bear on the result come before those that may not.
    std::string most_telling() {
        constexpr int next_two_turns = 3;
        std::string text = deciding_threat(next_two_turns);
        text = text.empty() ? made_threat() : text;
        text = text.empty() ? denied_threat() : text;
        text = text.empty() ? deciding_threat(longest_shown_line) : text;
        return text.empty() ? most_lines() : text;
    }

private:
    std::string deciding_threat(int within) {
        for (int moves = 0; moves <= std::min(within, play_.length()); ++moves) {
            for (const Threat& threat : play_.deciding_threats(mover_)) {
                if (play_.made_after(threat.cell, mover_) != moves ||
                    !play_.keeps_threat(threat.cell, mover_)) {
                    continue;
                }
                const std::string words = words_.deciding(
                    threat_at(play_.after(moves), threat.cell, mover_).value(), play_);
                const std::string line = words_.line(play_, moves);
                return moves <= 1 ? fmt::format(" It {} {}.", moves == 0 ? "keeps" : "makes", words)
                                  : fmt::format(" After {}, {} has {}.", line, mark(mover_), words);
            }
        }
        return {};
    }

    std::string made_threat() {
        const std::vector<Threat> made = threats_made_by(board_, column_, mover_);
        if (made.empty()) {
            return {};
        }
        const Threat& threat = made.front();
        const char opponent = mark(other(mover_));
        std::ignore = words_.line(play_, 1);
        std::string effect;
        if (play_.after(1).landing(threat.cell.column) == threat.cell) {
            effect = fmt::format(", which {} must block", opponent);
        } else if (const auto killed = live_threat_at(board_, above(threat.cell), other(mover_))) {
            effect = fmt::format(", which kills {}'s on {}", opponent, words_.name(*killed));
        }
        return fmt::format(" It makes a threat on {}{}.", words_.name(threat), effect);
    }

    std::string denied_threat() {
        const std::vector<Threat> denied = threats_made_by(board_, column_, other(mover_));
        if (denied.empty()) {
            return {};
        }
        // The threat is on no board that is shown, so it is told by the discs that are.
        std::vector<Cell> discs = denied.front().line;
        std::erase_if(discs, [this](Cell cell) { return !board_.at(cell); });
        if (discs.size() < 2) {
            return {};
        }
        return fmt::format(" It takes {}, where {} would make a threat with {} and {}.",
                           words_.name(board_.landing(column_).value()), mark(other(mover_)),
                           words_.name(discs.front()), words_.name(discs.back()));
    }

    std::string most_lines() {
        const auto lines = [this](Column column) {
            return open_lines_through(board_, board_.landing(column).value(), mover_).size();
        };
        const std::size_t count = lines(column_);
        const bool is_most = std::ranges::all_of(board_.open_columns(), [&](Column column) {
            return column == column_ || lines(column) < count;
        });
        if (count < 2 || !is_most) {
            return {};
        }
        return fmt::format(" It takes {}, which is on the most lines still open to {} ({}).",
                           words_.name(board_.landing(column_).value()), mark(mover_), count);
    }

    const Continuation& play_;
    Wording& words_;
    const Board& board_;
    Column column_;
    Side mover_;
};

/// " No other move wins.", where that is so.
std::string stands_alone(const Board& board, Column column, const ColumnValues& values) {
    const Outcome outcome = values.of(column).value().outcome;
    const std::vector<Column> open = board.open_columns();
    if (!values.complete() || open.size() < 2 || std::ranges::any_of(open, [&](Column another) {
            return another != column && values.of(another).value().outcome == outcome;
        })) {
        return {};
    }
    return outcome == Outcome::win ? " No other move wins." : " Every other move loses.";
}

}  // namespace

Reason explain_good_move(const Board& board, Column column, const ColumnValues& values,
                         Oracle& oracle, const std::stop_token& stop) {
    Wording words(board.shape());
    const Cell cell = board.landing(column).value();
    const Side opponent = other(board.to_move());
    const std::optional<Threat> blocked = threat_at(board, cell, opponent);
    const auto blocks = [&] {
        return fmt::format("blocks {}'s win on {}", mark(opponent), words.name(blocked.value()));
    };
    const std::optional<Forecast> value = values.of(column);
    if (!value) {
        return words.finish(
            {.text = blocked ? fmt::format("This {}.", blocks()) : "This is too deep to solve."});
    }
    // A loss at once is told from a block, where there is something to block.
    const std::vector<Threat> open_wins = wins_in_one(board, opponent);
    const bool is_lost = value == Forecast::loss_in(1);
    const Continuation play(board,
                            is_lost && !open_wins.empty() ? open_wins.front().cell.column : column,
                            *value, oracle, stop);
    Reason reason{.best_line = play.moves()};
    if (const std::optional<Threat> win = threat_at(board, cell, board.to_move())) {
        std::ignore = words.line(play, 1);
        reason.text = fmt::format("This wins: {}.", words.completes(*win));
    } else if (is_lost) {
        reason.text = "Every move loses." + words.short_ending(play);
    } else {
        const bool holds_out = value->outcome == Outcome::loss && values.complete();
        reason.text =
            fmt::format("This {}{}{}.", blocked ? blocks() + " and " : "", result_in_words(*value),
                        holds_out ? ", and nothing holds out longer" : "");
        // A block needs no other reason, and a short ending leaves no room for more.
        const bool is_enough = blocked || play.has_short_ending();
        reason.text += is_enough ? words.short_ending(play)
                                 : GoodMoveDeeds(play, words).most_telling() +
                                       stands_alone(board, column, values);
    }
    return words.finish(std::move(reason));
}

}  // namespace arcade::connect
