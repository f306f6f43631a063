#include "ui/connect/screens/hint_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "ui/connect/screens/board_notes.hpp"
#include "ui/kit/typesetting.hpp"
#include "ui/kit/widgets.hpp"

namespace arcade::connect {
namespace {

constexpr int wide_hints = 24;

/// Where the whole reason does not fit, its first sentence or else its kind.
std::string reason_to_fit(const Reason& reason, kit::Size room, const SideNames& sides) {
    const std::string whole = sides.reword(reason.text);
    for (const std::string& text : {whole, whole.substr(0, whole.find('.') + 1)}) {
        if (std::ssize(kit::wrap(text, room.width)) <= room.height) {
            return text;
        }
    }
    return reason.fault ? capitalised(label_of(*reason.fault)) + "." : "";
}

}  // namespace

int draw_reason(kit::Canvas& canvas, kit::Rect area, const Hints& hints, Column aim,
                const SideNames& sides) {
    if (area.height < 1) {
        return 0;
    }
    const std::optional<Forecast> value = hints.values().of(aim);
    const kit::Point after = canvas.text(
        area.origin(),
        fmt::format("{}{} ", area.width >= wide_hints ? "IF YOU PLAY " : "", aim.letter()),
        "heading");
    if (!hints.board().landing(aim)) {
        canvas.text(after, "full", "dim");
        return 1;
    }
    if (value) {
        std::string verdict = to_string(*value);
        if (after.x + width_of(verdict) > area.right() && value->outcome != Outcome::draw) {
            verdict.erase(verdict.find(" in"), 3);
        }
        canvas.text(after, verdict, outcome_role(value->outcome));
    }
    const Reason* reason = hints.reason(aim);
    const kit::Rect words = area.below(1);
    std::string text = reason != nullptr ? reason_to_fit(*reason, words.size(), sides) : "…";
    if (const std::optional<int> chance = shown_chance(hints.values(), hints.chances(), aim)) {
        canvas.text(after, chance_text(*chance), "title");
        if (reason == nullptr || (!reason->fault && reason->cells.empty())) {
            text = area.width >= wide_hints ? what_a_chance_is : "Estimate.";
        }
    }
    int rows = kit::draw_paragraph(canvas, words, text, "text");
    // A proved win needs no search to speak for it.
    if (hints.suggestion() && hints.values().best() <= Forecast{}) {
        rows += kit::draw_paragraph(
            canvas, words.below(rows),
            fmt::format("A search suggests {}.", hints.suggestion()->letter()), "accent");
    }
    return 1 + rows;
}

void HintPanel::update(const GameController& game, const Services& services) {
    refusal_ = game.hints_refusal();
    if (game.shows_hints() && (!hints_ || (*hints_)->board() != game.board())) {
        hints_.emplace(game.board());
    }
    if (!game.shows_hints() || hints_->update(services)) {
        hints_.reset();
    }
}

void HintPanel::draw_on_board(kit::Canvas& canvas, const BoardLayout& layout,
                              const Scene& scene) const {
    if (hints_) {
        draw_hints(canvas, layout, scene, **hints_);
    }
}

kit::Rect HintPanel::draw(kit::Canvas& canvas, kit::Rect area, Column aim,
                          const SideNames& sides) const {
    if (area.width < 1) {
        return area;
    }
    const kit::Rect block =
        area.bottom_rows(std::min(area.height, 2 + longest_reason / area.width));
    if (hints_) {
        draw_reason(canvas, block, **hints_, aim, sides);
    } else {
        canvas.line(block, "HINTS", "heading");
        kit::draw_paragraph(canvas, block.below(1), refusal_ ? refusal_->reason : "…", "dim");
    }
    return area.top_rows(area.height - block.height - 1);
}

}  // namespace arcade::connect
