#include "engine/blackjack/coach/chart_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/core/text.hpp"

namespace arcade::blackjack {
namespace {

int value_in_column(int column) {
    return (column + 1) % 10 + 1;
}

std::optional<Action> fallback_for(Action play, ActionValues values) {
    if (play != Action::double_down && play != Action::surrender) {
        return std::nullopt;
    }
    values.remove(Action::double_down);
    values.remove(Action::surrender);
    return values.best();
}

std::string row_in_words(const Chart& chart, const ChartSection& section, int row) {
    const auto advice = [&](int column) {
        return chart_advice(chart.values(section.cell(row, column)));
    };
    std::vector<std::string> runs;
    for (int first = 0, last = 0; first < chart_columns; first = ++last) {
        while (last + 1 < chart_columns && advice(last + 1) == advice(first)) {
            ++last;
        }
        std::string cards(index_of_value(value_in_column(first)));
        if (last > first) {
            cards += fmt::format(" to {}", index_of_value(value_in_column(last)));
        }
        runs.push_back(fmt::format("against {}, {}", cards, lower_case(advice(first))));
    }
    return fmt::format("{} {}: {}.\n", section.title, section.label(row), fmt::join(runs, "; "));
}

}  // namespace

Situation ChartSection::cell(int row, int column) const {
    const bool aces = shape == Situation::Shape::pair && first + row == 11;
    return {shape, aces ? 1 : first + row, value_in_column(column)};
}

std::string ChartSection::label(int row) const {
    const int total = first + row;
    if (shape == Situation::Shape::pair) {
        return hand_name(cell(row, 0));
    }
    if (shape == Situation::Shape::soft) {
        return fmt::format("A,{}", total - 11);
    }
    return total == first ? fmt::format("4-{}", total)
                          : fmt::format("{}{}", total, total == last ? "+" : "");
}

std::optional<Action> fallback_of(ActionValues values) {
    return fallback_for(values.best(), values);
}

std::string letters_of(Action play, const ActionValues& values) {
    const Action fallback = fallback_for(play, values).value_or(Action::hit);
    return letter_of(play) +
           (fallback == Action::hit ? "" : lower_case(std::string(1, letter_of(fallback))));
}

std::string cell_text(const ActionValues& values) {
    return fmt::format("{:<2}", letters_of(values.best(), values));
}

std::string chart_advice(const ActionValues& values) {
    const std::string best = capitalised(name_of(values.best()));
    const std::optional<Action> fallback = fallback_of(values);
    return fallback ? fmt::format("{}, else {}", best, name_of(*fallback)) : best;
}

std::vector<Action> ranked_actions(const ActionValues& values) {
    std::vector<Action> actions;
    for (ActionValues rest = values; rest.has(rest.best()); rest.remove(rest.best())) {
        actions.push_back(rest.best());
    }
    return actions;
}

std::string grid_of(int width, const std::function<std::string(const Situation&)>& text_of) {
    std::string text;
    for (const ChartSection& section : chart_sections) {
        text += fmt::format("{:<5}", section.title);
        for (int column = 0; column < chart_columns; ++column) {
            text += fmt::format("{:>{}}", index_of_value(value_in_column(column)),
                                column == 0 ? width / 2 + 2 : width);
        }
        text += "\n";
        for (int row = 0; row < section.rows(); ++row) {
            std::string line = fmt::format("{:<6}", section.label(row));
            for (int column = 0; column < chart_columns; ++column) {
                line += fmt::format(" {:^{}}", text_of(section.cell(row, column)), width - 1);
            }
            text += fmt::format("{}\n", trim(line));
        }
        text += "\n";
    }
    return text;
}

std::string chart_as_grid(const Chart& chart) {
    const std::string grid =
        grid_of(3, [&](const Situation& cell) { return cell_text(chart.values(cell)); });
    return fmt::format("{}{} Never take insurance.\n", grid, chart_key);
}

std::string rows_in_words(const Chart& chart) {
    std::string text;
    for (const ChartSection& section : chart_sections) {
        for (int row = 0; row < section.rows(); ++row) {
            text += row_in_words(chart, section, row);
        }
    }
    return text;
}

std::string chart_in_words(const Chart& chart) {
    return rows_in_words(chart) + "Never take insurance.\n";
}

}  // namespace arcade::blackjack
