#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"
#include "ui/kit/canvas.hpp"
#include "ui/kit/key.hpp"
#include "ui/kit/motion.hpp"

namespace arcade::kit {

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// What the stack is to do once a screen has handled an event. `{}` stays.
struct Transition {
    int pops = 0;
    ScreenPtr pushed;
    /// Shown until the next key.
    std::string notice;
    /// The notice also goes after a few seconds. That suits one that the player did not ask for.
    bool notice_is_brief = false;
    /// The notice that was showing is out of date.
    bool ends_notice = false;
    bool quits = false;
    /// Text for the terminal's clipboard. Not every terminal takes it, and none says whether it
    /// did.
    std::string clipboard;

    static Transition push(ScreenPtr screen);
    static Transition replace(ScreenPtr screen);
    static Transition pop();
    /// Back to the first screen.
    static Transition home();
    static Transition quit();
    /// Stays, and shows that text briefly, if there is any.
    static Transition mention(std::string text);
    /// Stays, and says why nothing happened.
    static Transition refuse(const Error& reason);
    /// Stays, and says why if the move was refused.
    static Transition report(const Status& status);
    /// Pushes the screen, or says why there is none.
    static Transition open(Result<ScreenPtr> screen);
};

/// One row of the table that dispatches keys, fills the footer and writes the help screen.
struct Binding {
    std::vector<Key> keys;
    /// As the player sees it: "←→", "Enter".
    std::string label;
    /// For the footer: "aim". An empty one leaves the key to the help screen.
    std::string action;
    /// For the help screen: "Aim at the next column".
    std::string description;
    std::function<Transition(Key)> act;
    /// Set for a key that stakes money, takes a card or dismisses a result. It is ignored during
    /// an animation, and while it repeats.
    bool guarded = false;
    /// Set for up and down arrows that change a stake, so that a mouse wheel cannot.
    bool changes_stake = false;
};

struct Header {
    std::string title;
    /// Dim, and left out when it does not fit.
    std::string detail;
    /// On the right.
    std::string status;
};

/// A screen never reads a clock. The `now` that it is handed runs at the player's chosen pace,
/// and leaps to animation_end() when a key is pressed or animation is off.
class Screen {
public:
    /// What is left of 40x16 between the header and the footer.
    static constexpr Size compact_size{40, 14};

    Screen() = default;
    virtual ~Screen() = default;
    // Bindings and popups point back at their screen.
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    [[nodiscard]] virtual Header header(Millis now) const = 0;
    virtual void draw(Canvas& canvas, Rect area, Millis now) const = 0;

    /// The keys that work now, or will when the animation ends. The most useful come first.
    virtual std::vector<Binding> bindings(Millis now) = 0;

    /// Called on the top screen when it gets there, after every event and before every frame. Here
    /// it collects background work and does what follows an animation.
    virtual Transition update(Millis /*now*/) { return {}; }

    /// The screens above it have closed. It comes before the next update.
    virtual void uncover() {}

    /// Tells every open screen the size that `draw` will be given, before it is updated. It is for
    /// keys that depend on the layout.
    virtual void resize(Size /*area*/) {}

    /// Called on every open screen, covered or not, whenever the top one is about to be updated.
    /// Unlike `now`, this time is real: it neither leaps nor follows the pace.
    virtual void tick(Millis /*real_time*/) {}

    /// How long after its last tick it needs another, and a frame, even if nothing else happens.
    [[nodiscard]] virtual std::optional<Millis> next_tick_in() const { return std::nullopt; }

    /// Only a text field takes a paste.
    virtual void paste(std::string_view /*text*/) {}

    /// Frames are drawn until this moment; after it the program sleeps.
    [[nodiscard]] virtual Millis animation_end() const { return 0; }

    /// During an animation, when it will next look different. The frames before that are skipped.
    [[nodiscard]] virtual Millis next_change(Millis now) const { return now; }

    /// During an animation, the part of `area` outside which only an event or a tick changes the
    /// picture. Frames between those then draw just that part, with no `tick` or `update`.
    [[nodiscard]] virtual std::optional<Rect> moving_part(Rect /*area*/) const {
        return std::nullopt;
    }
    /// Frames are drawn until this moment too, even under a popup. Unlike an animation it holds
    /// nothing up: any key ends it, and still does its own job.
    [[nodiscard]] virtual Millis celebration_end() const { return 0; }

    /// The part of `area` that a notice may cover: never a board, cards or dice. A notice that does
    /// not fit there takes the footer's place.
    [[nodiscard]] virtual Rect room_for_notices(Rect area) const { return area; }

    /// The name of its page in assets/help/, without ".txt". A popup has the page below it.
    [[nodiscard]] virtual std::string_view help_page() const { return {}; }

    [[nodiscard]] virtual Size minimum_size() const { return compact_size; }

    /// A popup is drawn over the screen below, under that screen's header.
    [[nodiscard]] virtual bool is_popup() const { return false; }
};

/// Esc and Q, which leave the screen.
[[nodiscard]] Binding back_binding();

}  // namespace arcade::kit
