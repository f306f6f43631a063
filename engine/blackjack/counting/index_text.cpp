#include "engine/blackjack/counting/index_text.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "engine/blackjack/coach/chart_text.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

std::string advice_without(std::string_view first_choice, const Index& index) {
    return fmt::format("without {}, {} from {} up", first_choice, name_of(index.play),
                       signed_count(index.count));
}

std::string sentence_for(const Index& index, const Indices& indices) {
    // Read beside the surrender in its cell, a plain "stand" would contradict it.
    const bool yields = index.question() == Action::stand &&
                        std::ranges::any_of(indices.in_cell(index.cell), [&](const Index& other) {
                            return other.play == Action::surrender && other.count <= index.count;
                        });
    return fmt::format(
        "{}: {}.\n", capitalised(to_string(index)),
        yields ? advice_without("surrender", index) : advice_of(index, indices.chart()));
}

}  // namespace

std::string hand_name(const Index& index) {
    return index.cell ? hand_name(*index.cell) : "insurance";
}

std::string_view up_card_of(const Index& index) {
    return index_of_value(index.cell ? index.cell->up : 1);
}

std::string to_string(const Index& index) {
    return index.cell ? to_string(*index.cell) : "insurance";
}

std::string_view play_name(const Index& index, Action play) {
    if (index.cell) {
        return name_of(play);
    }
    return play == Action::hit ? "take" : "decline";
}

std::string advice_of(const Index& index, const Chart& chart) {
    const Action usual = index.cell ? chart.values(*index.cell).best() : index.below;
    if (usual != index.play && usual != index.below && index.question() == Action::stand &&
        usual != Action::split) {
        return advice_without(usual == Action::surrender ? "surrender" : "doubling", index);
    }
    return fmt::format("{} from {} up, else {}", play_name(index, index.play),
                       signed_count(index.count), play_name(index, index.below));
}

std::string how_to_count(const CountingSystem& system, int decks) {
    const std::string start = signed_count(system.start(decks) / 2.0);
    return fmt::format(
        "{}: {}\n{}", capitalised(system.title()), system.describe(),
        system.balanced()
            ? "Go by the true count: the running count for each deck unseen, rounded down."
            : "Go by the running count, which starts at " + start + " after a shuffle.");
}

std::string indices_as_table(const Indices& indices) {
    constexpr std::string_view row = "{:>3}  {:<13} {:>5}  {:<10} {:<10} {:>7}\n";
    std::string text = fmt::format(row, "", "Hand", "Index", "From it up", "Below it", "Worth");
    int rank = 0;
    for (const Index& index : indices.list()) {
        text += fmt::format(row, ++rank, to_string(index), signed_count(index.count),
                            play_name(index, index.play), play_name(index, index.below),
                            fmt::format("{:.4f}", 100 * index.worth));
    }
    return text +
           "\nWorth is in least bets for 100 rounds, with bets spread from 1 to 8.\n"
           "Of two plays for one hand, splitting, surrender or doubling comes first.\n";
}

std::string indices_in_words(const Indices& indices) {
    std::string text;
    for (const Index& index : indices.list()) {
        text += sentence_for(index, indices);
    }
    return text;
}

std::string chart_as_grid(const Indices& indices) {
    std::vector<Index> unplaced(indices.list().begin(), indices.list().end());
    const std::string grid = grid_of(7, [&](const Situation& cell) {
        const ActionValues& values = indices.chart().values(cell);
        // One that does not involve the chart's own play would hide that.
        for (const Index& index : indices.in_cell(cell)) {
            if (index.play == values.best() || index.below == values.best()) {
                std::erase(unplaced, index);
                return fmt::format("{}{:+}{}", letters_of(index.below, values), index.count,
                                   letters_of(index.play, values));
            }
        }
        return cell_text(values);
    });
    std::string text = fmt::format("{}{}\nH+4S is hit, but stand from a {} of +4 up.\n", grid,
                                   chart_key, indices.system().measure());
    for (const Index& index : unplaced) {
        text += sentence_for(index, indices);
    }
    return text;
}

std::string chart_in_words(const Indices& indices) {
    return fmt::format("{}Depart from that by the {}:\n{}", rows_in_words(indices.chart()),
                       indices.system().measure(), indices_in_words(indices));
}

}  // namespace arcade::blackjack
