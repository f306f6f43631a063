#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "engine/connect/opening/line_ending.hpp"

namespace arcade::connect {

/// A scripted player, with no solver and no repertoire. Each lesson that it takes gives it that
/// lesson's rule. It remembers the moves that it is shown, and forgets them as a person might.
class Learner {
public:
    explicit Learner(Seed seed) : random_(seed) {}

    void take_lesson(std::string_view id) { lessons_.emplace(id); }

    /// Each move is lost with a chance that falls as it is practised on more days.
    void sleep() {
        forgotten += static_cast<int>(std::erase_if(facts_, [this](const auto& entry) {
            return random_.below(1'000'000) < 1e6 / entry.second.lifetime;
        }));
        for (auto& [position, fact] : facts_) {
            fact.practised_today = false;
        }
    }

    /// It has been shown that move, or has played it and been told that it is right.
    void remember(const Board& board, Column column, std::optional<Cells> spare = {}) {
        const StandardPosition position = StandardPosition::of(board);
        Fact& fact = facts_[position.key()];
        fact.move = {.position = position, .move = position.landing(column), .spare = spare};
        fact.lifetime *= std::exchange(fact.practised_today, true) ? 1 : growth;
    }

    void begin_game() { plan_.reset(); }

    [[nodiscard]] Column choose(const Board& board) {
        const StandardPosition position = StandardPosition::of(board);
        if (const auto fact = facts_.find(position.key()); fact != facts_.end() && !plan_) {
            const RepertoireMove& known = fact->second.move;
            const RepertoireMove move = known.position == position ? known : known.mirrored();
            plan_ = move.plan();
            return column_of(move.move);
        }
        for (int moves = 1; moves <= sight(); ++moves) {
            if (const Cells wins = wins_within(position, moves); wins != 0) {
                return column_of(wins);
            }
        }
        if (plan_) {
            const Cells last = StandardPosition::of(board.after(board.move_count() - 1))
                                   .landing(board.moves().back());
            if (const Cells answers = plan_->answers(position, last); answers != 0) {
                return column_of(answers);
            }
        }
        std::vector<Column> columns = board.open_columns();
        random_.shuffle(std::span(columns));
        return std::ranges::max(columns, {}, [&](Column column) { return merit(board, column); });
    }

    int forgotten = 0;

private:
    /// A move that has just been shown lasts this many days on average, and each later day's
    /// practice multiplies that.
    static constexpr double first_lifetime = 8;
    static constexpr double growth = 3;

    struct Fact {
        RepertoireMove move;
        double lifetime = first_lifetime;
        bool practised_today = true;
    };

    [[nodiscard]] bool knows(const char* lesson) const { return lessons_.contains(lesson); }

    /// How long a forced win it sees.
    [[nodiscard]] int sight() const {
        return static_cast<int>(std::ranges::count_if(
            std::array{"winning", "double-threats", "stacked-threats", "forcing-moves"},
            [this](const char* lesson) { return knows(lesson); }));
    }

    /// Putting off a loss, keeping its threats, making good ones, and the middle, in that order.
    [[nodiscard]] std::tuple<int, bool, int, int> merit(const Board& board, Column column) const {
        const StandardPosition position = StandardPosition::of(board);
        const Cells cell = position.landing(column);
        const StandardPosition next = position.after(cell);
        int safe_for = 0;
        while (safe_for < sight() && wins_within(next, safe_for + 1) == 0) {
            ++safe_for;
        }
        if (!knows("underneath") && safe_for == 0) {
            safe_for = knows("blocking") && (position.after(0).threats() & cell) != 0 ? 1 : 0;
        }
        const bool keeps_threats = !knows("own-threats") || (position.threats() & cell << 1U) == 0;
        const Cells odd_rows = ~StandardPosition::shape.top_parity;
        const Cells own_rows = board.to_move() == Side::o ? odd_rows : ~odd_rows;
        const int threats = solver::count_of(next.after(0).threats() & own_rows & ~next.playable());
        return {safe_for, keeps_threats, knows("odd-even") ? threats : 0,
                knows("centre") ? -std::abs(column.index - standard_columns / 2) : 0};
    }

    Random random_;
    std::set<std::string, std::less<>> lessons_;
    std::map<Cells, Fact> facts_;
    std::optional<FollowUpPlan> plan_;
};

}  // namespace arcade::connect
