#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/tournaments/pictures.hpp"
#include "ui/connect/tournaments/screens.hpp"
#include "ui/connect/tournaments/sheets.hpp"
#include "ui/kit/lettering.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::tournament {
namespace {

struct ProjectorLayout {
    kit::Rect title;
    kit::Rect status;
    kit::Rect sheet;
    /// Empty where there is no room.
    kit::Rect boards;
    kit::Rect latest;
};

ProjectorLayout lay_out_projector(kit::Rect area, int players) {
    area = area.inset(1, 0);
    const kit::Rect title = area.top_rows(area.height >= 36 ? 5 : 0);
    const kit::Rect status = area.below(title.height).top_rows(area.width >= 70 ? 1 : 2);
    const kit::Rect rest = area.below(title.height + status.height + (area.height >= 20 ? 1 : 0));
    const kit::Rect main = rest.top_rows(rest.height - 1);
    // More than four games need three small boards abreast, and the standings give way to them.
    constexpr int three_boards = 49;
    const int least = players / 2 > 4 ? std::min(main.width - three_boards, 36) : 36;
    const kit::Rect sheet =
        main.left_columns(main.width >= 74 ? std::clamp(main.width / 3, least, 48) : main.width);
    return {title, status, sheet, main.right_columns(std::max(main.width - sheet.width - 1, 0)),
            rest.bottom_rows(1)};
}

/// For a room to look at. It needs no key, and never leaves for a game.
class ProjectorScreen final : public kit::Screen {
public:
    ProjectorScreen(Venue venue, Snapshot tournament, const kit::Services& services)
        : controller_(venue, services.preferences, std::move(tournament), Purpose::show) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        const Options& options = controller_.tournament().options();
        return {options.title,
                std::string(name_of(options.format)) + ", " + options.terms.description()};
    }
    [[nodiscard]] std::string_view help_page() const override { return "tournament"; }

    void resize(kit::Size area) override {
        if (std::exchange(area_, area) != area) {
            shown_ = nullptr;
        }
    }

    void tick(kit::Millis real_time) override {
        controller_.tick(real_time);
        const ProjectorLayout layout =
            lay_out_projector({0, 0, area_.width, area_.height}, controller_.tournament().size());
        boards_.tick(controller_, layout.boards.size(), real_time);
        for (control::Event& event : controller_.take_events()) {
            latest_ = std::move(event);
        }
        if (std::exchange(shown_, controller_.snapshot()) != controller_.snapshot()) {
            Sheet sheet = standings_sheet(controller_, layout.sheet.width, "");
            sheet.selects = false;
            if (2 * sheet.rows + 3 <= layout.sheet.height) {
                // Rows that stand apart are easier to read across a room.
                sheet.rows *= 2;
                sheet.row = [row = sheet.row](int line) {
                    return line % 2 == 0 ? Sheet::Row{} : row(line / 2);
                };
            }
            standings_.show(std::move(sheet), layout.sheet.size());
            has_podium_ = !podium_of(*shown_).empty();
        }
    }
    [[nodiscard]] std::optional<kit::Millis> next_tick_in() const override {
        return boards_.next_tick_in();
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        const Tournament& tournament = controller_.tournament();
        const ProjectorLayout layout = lay_out_projector(area, tournament.size());
        if (layout.title.height > 0 && !kit::draw_large_text(canvas, layout.title.inset(0, 1),
                                                             upper_case(tournament.title()))) {
            canvas.line(layout.title.row(2), tournament.title(), "title", kit::Align::centre);
        }
        kit::draw_paragraph(canvas, layout.status, controller_.status_text(), "title",
                            kit::Align::centre);
        canvas.rest_cursor(layout.status.origin());
        const bool has_side = layout.boards.width > 0;
        if (has_podium_) {
            draw_podium(canvas, has_side ? layout.boards : layout.sheet, tournament);
        } else if (!boards_.empty()) {
            boards_.draw(canvas, layout.boards);
        } else if (has_side) {
            draw_programme(canvas, layout.boards, controller_.venue(), tournament.options(),
                           {tournament.takes_entries() ? "To join, go to Friends." : ""});
        }
        if (has_side || !has_podium_) {
            standings_.draw(canvas, layout.sheet);
        }
        canvas.line(layout.latest, latest_.text,
                    latest_.kind == control::Event::Kind::remark ? "accent" : "info",
                    kit::Align::centre);
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        std::vector<kit::Binding> table;
        standings_.add_bindings(table);
        table.push_back(kit::back_binding());
        return table;
    }

private:
    TournamentController controller_;
    SheetView standings_;
    LiveBoards boards_;
    control::Event latest_;
    Snapshot shown_;
    kit::Size area_;
    bool has_podium_ = false;
};

}  // namespace

kit::ScreenPtr projector_screen(Venue venue, Snapshot tournament, const kit::Services& services) {
    return std::make_unique<ProjectorScreen>(venue, std::move(tournament), services);
}

}  // namespace arcade::tournament
