#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/kit/screen.hpp"

namespace arcade::kit {

struct Choice {
    std::string label;
    /// The popup has closed by the time that the transition applies, so `{}` goes back to the
    /// screen below, and `replace` replaces that.
    std::function<Transition()> act;
    /// A letter that picks it at once, if any.
    char shortcut = 0;
    /// For the footer, where the label in small letters would not do.
    std::string verb;
};

struct Popup {
    /// In a place this high, a popup has no frame: a row of text, and a row of choices. In a
    /// single row it has only the choices.
    static constexpr int strip_rows = 2;

    std::string title;
    std::string_view title_role = "title";
    std::vector<std::string> paragraphs;
    /// The first is selected.
    std::vector<Choice> choices;
    /// What Esc and Q do.
    Choice escape{"close", [] { return Transition{}; }};
    /// The choices go in a row if they fit, instead of a column.
    bool in_a_row = false;
    /// Guards the choices, as a result's must be.
    bool guarded = false;
    /// Puts a box of that size in the area, so as to leave the game in view. By default, centred.
    /// In a taller place than it asked for, a row of choices becomes large buttons.
    std::function<Rect(Rect area, Size box)> place;
    /// The most room that `place` can give it in an area, if not all.
    std::function<Size(Size area)> room;
    /// A strip leaves the paragraphs out, since the screen below shows them then.
    bool title_alone_in_strip = false;
    int widest = 44;
};

/// A message box or a menu, over the screen below.
[[nodiscard]] ScreenPtr popup_screen(Popup popup);

/// The size that it asks of `place`, given that much room.
[[nodiscard]] Size popup_size(const Popup& popup, Size room);

/// Resume, then the game's own choices, then the ways out.
[[nodiscard]] ScreenPtr pause_menu(std::vector<Choice> choices);

/// A guarded box with the game's own choices, the rematch first, and then Home.
[[nodiscard]] Popup result_popup(std::string title, std::vector<std::string> paragraphs,
                                 std::vector<Choice> choices);

/// Esc, which opens the menu that the function makes.
[[nodiscard]] Binding pause_binding(std::function<ScreenPtr()> menu);

}  // namespace arcade::kit
