#include "ui/kit/chrome.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

struct Hint {
    std::string_view label;
    std::string_view action;
};

int hints_width(const std::vector<Hint>& hints, int gap) {
    int width = -gap;
    for (const Hint& hint : hints) {
        width += width_of(hint.label) + (hint.action.empty() ? 0 : 1 + width_of(hint.action)) + gap;
    }
    return width;
}

/// "H hit" is, and "P split" is not.
bool is_guessable(const Hint& hint) {
    return lower_case(hint.label) == hint.action.substr(0, 1);
}

/// The last that can be guessed, or else the last, between the first two hints and the last two.
std::ptrdiff_t least_needed(const std::vector<Hint>& hints) {
    const std::ptrdiff_t last = std::ssize(hints) - 3;
    for (std::ptrdiff_t index = last; index >= 2; --index) {
        if (is_guessable(hints[index])) {
            return index;
        }
    }
    return last;
}

/// Drops hints until they fit, and then the words of the keys that need them least.
void fit_hints(std::vector<Hint>& hints, int width, int gap) {
    constexpr std::size_t always_kept = 4;
    while (hints.size() > always_kept && hints_width(hints, gap) > width) {
        hints.erase(hints.begin() + least_needed(hints));
    }
    // First the arrows' word, then from the right. Enter's is the one that changes, so it goes
    // last.
    for (std::size_t dropped = 0; dropped < hints.size() && hints_width(hints, gap) > width;
         ++dropped) {
        hints[dropped == 0 ? 0 : hints.size() - dropped].action = {};
    }
}

}  // namespace

void draw_header(Canvas& canvas, const Header& header) {
    canvas.fill(canvas.bounds().row(0), "bar");
    const Rect row = canvas.bounds().row(0).inset(1, 0);
    const int detail_x = canvas.text(row.origin(), upper_case(header.title), "bar.title").x + 3;
    const Rect rest = row.right_columns(row.right() - detail_x + 2);
    const int status_x = canvas.line(rest, header.status, "bar.key", Align::right).x;
    if (detail_x + width_of(header.detail) + 2 <= status_x) {
        canvas.text({detail_x, 0}, header.detail, "bar");
    }
}

void draw_footer(Canvas& canvas, const std::vector<Binding>& bindings) {
    const Rect row = canvas.bounds().bottom_rows(1);
    canvas.fill(row, "bar");
    std::vector<Hint> hints;
    for (const Binding& binding : bindings) {
        if (!binding.action.empty()) {
            hints.push_back({binding.label, binding.action});
        }
    }
    constexpr int gap = 2;
    fit_hints(hints, row.width - 2, gap);
    Point point{1, row.y};
    for (const Hint& hint : hints) {
        point = canvas.text(point, hint.label, "bar.key");
        if (!hint.action.empty()) {
            point = canvas.text(point + Point{1, 0}, hint.action, "bar");
        }
        point.x += gap;
    }
}

int message_rows(std::string_view message, int width) {
    return message.empty() ? 0 : static_cast<int>(wrap(message, width - 2).size());
}

void draw_message(Canvas& canvas, Rect area, std::string_view message) {
    canvas.fill(area, "notice");
    draw_paragraph(canvas, area.inset(1, 0), message, "notice", Align::centre);
}

void draw_too_small(Canvas& canvas, Size needed, std::string_view way_out) {
    const Size size = canvas.size();
    // The size that is needed comes first, since little else may fit.
    const std::string message =
        fmt::format("Needs {}x{}. This terminal is too small at {}x{}. Enlarge it, or press {}.",
                    needed.width, needed.height, size.width, size.height, way_out);
    const int rows = static_cast<int>(wrap(message, size.width).size());
    draw_paragraph(canvas, canvas.bounds().centred({size.width, rows}), message, "text",
                   Align::centre);
}

}  // namespace arcade::kit
