#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/text.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/home/home.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/scroll.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::home {
namespace {

using kit::Rect;

/// With its title and a blank row, for a chart that scrolls with the figures.
constexpr int chart_rows = 9;

struct StatisticsLayout {
    Rect tabs;
    Rect figures;
    /// Empty if the charts follow the figures.
    Rect charts;
    /// The two stand in frames.
    bool framed = false;
};

StatisticsLayout lay_out_statistics(Rect area, const kit::StatisticsPage& shown) {
    const bool beside = area.width >= 76 && !shown.charts.empty();
    const bool framed = area.size().holds({100, 30});
    const Rect page = area.inset(1, area.height > 16 ? 1 : 0).centred({184, 52});
    const Rect body = page.below(2);
    if (!beside) {
        return {page.row(0), body.centred({76, body.height}).inset(0, framed ? 1 : 0), {}, framed};
    }
    const int width = std::clamp(body.width * 9 / 20, 47, 72);
    const kit::Size margin = framed ? kit::Size{2, 1} : kit::Size{};
    return {page.row(0), body.left_columns(width).inset(margin.width, margin.height),
            body.right_columns(body.width - width - 2).inset(margin.width, margin.height), framed};
}

using Figures = std::span<const kit::Figure>;

/// Columns of at most that many rows, which end only at blank lines.
std::vector<Figures> break_into_columns(Figures figures, std::size_t rows) {
    std::vector<Figures> columns;
    while (figures.size() > rows) {
        std::size_t end = rows;
        while (end > 0 && !figures[end].label.empty()) {
            --end;
        }
        if (end == 0) {
            return {};
        }
        columns.push_back(figures.first(end));
        figures = figures.subspan(end + 1);
    }
    columns.push_back(figures);
    return columns;
}

/// The whole of a page at once: its figures side by side, over its charts.
struct Dashboard {
    Rect tabs;
    std::vector<Figures> columns;
    Rect figures;
    Rect charts;
    /// Figures with no charts stand in the middle, under a title.
    kit::Page titled;
};

/// Nothing if the window is too small for that.
std::optional<Dashboard> lay_out_dashboard(Rect area, const kit::StatisticsPage& shown) {
    if (!area.size().holds({100, 30})) {
        return std::nullopt;
    }
    constexpr int tab_rows = 2;
    const Rect room = area.inset(1, 1).centred({186, 54});
    const int most_rows = room.height - tab_rows - 2 - (shown.charts.empty() ? 0 : chart_rows + 2);
    for (int rows = 1; rows <= most_rows; ++rows) {
        std::vector<Figures> columns = break_into_columns(shown.figures, rows);
        if (columns.empty() || std::ssize(columns) > std::max(1, room.width / 56)) {
            continue;
        }
        const Rect body = room.below(tab_rows);
        if (!shown.charts.empty()) {
            return Dashboard{room.row(0), std::move(columns), body.top_rows(rows + 2),
                             body.below(rows + 2)};
        }
        const kit::Size size{std::min(body.width, 62 * static_cast<int>(columns.size())), rows + 2};
        const kit::Page titled = kit::lay_out_page(area.below(tab_rows), size);
        const bool fits = titled.large() && titled.body.height >= size.height;
        return Dashboard{room.row(0),
                         std::move(columns),
                         fits ? titled.body : body.centred(size),
                         {},
                         fits ? titled : kit::Page{}};
    }
    return std::nullopt;
}

/// The inside of one of so many frames that share a row.
Rect framed_share(Rect row, std::size_t index, std::size_t count) {
    const int pitch = (row.width + 1) / static_cast<int>(count);
    return kit::inside_frame(
        {row.x + static_cast<int>(index) * pitch, row.y, pitch - 1, row.height});
}

void draw_figure(kit::Canvas& canvas, Rect row, const kit::Figure& figure) {
    if (figure.value.empty()) {
        canvas.line(row, upper_case(figure.label), "accent");
        return;
    }
    const int text_width = figure.bar.empty() ? row.width : std::max(29, row.width * 7 / 10);
    const int label_width = std::max(row.width < 44 ? 13 : std::max(15, row.width * 3 / 10 + 1),
                                     kit::width_of(figure.label) + 1);
    canvas.line(row, figure.label, "dim");
    const Rect value = row.left_columns(text_width).right_columns(text_width - label_width);
    canvas.line(value, figure.value, "text");
    kit::draw_bar(canvas, row.right_columns(row.width - text_width - 1), figure.bar);
}

/// One above another, each with a blank row before it except the first.
void draw_charts(kit::Canvas& canvas, Rect area, std::span<const kit::TitledChart> charts) {
    const int pitch = (area.height + 1) / static_cast<int>(charts.size());
    for (const kit::TitledChart& chart : charts) {
        canvas.line(area, upper_case(chart.title), "accent");
        kit::draw_chart(canvas, area.top_rows(pitch - 1).below(1), chart.series, "accent", "dim");
        area = area.below(pitch);
    }
}

void draw_dashboard(kit::Canvas& canvas, const Dashboard& layout,
                    std::span<const kit::TitledChart> charts) {
    for (std::size_t index = 0; index < layout.columns.size(); ++index) {
        const Rect place = framed_share(layout.figures, index, layout.columns.size());
        kit::draw_frame_around(canvas, place);
        for (int row = 0; const kit::Figure& figure : layout.columns[index]) {
            draw_figure(canvas, place.row(row++).left_columns(std::min(place.width, 88)), figure);
        }
    }
    for (std::size_t index = 0; index < charts.size(); ++index) {
        const Rect place = framed_share(layout.charts, index, charts.size());
        kit::draw_frame_around(canvas, place);
        draw_charts(canvas, place, charts.subspan(index, 1));
    }
}

class StatisticsScreen final : public kit::Screen {
public:
    explicit StatisticsScreen(const Context& context)
        : context_(context),
          pages_(statistics_pages(context.catalogue, context.services.archive,
                                  context.services.preferences)) {
        const auto played =
            std::ranges::find_if(pages_, [](auto& one) { return !one.figures.empty(); });
        page_ = played == pages_.end() ? 0 : static_cast<int>(played - pages_.begin());
    }

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override {
        return {.title = "Statistics", .status = context_.settings.name};
    }
    [[nodiscard]] std::string_view help_page() const override { return "statistics"; }

    void resize(kit::Size area) override {
        const Rect whole{0, 0, area.width, area.height};
        const StatisticsLayout layout = lay_out_statistics(whole, page());
        scroll_.set_extent(lay_out_dashboard(whole, page()) ? 0 : lines(layout),
                           layout.figures.height);
    }

    void draw(kit::Canvas& canvas, Rect area, kit::Millis /*now*/) const override {
        const StatisticsLayout layout = lay_out_statistics(area, page());
        const std::optional<Dashboard> dashboard = lay_out_dashboard(area, page());
        draw_tabs(canvas, dashboard ? dashboard->tabs : layout.tabs);
        if (page().figures.empty()) {
            const kit::Page titled = kit::lay_out_page(area, {area.width, 1});
            kit::draw_title(canvas, titled, page().title);
            canvas.line(titled.body.centred({area.width, 1}), "Play, and your figures appear here.",
                        "dim", kit::Align::centre);
            return;
        }
        if (dashboard) {
            kit::draw_title(canvas, dashboard->titled, page().title);
            draw_dashboard(canvas, *dashboard, page().charts);
            return;
        }
        draw_figures(canvas, layout);
        if (layout.charts.width > 0) {
            draw_charts(canvas, layout.charts, page().charts);
        }
        for (const Rect panel : {layout.figures, layout.charts}) {
            if (layout.framed && panel.width > 0) {
                kit::draw_frame_around(canvas, panel);
            }
        }
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        using kit::Key;
        std::vector<kit::Binding> table{{{Key::left, Key::right, Key::tab},
                                         "←→",
                                         "game",
                                         "Show another game's figures",
                                         [this](Key pressed) {
                                             page_ = kit::cycle(page_, direction_of(pressed),
                                                                static_cast<int>(pages_.size()));
                                             scroll_ = {};
                                             return kit::Transition{};
                                         }}};
        scroll_.add_bindings(table);
        table.push_back(kit::back_binding());
        table.back().keys.push_back(Key::enter);
        return table;
    }

private:
    [[nodiscard]] const kit::StatisticsPage& page() const { return pages_[page_]; }

    [[nodiscard]] int lines(const StatisticsLayout& layout) const {
        const std::size_t charts = layout.charts.width > 0 ? 0 : page().charts.size();
        return static_cast<int>(page().figures.size() + charts * chart_rows);
    }

    void draw_tabs(kit::Canvas& canvas, Rect row) const {
        int width = 0;
        for (const kit::StatisticsPage& one : pages_) {
            width += kit::width_of(one.title) + 2;
        }
        if (width > row.width) {
            const std::string label = "◂ " + page().title + " ▸";
            kit::draw_button(canvas, row.centred({kit::width_of(label) + 2, 1}).origin(), label,
                             true);
            return;
        }
        kit::Point point = row.centred({width, 1}).origin();
        for (int i = 0; i < std::ssize(pages_); ++i) {
            point = kit::draw_button(canvas, point, pages_[i].title, i == page_, "dim");
        }
    }

    void draw_figures(kit::Canvas& canvas, const StatisticsLayout& layout) const {
        const Rect window = layout.figures;
        kit::draw_scroll_marks(canvas, window.inset(-1, 0), scroll_.first_line(), lines(layout));
        const kit::Canvas::Clip clip(canvas, window);
        Rect rest{window.x, window.y - scroll_.first_line(), window.width - 1, lines(layout)};
        for (const kit::Figure& figure : page().figures) {
            draw_figure(canvas, rest.row(0), figure);
            rest = rest.below(1);
        }
        if (rest.height > 0) {
            draw_charts(canvas, rest.below(1), page().charts);
        }
    }

    const Context& context_;
    std::vector<kit::StatisticsPage> pages_;
    int page_ = 0;
    kit::Scroll scroll_;
};

}  // namespace

kit::ScreenPtr statistics_screen(const Context& context) {
    return std::make_unique<StatisticsScreen>(context);
}

}  // namespace arcade::home
