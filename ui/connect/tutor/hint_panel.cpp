#include "ui/connect/tutor/hint_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace arcade::connect {
namespace {

constexpr int verdict_width = 10;
constexpr int most_hint_rows = 7;

struct HintRow {
    std::vector<Column> columns;
    std::string verdict;
    std::string_view role;
};

std::vector<HintRow> hint_rows(const Hints& hints, bool is_wide) {
    std::vector<HintRow> rows;
    for (const auto& [columns, forecast] : hints.groups()) {
        std::string verdict = to_string(forecast);
        if (const std::size_t in = verdict.find(" in"); !is_wide && in != std::string::npos) {
            verdict.erase(in, 3);
        }
        rows.push_back({columns, verdict, outcome_role(forecast.outcome)});
    }
    std::vector<Column> unknown = hints.unknown();
    if (const std::optional<Column> suggestion = hints.suggestion();
        suggestion && std::erase(unknown, *suggestion) > 0) {
        rows.insert(rows.begin(), {{*suggestion}, is_wide ? "suggested" : "suggest", "accent"});
    }
    if (!unknown.empty()) {
        rows.push_back({unknown, hints.complete() ? "unknown" : "…", "dim"});
    }
    return rows;
}

/// "A B D", or where that is too long, "A-F H".
std::string letters_of(const std::vector<Column>& columns, int width) {
    const bool in_runs = 2 * std::ssize(columns) - 1 > width;
    const auto has = [&](int index) { return std::ranges::binary_search(columns, Column{index}); };
    std::string text;
    for (const Column column : columns) {
        const bool continues = in_runs && has(column.index - 1);
        if (!continues || !has(column.index + 1)) {
            text += fmt::format("{}{}", continues ? '-' : ' ', column.letter());
        }
    }
    return text.substr(1);
}

void draw_groups(kit::Canvas& canvas, kit::Rect area, const std::vector<HintRow>& rows,
                 Column aim) {
    const int letters_width = std::min(area.width - verdict_width - 1, 15);
    for (int index = 0; index < std::min<int>(area.height, static_cast<int>(rows.size()));
         ++index) {
        const HintRow& hint = rows[index];
        const kit::Rect row = area.row(index);
        canvas.line(row.left_columns(letters_width), letters_of(hint.columns, letters_width),
                    "title");
        canvas.text({row.x + letters_width + 1, row.y}, hint.verdict, hint.role);
        if (std::ranges::binary_search(hint.columns, aim)) {
            canvas.text({row.x - 2, row.y}, "▸", "accent");
        }
    }
}

/// One column to a row, where there is no room for a list of them. The aimed one is always there.
void draw_singly(kit::Canvas& canvas, kit::Rect area, const std::vector<HintRow>& rows,
                 Column aim) {
    int y = area.y;
    for (const HintRow& hint : rows) {
        for (const Column column : hint.columns) {
            if (y < area.bottom() || column == aim) {
                const kit::Rect row{area.x, std::min(y++, area.bottom() - 1), area.width, 1};
                canvas.fill(row, "page");
                canvas.text({row.x - 1, row.y}, column == aim ? "▸" : " ", "accent");
                canvas.text(row.origin(), std::string(1, column.letter()), "title");
                canvas.text({row.x + 2, row.y}, hint.verdict, hint.role);
            }
        }
    }
}

}  // namespace

std::string_view outcome_role(Outcome outcome) {
    if (outcome == Outcome::draw) {
        return "info";
    }
    return outcome == Outcome::win ? "good" : "bad";
}

void HintPanel::update(const Game& game, const Services& services) {
    if (!on_ || game.finished() || game.computer_to_move()) {
        hints_.reset();
        return;
    }
    if (!hints_ || (*hints_)->board() != game.board()) {
        hints_.emplace(Hints(game.board()));
    }
    hints_->update(services);
}

kit::Rect HintPanel::draw(kit::Canvas& canvas, kit::Rect area, Column aim) const {
    if (!on_) {
        return area;
    }
    const bool is_wide = area.width >= 2 * verdict_width + 2;
    const kit::Rect block = area.bottom_rows(std::min(area.height, most_hint_rows + 1))
                                .right_columns(area.width - (is_wide ? 2 : 0));
    canvas.line(block, is_wide ? "IF YOU PLAY" : "HINTS", "heading");
    if (hints_) {
        (is_wide ? draw_groups : draw_singly)(canvas, block.below(1), hint_rows(**hints_, is_wide),
                                              aim);
    }
    return area.top_rows(area.height - block.height - 1);
}

}  // namespace arcade::connect
