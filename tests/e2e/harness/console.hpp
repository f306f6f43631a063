#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tests/e2e/harness/display.hpp"
#include "tests/e2e/harness/folder.hpp"
#include "tests/e2e/harness/pty.hpp"

namespace arcade::test {

namespace keys {
inline constexpr std::string_view up = "\033OA";
inline constexpr std::string_view down = "\033OB";
inline constexpr std::string_view right = "\033OC";
inline constexpr std::string_view left = "\033OD";
inline constexpr std::string_view enter = "\r";
inline constexpr std::string_view tab = "\t";
inline constexpr std::string_view escape = "\033";
inline constexpr std::string_view backspace = "\177";
inline constexpr std::string_view ctrl_c = "\003";
inline constexpr std::string_view ctrl_d = "\004";
inline constexpr std::string_view ctrl_l = "\014";
inline constexpr std::string_view ctrl_s = "\023";
inline constexpr std::string_view ctrl_z = "\032";
}  // namespace keys

/// A real program on an emulated terminal, as a player meets it:
///
///     Console arcade({.arguments = {"dice", "--pool", "100", "--seed", "1"}});
///     arcade.wait_for("Pool $100");
///     arcade.press_after_pause(keys::enter);
///     arcade.wait_for("You lost!");
///
/// A wait ends on a whole frame, so what was drawn with the awaited text is there too. One that is
/// not met within a generous deadline throws, with a picture of the screen.
class Console {
public:
    using Condition = std::function<bool(const Display&)>;

    explicit Console(Launch launch);

    void press(std::string_view bytes);
    /// For a key that stakes money, takes a card or dismisses a result, which counts only after
    /// a pause. Wait first for what the end of any animation shows.
    void press_after_pause(std::string_view key);
    /// The same, as many times as it takes for the text to show.
    void press_until(std::string_view key, std::string_view text);
    void resize(int columns, int rows);

    void wait_for(std::string_view text);
    void wait_until_gone(std::string_view text);
    void wait_until(const Condition& condition, std::string_view what = "a condition");
    /// Until the program has read every key, and has nothing more to do.
    /// Use it before looking at the whole screen, or at what must not have happened.
    void wait_until_idle();
    /// The status as a shell gives it, with 128 added to a fatal signal.
    int wait_for_exit();
    /// Takes in output for so long, where the timing of keys is itself under test.
    void pass_time(int milliseconds);

    [[nodiscard]] const Display& screen() const { return display_; }
    /// Every byte that the program has written so far.
    [[nodiscard]] const std::string& output() const { return output_; }
    [[nodiscard]] const std::string& home() const { return launch_.home; }
    /// For signals, hanging up and terminal modes.
    [[nodiscard]] Pty& pty() { return pty_; }

private:
    enum class Shortcut { none, when_asleep };

    bool take_output(int timeout_ms);
    void finish_frame();
    void wait_until_quiet_for(int milliseconds, Shortcut shortcut = Shortcut::none);
    [[noreturn]] void fail(std::string_view what);

    Folder scratch_;
    Launch launch_;
    Display display_;
    std::string output_;
    Pty pty_;
};

}  // namespace arcade::test
