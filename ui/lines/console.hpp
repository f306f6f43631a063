#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "engine/core/line_reader.hpp"
#include "engine/core/result.hpp"

namespace arcade::lines {

struct Question {
    std::string prompt;
    /// One line on what to type: the reply to "help", "?" and an empty line without a default.
    std::string hint;
    /// What an empty line stands for, if anything.
    std::string default_answer;
    /// The parser gets "help" like any other word.
    bool help_is_an_answer = false;
};

[[nodiscard]] Result<bool> parse_yes_or_no(std::string_view answer);

enum class Ending { finished, quit, closed, end_of_input };

/// Runs a dialogue, and tells how it ended. Any question in it may be its last.
Ending converse(const std::function<void()>& dialogue);

struct ConsoleOptions {
    /// Ends a prompt's line once it is answered, for when no terminal echoes the player's Enter.
    bool end_prompt_lines = false;
    /// Boards, dice and cards are drawn as well as named.
    bool pictures = true;
    /// "quit" is an answer to every question.
    bool may_quit = false;
    /// Runs before each question, when nothing is left unwritten.
    std::function<void()> before_asking;
    /// What the input stream reads, for a Watch to wait on. The stream's `in_avail()` must tell
    /// what it has buffered. With -1, input never has to be waited for.
    int input_descriptor = 0;
};

/// Something besides the player to attend to while waiting for a line.
struct Watch {
    enum class Then { keep_waiting, abandon };

    int descriptor = -1;
    /// Runs when the descriptor is readable, which it must drain, or when the time is up. It may
    /// say lines, after which the prompt is repeated.
    std::function<Then()> react;
    /// The milliseconds left until `react` must run anyway, if any. Asked before each wait.
    std::function<std::optional<int>()> time_left;
};

/// A conversation in lines. Questions are asked inside `converse`.
class Console {
public:
    Console(std::istream& in, std::ostream& out, ConsoleOptions options = {})
        : in_(in), reader_(in), out_(out), options_(std::move(options)) {}

    [[nodiscard]] const ConsoleOptions& options() const { return options_; }

    /// Whether the answers come from a pipe, and not from a person at a terminal.
    [[nodiscard]] bool is_scripted() const { return options_.end_prompt_lines; }

    /// Writes at once, exactly as given.
    void write(std::string_view text);
    void say(std::string_view line = {});
    /// Says the reason, if it is a refusal.
    void report(const Status& done);
    /// Says why something that the player asked for cannot be opened.
    void say_refusal(const Error& refusal);
    [[nodiscard]] bool has_refused() const { return has_refused_; }
    /// Whole lines that only repeat what is also said in words.
    void draw(std::string_view picture);

    /// Asks until `parse` takes the trimmed answer, and returns its value. `parse` returns a
    /// Result or a Status, whose error is said before asking again.
    template <class Parser>
    auto ask(const Question& question, const Parser& parse) {
        for (;;) {
            const std::string answer = read_answer(question);
            auto parsed = parse(std::string_view(answer));
            if (!parsed) {
                refuse(question, answer, parsed.error());
            } else if constexpr (std::is_same_v<decltype(parsed), Status>) {
                return;
            } else {
                return *std::move(parsed);
            }
        }
    }

    /// Adds " (y/n) " to the question.
    bool confirm(std::string_view question);

    /// Runs the dialogue with the watch on whenever it waits. False if the watch abandoned it.
    /// Nothing typed is lost by that, not even half a line.
    bool watching(Watch watch, const std::function<void()>& dialogue);

    enum class Heard { keep_listening, stop };
    /// Waits with no prompt, and hands over each trimmed line. A script sends all its lines at
    /// once, so one of those that `is_answer` takes is kept for the next question. No more are then
    /// read, so that they keep their order, and only a watch ends the wait. An answer that a person
    /// types meanwhile was chosen without seeing its question, and goes to `hear`.
    void listen(const std::function<Heard(std::string_view)>& hear,
                const std::function<bool(std::string_view)>& is_answer = {});

    /// Says why a move was not kept, and returns if the player wants it tried again.
    void offer_retry(const Error& refusal);

    /// Ends the innermost dialogue.
    [[noreturn]] static void leave(Ending ending);

private:
    enum class Wait { never, for_watch, for_watch_or_input };

    /// Whether input that no question has taken is already here.
    [[nodiscard]] bool has_typed_ahead() const;
    std::string read_answer(const Question& question);
    Result<std::string> read_line(std::string_view prompt);
    std::optional<Result<std::string>> next_line();
    /// Whether the input is readable.
    bool serve_watch(Wait wait);
    void react();
    void leave_if_quit(std::string_view answer) const;
    void refuse(const Question& question, std::string_view answer, const Error& reason);

    std::istream& in_;
    LineReader reader_;
    std::ostream& out_;
    ConsoleOptions options_;
    std::optional<Watch> watch_;
    std::optional<std::string> line_left_;
    /// Whether the next line was already here when the last was taken, once one has been.
    std::optional<bool> scripted_;
    /// The prompt that awaits an answer, and whether the cursor still stands after it.
    std::string prompt_;
    bool on_prompt_line_ = false;
    bool has_refused_ = false;
};

}  // namespace arcade::lines
