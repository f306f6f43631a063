#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/kit/key_map.hpp"
#include "ui/kit/pinned_line.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/settings.hpp"

namespace arcade::kit {

/// How far the screens' clock runs in that much real time.
[[nodiscard]] Millis paced(Millis time, Pace pace);

/// The sooner of two times, either of which may be never.
[[nodiscard]] inline std::optional<Millis> earliest(std::optional<Millis> a,
                                                    std::optional<Millis> b) {
    return !a || (b && *b < *a) ? b : a;
}

/// The open screens. It routes input to the top one, keeps the screens' clock, and draws the
/// header, the footer and messages around them. Times given to it are real ones.
class Stack {
public:
    /// A guarded key counts only after this long without it.
    static constexpr Millis repeat_gap = 150;
    /// A link that stalls for up to this long does not turn a held key into a fresh press.
    static constexpr Millis longest_stall = 5000;
    static constexpr Millis brief_notice_time = 6000;
    /// For each piece of a notice that is too long for the footer.
    static constexpr Millis notice_piece_time = 3000;

    /// `bunched` is for a key that came in one piece with repeats of itself, having been held up.
    /// `deliberate` is for one that is known to be no repeat.
    enum class Arrival { prompt, bunched, deliberate };

    /// The settings outlive the stack.
    Stack(ScreenPtr first, const Settings& settings, Size size);

    void apply(Transition transition);
    void resize(Size size) { size_ = size; }

    /// An empty one takes the last away.
    void post(PinnedLine pinned_line) { pinned_line_ = std::move(pinned_line); }

    void handle(const Input& input, Millis time, Arrival arrival = Arrival::prompt);

    /// Lets the screens catch up with the time and with background work.
    void advance(Millis time);

    /// In place of `advance`, if only time has passed since the last frame, and no tick is due.
    /// Returns the only part of that frame which has to be drawn again. Without one, `advance`.
    [[nodiscard]] std::optional<Rect> animate(Millis time);
    /// All that is within the canvas's clip, whatever was there.
    void draw(Canvas& canvas) const;

    /// The keys that work now, and the page that explains the screen that they are on.
    [[nodiscard]] std::vector<Binding> bindings() const;
    [[nodiscard]] std::string_view help_page() const { return screens_[base()]->help_page(); }
    /// Whether the key is a guarded one that would act now.
    [[nodiscard]] bool would_stake(Key pressed) const;
    /// Whether it is an up or down arrow that would do more than select or scroll.
    [[nodiscard]] bool arrow_plays(Key pressed) const;

    /// When some open screen next needs `advance`, animations aside.
    [[nodiscard]] std::optional<Millis> next_tick() const;

    /// While something moves, when it will next look different.
    [[nodiscard]] std::optional<Millis> next_change() const;

    /// What a screen has asked to be copied since the last call, if anything.
    [[nodiscard]] std::string take_clipboard() { return std::exchange(clipboard_, {}); }

    [[nodiscard]] bool animating() const { return now_ < motion_end(); }
    [[nodiscard]] bool finished() const { return finished_; }

private:
    struct Notice {
        std::string text;
        /// In real time.
        Millis start = 0;
        bool is_brief = false;
    };

    [[nodiscard]] Screen& top() const { return *screens_.back(); }
    /// The topmost screen that is not a popup.
    [[nodiscard]] std::size_t base() const;
    [[nodiscard]] Size needed_size() const;
    /// What the header, the footer and a pinned line leave to the screens.
    [[nodiscard]] Rect body() const;
    [[nodiscard]] Millis motion_end() const;

    /// At the foot of the room that the screen has for it. Empty if it goes in the footer.
    [[nodiscard]] Rect notice_place() const;
    /// What the footer shows of it, in turn. A notice with a place is one piece.
    [[nodiscard]] std::vector<std::string> notice_pieces() const;
    [[nodiscard]] std::optional<Millis> notice_end() const;
    void draw_notice(Canvas& canvas) const;

    void run_clock(Millis time);
    void update();
    void press(Key pressed, Millis time, Arrival arrival);
    void press_while_too_small(Key pressed);

    std::vector<ScreenPtr> screens_;
    const Settings& settings_;
    Size size_;
    Millis real_time_ = 0;
    Millis now_ = 0;
    KeyMap key_map_;
    std::map<Key, Millis> last_pressed_;
    Notice notice_;
    PinnedLine pinned_line_;
    std::string clipboard_;
    bool finished_ = false;
};

}  // namespace arcade::kit
