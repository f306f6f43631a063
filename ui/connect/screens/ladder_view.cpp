#include "ui/connect/screens/ladder_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

using kit::Align;
using kit::Rect;

constexpr int rung_count = all_levels.size();

/// The strongest at the top. Where there is room, a rail runs between the rungs.
void draw_rungs(kit::Canvas& canvas, Rect area, const LadderProgress& progress, Level chosen) {
    const int pitch = std::clamp((area.height + 1) / rung_count, 1, 3);
    const Rect list = area.centred({area.width, (rung_count - 1) * pitch + 1});
    canvas.fill(list.left_columns(1), "outline", U'│');
    canvas.fill(list.right_columns(1), "outline", U'│');
    for (const Level level : all_levels) {
        const Rect row = list.row((rung_count - rung_of(level)) * pitch);
        const bool selected = level == chosen;
        const bool beaten = progress.has_beaten(level);
        canvas.line(row, "├", "outline");
        canvas.line(row, "┤", "outline", Align::right);
        const Rect step = row.inset(1, 0);
        canvas.fill(step, selected ? "selected" : "outline", selected || pitch == 1 ? U' ' : U'─');
        canvas.line(step, fmt::format("{:2} {} ", rung_of(level), opponent_at(level).name),
                    selected ? "selected" : "text");
        if (const std::string_view note = rung_note(progress, level); !note.empty()) {
            const std::string_view role = beaten ? "good" : "accent";
            canvas.line(step, fmt::format(" {}", beaten && step.width < 18 ? "✓" : note),
                        selected ? "selected" : role, Align::right);
        }
    }
}

void draw_profile(kit::Canvas& canvas, Rect area, const LadderProgress& progress, Level level) {
    constexpr int caption_rows = 5;
    const int scale = std::clamp(std::min(area.width / portrait_size.width,
                                          (area.height - caption_rows) / portrait_size.height),
                                 1, 3);
    const int face_rows = portrait_size.height * scale;
    const Rect card = area.centred({area.width, face_rows + caption_rows + 1});
    draw_portrait(canvas, card.top_rows(face_rows), level,
                  progress.has_beaten(level) ? Mood::startled : Mood::calm);
    const Rect caption = card.below(face_rows + (card.height > face_rows + caption_rows ? 1 : 0));
    const Opponent& opponent = opponent_at(level);
    canvas.line(caption, caption.width < 20 ? std::string(opponent.name) : opponent.full_name(),
                "title", Align::centre);
    canvas.line(caption.row(1), fmt::format("Rated {}", opponent.strength), "dim", Align::centre);
    kit::draw_paragraph(canvas, caption.below(2), progress.against(level).text(), "info",
                        Align::centre);
}

}  // namespace

void draw_ladder(kit::Canvas& canvas, Rect area, const LadderProgress& progress, Level chosen) {
    const int list_width = std::clamp(area.width * 2 / 5, 18, 30);
    const Rect page = area.centred({list_width + 52, area.height});
    draw_profile(canvas, page.left_columns(page.width - list_width - 1), progress, chosen);
    draw_rungs(canvas, page.right_columns(list_width), progress, chosen);
}

void draw_staircase(kit::Canvas& canvas, Rect area, const LadderProgress& progress, Level chosen) {
    constexpr int step_rows = portrait_size.height + 3;
    const int run = area.width / rung_count;
    const int rise = (area.height - step_rows) / (rung_count - 1);
    for (const Level level : all_levels) {
        const int below = rung_of(level) - 1;
        const Rect step{area.x + below * run, area.bottom() - step_rows - below * rise, run,
                        step_rows};
        const bool beaten = progress.has_beaten(level);
        draw_portrait(canvas, step.top_rows(portrait_size.height), level,
                      beaten ? Mood::sad : Mood::calm);
        const Rect tread = step.row(portrait_size.height);
        const std::string_view role = level == chosen ? "selected" : "button";
        canvas.fill(tread, role);
        canvas.line(tread, fmt::format("{} {}", rung_of(level), opponent_at(level).name), role,
                    Align::centre);
        canvas.line(tread.row(1), fmt::format("Rated {}", opponent_at(level).strength), "dim",
                    Align::centre);
        canvas.line(tread.row(2), rung_note(progress, level), beaten ? "good" : "accent",
                    Align::centre);
    }
    draw_profile(canvas, area.left_columns(3 * run).top_rows(28), progress, chosen);
}

}  // namespace arcade::connect
