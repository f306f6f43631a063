#include "ui/blackjack/house_view.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/blackjack/side_panel.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::blackjack {
namespace {

constexpr std::array<std::string_view, 5> house_steps = {"You draw", "Dealer draws", "Last chance",
                                                         "Count your aces", "Showdown"};

int step_of(HouseGame::Phase phase, bool dealer_drawing) {
    switch (phase) {
        case HouseGame::Phase::rules:
        case HouseGame::Phase::first_draw:
            return 0;
        case HouseGame::Phase::second_draw:
            return dealer_drawing ? 1 : 2;
        case HouseGame::Phase::aces:
            return 3;
        case HouseGame::Phase::round_over:
        case HouseGame::Phase::left:
            break;
    }
    return 4;
}

}  // namespace

kit::Rect draw_house_rules(kit::Canvas& canvas, kit::Rect area) {
    constexpr int number_width = 2;
    const bool roomy = area.size().holds({72, 22}) || area.size().holds({48, 28});
    const int gap = roomy ? 1 : 0;
    const int width = std::min(area.width - (roomy ? 6 : 2), 66);
    int rows = 3 + 2 * gap;
    for (const std::string_view rule : house_rules()) {
        rows += kit::wrapped_rows(rule, width - number_width) + gap;
    }
    const kit::Page page = kit::lay_out_page(area, {width, rows + 4});
    kit::draw_title(canvas, page, "Blackjack");
    kit::Rect sheet = page.body.centred({width, rows});
    const kit::Rect border = roomy ? sheet.inset(-3, -2) : area;
    canvas.fill(border, "dialog");
    if (roomy) {
        kit::draw_frame(canvas, border, "dialog.frame");
    }
    canvas.line(sheet, "The house rules", "accent", kit::Align::centre);
    sheet = sheet.below(1 + gap);
    for (int number = 1; const std::string_view rule : house_rules()) {
        canvas.line(sheet, std::to_string(number++), "accent");
        const kit::Rect text = sheet.right_columns(width - number_width);
        sheet = sheet.below(kit::draw_paragraph(canvas, text, rule, "text") + gap);
    }
    canvas.line(sheet, "Accept these rules?", "title", kit::Align::centre);
    return sheet.bottom_rows(1);
}

void draw_house_panel(kit::Canvas& canvas, kit::Rect panel, HouseGame::Phase phase,
                      bool dealer_drawing, const Results& tally) {
    const kit::Rect rows = draw_panel(canvas, panel, "THIS ROUND");
    for (int step = 0; step < std::ssize(house_steps); ++step) {
        const bool present = step == step_of(phase, dealer_drawing);
        canvas.line(rows.row(1 + step),
                    fmt::format("{} {}", present ? "▸" : " ", house_steps[step]),
                    present ? "accent" : "dim");
    }
    canvas.line(rows.row(7), "TALLY", "heading");
    draw_entry(canvas, rows.row(9), "Won", with_commas(tally.wins), "good");
    draw_entry(canvas, rows.row(10), "Lost", with_commas(tally.losses), "bad");
    draw_entry(canvas, rows.row(11), "Pushed", with_commas(tally.draws));
}

}  // namespace arcade::blackjack
