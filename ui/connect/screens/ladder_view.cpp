#include "ui/connect/screens/ladder_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/connect/opponent.hpp"
#include "ui/connect/screens/board/portrait.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {

using kit::Align;
using kit::Rect;

kit::Point draw_rungs(kit::Canvas& canvas, Rect area, std::span<const RungRow> rungs, int chosen,
                      std::string_view lit) {
    const int count = static_cast<int>(rungs.size());
    const int pitch = std::clamp((area.height + 1) / count, 1, 3);
    const Rect list = area.centred({area.width, (count - 1) * pitch + 1});
    canvas.fill(list.left_columns(1), "outline", U'│');
    canvas.fill(list.right_columns(1), "outline", U'│');
    for (int index = 0; index < count; ++index) {
        const auto& [label, note, note_role] = rungs[index];
        const Rect row = list.row((count - 1 - index) * pitch);
        const bool selected = index == chosen;
        canvas.line(row, "├", "outline");
        canvas.line(row, "┤", "outline", Align::right);
        const Rect step = row.inset(1, 0);
        canvas.fill(step, selected ? lit : "outline", selected || pitch == 1 ? U' ' : U'─');
        canvas.line(step, label + " ", selected ? lit : "text");
        if (!note.empty()) {
            canvas.line(step, " " + note, selected ? lit : note_role, Align::right);
        }
    }
    return list.row((count - 1 - chosen) * pitch).inset(1, 0).origin();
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

void draw_ladder(kit::Canvas& canvas, Rect area, const LadderProgress& progress, Level chosen) {
    const int list_width = std::clamp(area.width * 2 / 5, 18, 30);
    const Rect page = area.centred({list_width + 52, area.height});
    draw_profile(canvas, page.left_columns(page.width - list_width - 1), progress, chosen);
    std::vector<RungRow> rungs;
    for (const Level level : all_levels) {
        RungRow row{fmt::format("{:2} {}", rung_of(level), opponent_at(level).name),
                    level == progress.suggested() ? "next" : "", "accent"};
        if (progress.has_beaten(level)) {
            row = {row.label, list_width < 20 ? "✓" : "beaten", "good"};
        }
        rungs.push_back(std::move(row));
    }
    draw_rungs(canvas, page.right_columns(list_width), rungs, static_cast<int>(chosen));
}

}  // namespace arcade::connect
