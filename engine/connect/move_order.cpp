#include "engine/connect/move_order.hpp"

#include <algorithm>
#include <cstdint>
#include <ranges>
#include <span>
#include <unordered_set>
#include <utility>

#include "engine/core/random.hpp"

namespace arcade::connect {
namespace {

/// The problem is NP-hard, so the search has a limit.
constexpr int first_dead_ends = 1 << 8;
constexpr int most_dead_ends = 1 << 18;

/// A depth-first search that takes discs from the bottoms of the stacks.
class OrderSearch {
public:
    OrderSearch(Stacks stacks, Side first) : stacks_(std::move(stacks)), first_(first) {
        for (const Stack& stack : stacks_) {
            total_ += stack.height;
        }
        moves_.reserve(total_);
    }

    /// Goes on from the dead ends that earlier calls found, until it knows that many.
    MoveOrder run(int dead_ends) {
        limit_ = dead_ends;
        return extend(first_, 0) ? MoveOrder{moves_} : MoveOrder{.gave_up = is_spent()};
    }

private:
    /// `key` stands for how many discs each stack has given.
    bool extend(Side side, std::uint64_t key) {
        if (std::ssize(moves_) == total_) {
            return true;
        }
        if (dead_ends_.contains(key)) {
            return false;
        }
        std::array<std::pair<int, int>, most_columns> choices;
        int count = 0;
        for (int index = 0; index < std::ssize(stacks_); ++index) {
            if (taken_[index] < stacks_[index].height &&
                stacks_[index].discs[taken_[index]] == side) {
                choices[count++] = {-urgency(index), index};
            }
        }
        std::sort(choices.begin(), choices.begin() + count);
        for (const auto& [rank, index] : std::span(choices).first(count)) {
            ++taken_[index];
            moves_.push_back(Column{index});
            if (extend(other(side), key + Random(Seed(index)).next())) {
                return true;
            }
            moves_.pop_back();
            --taken_[index];
            if (is_spent()) {
                return false;
            }
        }
        dead_ends_.insert(key);
        return false;
    }

    /// Two discs of one side in a stack need a move elsewhere between them. So the stack with most
    /// such pairs left goes first, while the others still have moves to offer.
    [[nodiscard]] int urgency(int index) const {
        const Stack& stack = stacks_[index];
        int pairs = 0;
        for (int above = taken_[index] + 1; above < stack.height; ++above) {
            pairs += stack.discs[above] == stack.discs[above - 1] ? 1 : 0;
        }
        return pairs;
    }

    [[nodiscard]] bool is_spent() const { return std::ssize(dead_ends_) >= limit_; }

    Stacks stacks_;
    Side first_;
    int total_ = 0;
    int limit_ = 0;
    std::array<int, most_columns> taken_{};
    std::vector<Column> moves_;
    std::unordered_set<std::uint64_t> dead_ends_;
};

OrderSearch search_from_the_end(Stacks stacks) {
    int discs = 0;
    for (Stack& stack : stacks) {
        std::reverse(stack.discs.begin(), stack.discs.begin() + stack.height);
        discs += stack.height;
    }
    return {std::move(stacks), discs % 2 == 1 ? Side::o : Side::x};
}

}  // namespace

MoveOrder find_move_order(const Stacks& stacks) {
    // What rules a grid out is soon met from one end of the game, and only late from the other.
    OrderSearch forwards(stacks, Side::o);
    std::optional<OrderSearch> backwards;
    for (int dead_ends = first_dead_ends; dead_ends <= most_dead_ends; dead_ends *= 2) {
        if (MoveOrder order = forwards.run(dead_ends); !order.gave_up) {
            return order;
        }
        if (!backwards) {
            backwards = search_from_the_end(stacks);
        }
        if (MoveOrder order = backwards->run(dead_ends); !order.gave_up) {
            if (order.moves) {
                std::ranges::reverse(*order.moves);
            }
            return order;
        }
    }
    return {.gave_up = true};
}

}  // namespace arcade::connect
