#include "ui/kit/chrome.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::kit {
namespace {

struct Hint {
    std::string_view label;
    std::string_view action;
    /// It is a move in the game.
    bool guarded = false;
    /// The key is written as the first letter of its word: "Hit".
    bool joined = false;

    [[nodiscard]] bool is_arrows() const { return label == "←→" || label == "↑↓"; }

    [[nodiscard]] std::string after_label() const {
        if (action.empty()) {
            return {};
        }
        return joined ? std::string(action.substr(1)) : " " + std::string(action);
    }
};

int hints_width(const std::vector<Hint>& hints, int gap) {
    int width = -gap;
    for (const Hint& hint : hints) {
        width += width_of(hint.label) + width_of(hint.after_label()) + gap;
    }
    return width;
}

/// Drops the words that need least saying, those of the arrows, the way out and help, if that makes
/// room for every hint.
void make_terse(std::vector<Hint>& hints, int width, int gap) {
    std::vector<Hint> terse = hints;
    for (const std::size_t index : {std::size_t{0}, hints.size() - 1, hints.size() - 2}) {
        terse[index].action = {};
        if (hints_width(terse, gap) <= width) {
            hints = terse;
            return;
        }
    }
}

/// First the leading arrows' word, then the way out's and the other arrows', and then from the
/// right. Enter's is the one that changes, so it goes last.
void drop_words(std::vector<Hint>& hints, int width, int gap) {
    const auto drop = [&](Hint& hint) {
        if (hints_width(hints, gap) > width) {
            hint.action = {};
        }
    };
    if (hints.front().label != "Enter") {
        drop(hints.front());
    }
    drop(hints.back());
    for (Hint& hint : std::views::reverse(hints)) {
        if (hint.is_arrows()) {
            drop(hint);
        }
    }
    std::ranges::for_each(std::views::reverse(hints), drop);
}

/// Nothing else may tell of the chat, so in all but the narrowest windows it is worth the words of
/// the arrows and the way out.
bool has_room_for_chat(std::vector<Hint> hints, int width, int gap) {
    for (Hint& hint : hints) {
        if (hint.is_arrows() || &hint == &hints.back()) {
            hint.action = {};
        }
    }
    return width >= 48 && hints_width(hints, gap) <= width;
}

/// Shortens "H hit" to "Hit", then drops hints from the end, and then the words of the rest. The
/// arrows and Enter stay, since everything is played with them.
void fit_hints(std::vector<Hint>& hints, int width, int gap) {
    if (hints_width(hints, gap) > width) {
        for (Hint& hint : hints) {
            hint.joined = lower_case(hint.label) == hint.action.substr(0, 1);
        }
    }
    // The first two, help and the way out.
    constexpr std::size_t always_kept = 4;
    const bool would_lose_a_move =
        hints.size() > always_kept && hints_width(hints, gap) > width && hints.end()[-3].guarded;
    // In a narrow window only the arrows' word goes, and the buttons' underlined letters have to
    // do for the moves that still do not fit.
    if (would_lose_a_move && width >= 60) {
        make_terse(hints, width, gap);
    } else if (would_lose_a_move && hints.front().label != "Enter") {
        hints.front().action = {};
    }
    for (auto index = std::ssize(hints) - 3; index >= 2 && hints_width(hints, gap) > width;
         --index) {
        if (hints[index].action == "chat" && has_room_for_chat(hints, width, gap)) {
            break;
        }
        if (!hints[index].is_arrows() && hints[index].label != "Enter") {
            hints.erase(hints.begin() + index);
        }
    }
    if (hints_width(hints, gap) > width) {
        drop_words(hints, width, gap);
    }
}

}  // namespace

void draw_header(Canvas& canvas, const Header& header) {
    canvas.fill(canvas.bounds().row(0), "bar");
    const Rect row = canvas.bounds().row(0).inset(1, 0);
    // The status changes and the title does not, so the title gives way.
    if (width_of(header.title) + 1 + width_of(header.status) > row.width) {
        canvas.line(row, header.status, "bar.key", Align::centre);
        return;
    }
    const int detail_x = canvas.text(row.origin(), upper_case(header.title), "bar.title").x + 3;
    const Rect rest = row.right_columns(row.right() - detail_x + 2);
    const int status_x = canvas.line(rest, header.status, "bar.key", Align::right).x;
    const int furthest_x = status_x - 2 - width_of(header.detail);
    if (furthest_x >= detail_x - 1) {
        canvas.text({std::min(detail_x, furthest_x), 0}, header.detail, "bar");
    }
}

void draw_footer(Canvas& canvas, const std::vector<Binding>& bindings) {
    const Rect row = canvas.bounds().bottom_rows(1);
    canvas.fill(row, "bar");
    std::vector<Hint> hints;
    for (const Binding& binding : bindings) {
        if (!binding.action.empty()) {
            hints.push_back({binding.label, binding.action, binding.guarded});
        }
    }
    constexpr int gap = 2;
    fit_hints(hints, row.width - 2, gap);
    Point point{1, row.y};
    for (const Hint& hint : hints) {
        point = canvas.text(point, hint.label, "bar.key");
        point = canvas.text(point, hint.after_label(), "bar") + Point{gap, 0};
    }
}

int message_rows(std::string_view message, int width) {
    return message.empty() ? 0 : wrapped_rows(message, width - 2);
}

std::vector<std::string> message_pieces(std::string_view message, int width) {
    if (message_rows(message, width) <= 1) {
        return {std::string(message)};
    }
    std::vector<std::string> pieces = wrap(message, width - 4);
    for (std::size_t index = 1; index < pieces.size(); ++index) {
        pieces[index - 1] += "…";
        pieces[index].insert(0, "…");
    }
    return pieces;
}

void draw_message(Canvas& canvas, Rect area, std::string_view message, std::string_view role) {
    if (!canvas.shows(area)) {
        return;
    }
    canvas.fill(area, role);
    if (area.height == 1) {
        canvas.line(area.inset(1, 0), message, role, Align::centre);
    } else {
        draw_paragraph(canvas, area.inset(1, 0), message, role, Align::centre);
    }
}

void draw_too_small(Canvas& canvas, Size needed, std::string_view way_out) {
    const Size size = canvas.size();
    // The size that is needed comes first, since little else may fit.
    const std::string message =
        fmt::format("Needs {}x{}. This terminal is too small at {}x{}. Enlarge it, or press {}.",
                    needed.width, needed.height, size.width, size.height, way_out);
    const int rows = wrapped_rows(message, size.width);
    draw_paragraph(canvas, canvas.bounds().centred({size.width, rows}), message, "text",
                   Align::centre);
}

}  // namespace arcade::kit
