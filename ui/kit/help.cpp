#include "ui/kit/help.hpp"

#include "assets/assets.hpp"
#include "engine/core/text.hpp"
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

class HelpScreen final : public Screen {
public:
    explicit HelpScreen(std::vector<Passage> passages) : passages_(std::move(passages)) {}

    [[nodiscard]] Header header(Millis /*now*/) const override { return {"Help"}; }

    void resize(Size area) override {
        const Rect page = page_in({0, 0, area.width, area.height});
        scroll_.set_extent(static_cast<int>(lay_out(page.width - 2).size()), page.height);
    }

    void draw(Canvas& canvas, Rect area, Millis /*now*/) const override {
        const Rect page = page_in(area);
        const std::vector<Passage> lines = lay_out(page.width - 2);
        const int count = static_cast<int>(lines.size());
        const int first = scroll_.first_line();
        for (int row = 0; row < std::min(page.height, count - first); ++row) {
            const Passage& line = lines[first + row];
            canvas.text(page.row(row).origin(), line.margin, "accent");
            canvas.text({page.x + line.indent, page.y + row}, line.text, line.role);
        }
        draw_scroll_marks(canvas, page, first, count);
        canvas.rest_cursor(page.origin());
    }

    std::vector<Binding> bindings(Millis /*now*/) override {
        std::vector<Binding> table;
        scroll_.add_bindings(table);
        table.push_back(back_binding());
        table.back().keys.insert(table.back().keys.end(), {Key::enter, Key::space, key('?')});
        return table;
    }

private:
    [[nodiscard]] static Rect page_in(Rect area) {
        return area.inset(1, area.height > 16 ? 1 : 0).centred({76, area.height});
    }

    [[nodiscard]] std::vector<Passage> lay_out(int width) const {
        std::vector<Passage> lines;
        for (Passage passage : passages_) {
            for (std::string& text : wrap(passage.text, width - passage.indent)) {
                lines.push_back({std::exchange(passage.margin, {}), passage.indent, std::move(text),
                                 passage.role});
            }
        }
        return lines;
    }

    std::vector<Passage> passages_;
    Scroll scroll_;
};

}  // namespace

ScreenPtr help_screen(std::string_view page, const std::vector<Binding>& bindings) {
    std::vector<Passage> passages;
    for (const std::string_view line : split_lines(asset("help/" + std::string(page) + ".txt"))) {
        passages.push_back(read_passage(line));
    }
    if (bindings.empty()) {
        return std::make_unique<HelpScreen>(std::move(passages));
    }
    passages.emplace_back();
    passages.push_back(read_passage("# Keys"));
    constexpr int key_width = 9;
    for (const Binding& binding : bindings) {
        passages.push_back(
            {binding.label, std::max(key_width, width_of(binding.label) + 1), binding.description});
    }
    passages.push_back({"Ctrl+C", key_width, "Leave at once; the game is kept"});
    return std::make_unique<HelpScreen>(std::move(passages));
}

}  // namespace arcade::kit
