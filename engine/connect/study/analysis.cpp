#include "engine/connect/study/analysis.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/connect/notation.hpp"
#include "engine/connect/position_parser.hpp"
#include "engine/connect/study/saved_board.hpp"
#include "engine/core/line_reader.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view analysis_preference = "connect4.analysis";

int moves_in_common(const Board& first, const Board& second) {
    return static_cast<int>(std::ranges::mismatch(first.moves(), second.moves()).in1 -
                            first.moves().begin());
}

}  // namespace

Analysis::Analysis(Board game) : lines_{std::move(game)}, step_(line().move_count()) {}

int Analysis::shared_moves() const {
    return moves_in_common(line(), lines_.front());
}

std::string Analysis::place() const {
    return fmt::format("{} {} of {}",
                       variation_ == 0 ? "Move" : fmt::format("Variation {}, move", variation_),
                       step_, line().move_count());
}

Status Analysis::play(Column column) {
    Board next = board();
    if (Status dropped = next.drop(column); !dropped) {
        return dropped;
    }
    const auto has_move = [&](const Board& other) { return moves_in_common(next, other) > step_; };
    if (const auto known = std::ranges::find_if(lines_, has_move); known != lines_.end()) {
        const bool stays = known != lines_.begin() && has_move(line());
        variation_ = stays ? variation_ : static_cast<int>(known - lines_.begin());
    } else if (step_ == line().move_count()) {
        lines_[variation_] = std::move(next);
    } else if (variation_count() < most_variations) {
        lines_.push_back(std::move(next));
        variation_ = variation_count();
    } else {
        return Error{fmt::format("The board keeps {} variations at most. Start a new one for more.",
                                 most_variations)};
    }
    ++step_;
    return {};
}

void Analysis::go_to(int step) {
    step_ = std::clamp(step, 0, line().move_count());
}

void Analysis::return_to_game() {
    step_ = std::min(step_, shared_moves());
    variation_ = 0;
}

void Analysis::next_variation() {
    if (variation_ == variation_count()) {
        return_to_game();
        return;
    }
    ++variation_;
    int shared = 0;
    for (int older = 0; older < variation_; ++older) {
        shared = std::max(shared, moves_in_common(line(), lines_[older]));
    }
    go_to(shared + 1);
}

Analysis Analysis::recall(Preferences& preferences) {
    Fields fields = preferences.recall(analysis_preference);
    std::vector<Board> lines;
    for (const std::string_view word : split(fields["lines"], " ")) {
        std::optional<Board> line = decode_board(word);
        if (line && (lines.empty() || line->shape() == lines.front().shape())) {
            lines.push_back(*std::move(line));
        }
    }
    Analysis analysis;
    if (!lines.empty()) {
        analysis.lines_ = std::move(lines);
        analysis.variation_ = std::clamp(parse_integer(fields["variation"]).value_or(0), 0,
                                         analysis.variation_count());
        analysis.go_to(parse_integer(fields["step"]).value_or(0));
    }
    return analysis;
}

Analysis Analysis::of_game(const Board& game, int step, Preferences& preferences) {
    Analysis analysis = recall(preferences);
    if (analysis.lines_.front() != game) {
        analysis = Analysis(game);
    }
    analysis.variation_ = 0;
    analysis.go_to(step);
    return analysis;
}

void Analysis::remember(Preferences& preferences) const {
    std::string words;
    for (const Board& kept : lines_) {
        words += (words.empty() ? "" : " ") + encode_board(kept);
    }
    preferences.remember(analysis_preference, {{"lines", words},
                                               {"variation", std::to_string(variation_)},
                                               {"step", std::to_string(step_)}});
}

Result<Board> parse_pasted_position(std::string_view text, Shape shape) {
    if (text.size() > longest_line) {
        return Error{fmt::format("That is too long for a position: the most is {} bytes.",
                                 with_commas(longest_line))};
    }
    if (read_grid(text, shape)) {
        return parse_position(text, shape);
    }
    const Result<std::vector<std::string>> words = position_words(text);
    if (!words) {
        return words.error();
    }
    if (words->empty()) {
        return Error{"There is no position in that. Give the moves in order, such as 4453."};
    }
    // Only move numbers show that several lines are one game, and not a list of positions.
    const auto lines_with_words =
        std::ranges::count_if(split(text, "\r\n"), [](std::string_view line) {
            const auto on_line = position_words(line);
            return on_line && !on_line->empty();
        });
    if (lines_with_words > 1 && words->front() != "1.") {
        return looks_like_grid(*words, shape) ? grid_refusal(shape)
                                              : Error{
                                                    "That is several lines. Give one position on "
                                                    "one line, or number its moves."};
    }
    const bool is_link = lower_case(text).find("pos=") != std::string::npos;
    return parse_moves(*words, is_link ? Shape{} : shape, CountFrom::one);
}

}  // namespace arcade::connect
