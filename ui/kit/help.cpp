#include "ui/kit/help.hpp"

#include <algorithm>
#include <span>

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/scroll.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

/// Text with a key's name or a list's mark hanging in its margin.
struct Passage {
    std::string margin;
    int indent = 0;
    std::string text;
    std::string_view role = "text";
};

Passage read_passage(std::string_view line) {
    if (line.starts_with("# ")) {
        return {.text = upper_case(line.substr(2)), .role = "heading"};
    }
    if (line.starts_with("- ")) {
        return {"·", 2, std::string(line.substr(2))};
    }
    if (line.size() > 3 && is_digit(line[0]) && line.substr(1, 2) == ". ") {
        return {std::string(line.substr(0, 2)), 3, std::string(line.substr(3))};
    }
    return {.text = std::string(line)};
}

std::vector<Passage> wrap_passages(std::span<const Passage> passages, int width) {
    std::vector<Passage> lines;
    for (Passage passage : passages) {
        for (std::string& text : wrap(passage.text, width - passage.indent)) {
            lines.push_back(
                {std::exchange(passage.margin, {}), passage.indent, std::move(text), passage.role});
        }
    }
    return lines;
}

struct HelpColumn {
    Rect area;
    std::vector<Passage> lines;
};

/// In a large window the keys stand beside the text, if both then fit. Otherwise one column
/// scrolls.
struct HelpLayout {
    Page page;
    std::vector<HelpColumn> columns;
};

class HelpScreen final : public Screen {
public:
    HelpScreen(std::vector<Passage> text, std::vector<Passage> keys)
        : text_(std::move(text)), keys_(std::move(keys)) {}

    [[nodiscard]] Header header(Millis /*now*/) const override { return {"Help"}; }

    void resize(Size area) override {
        const HelpColumn first = lay_out({0, 0, area.width, area.height}).columns.front();
        scroll_.set_extent(static_cast<int>(first.lines.size()), first.area.height);
    }

    void draw(Canvas& canvas, Rect area, Millis /*now*/) const override {
        const HelpLayout layout = lay_out(area);
        draw_title(canvas, layout.page, "Help");
        for (const auto& [place, lines] : layout.columns) {
            const int count = static_cast<int>(lines.size());
            const int first = scroll_.first_line();
            for (int row = 0; row < std::min(place.height, count - first); ++row) {
                const Passage& line = lines[first + row];
                canvas.text(place.row(row).origin(), line.margin, "accent");
                canvas.text({place.x + line.indent, place.y + row}, line.text, line.role);
            }
            draw_scroll_marks(canvas, place, first, count);
            if (layout.page.large()) {
                draw_frame_around(canvas, place.inset(-1, -1));
            }
        }
        canvas.rest_cursor(layout.columns.front().area.origin());
    }

    std::vector<Binding> bindings(Millis /*now*/) override {
        std::vector<Binding> table;
        scroll_.add_bindings(table);
        table.push_back(back_binding());
        table.back().keys.insert(table.back().keys.end(), {Key::enter, Key::space, key('?')});
        return table;
    }

private:
    [[nodiscard]] HelpLayout lay_out(Rect area) const {
        constexpr Size margin{3, 2};
        const int pitch = std::min((area.width - 4) / 2, 80);
        const int width = pitch - 2 * margin.width - 1;
        std::vector<HelpColumn> columns{{.lines = wrap_passages(text_, width)}};
        if (!keys_.empty()) {
            columns.push_back({.lines = wrap_passages(keys_, width)});
        }
        const auto rows = std::max(columns.front().lines.size(), columns.back().lines.size());
        const Size wanted{static_cast<int>(columns.size()) * pitch - 1,
                          static_cast<int>(rows) + 2 * margin.height};
        const Page page = lay_out_page(area, wanted);
        if (!page.large() || page.body.size() != wanted) {
            return scrolling_layout(area);
        }
        columns.front().area = page.body.left_columns(pitch - 1).inset(margin.width, margin.height);
        columns.back().area = page.body.right_columns(pitch - 1).inset(margin.width, margin.height);
        return {page, std::move(columns)};
    }

    [[nodiscard]] HelpLayout scrolling_layout(Rect area) const {
        const Rect place = area.inset(1, area.height > 16 ? 1 : 0).centred({76, area.height});
        std::vector<Passage> all = text_;
        all.resize(all.size() + (keys_.empty() ? 0 : 1));
        all.insert(all.end(), keys_.begin(), keys_.end());
        return {.columns = {{place, wrap_passages(all, place.width - 2)}}};
    }

    std::vector<Passage> text_;
    std::vector<Passage> keys_;
    Scroll scroll_;
};

}  // namespace

ScreenPtr help_screen(std::string_view page, const std::vector<Binding>& bindings) {
    std::vector<Passage> passages;
    for (const std::string_view line : split_lines(asset("help/" + std::string(page) + ".txt"))) {
        passages.push_back(read_passage(line));
    }
    constexpr int key_width = 9;
    std::vector<Passage> keys;
    keys.reserve(bindings.size() + 2);
    for (const Binding& binding : bindings) {
        keys.push_back(
            {binding.label, std::max(key_width, width_of(binding.label) + 1), binding.description});
    }
    if (!keys.empty()) {
        keys.insert(keys.begin(), read_passage("# Keys"));
        keys.push_back({"Ctrl+C", key_width, "Leave at once; the game is kept"});
    }
    return std::make_unique<HelpScreen>(std::move(passages), std::move(keys));
}

}  // namespace arcade::kit
