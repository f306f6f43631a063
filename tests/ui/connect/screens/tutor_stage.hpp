#pragma once

#include <string>
#include <string_view>

#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"
#include "tests/support/rated_matches.hpp"
#include "tests/support/stage.hpp"
#include "ui/connect/screens/screens.hpp"

namespace arcade::connect {

inline constexpr kit::Abilities bare_terminal{kit::Colours::none, kit::Glyphs::ascii};

/// A stage with a computer that has no book.
struct TutorStage : test::Stage {
    using Stage::Stage;

    [[nodiscard]] ScreenServices connect_services() {
        const kit::Services lent = services();
        return {lent, {lent, computer, &matches}};
    }

    void start(std::string_view moves, std::optional<Level> opponent = {}, Shape shape = {}) {
        const Board board = *parse_position(moves, shape);
        show(screen_for(
            NewGame{
                {.start = board, .computer = opponent, .computer_side = other(board.to_move())}},
            connect_services()));
    }

    void drop(char column) {
        press(kit::key(column));
        press(kit::Key::enter);
    }

    /// The picture of what lies to the right of the board at 80x24, without its empty lines.
    [[nodiscard]] std::string panel() {
        const kit::Canvas drawn = canvas();
        std::string text = "\n";
        for (int y = 1; y < drawn.size().height - 1; ++y) {
            std::u32string row;
            for (int x = 50; x < drawn.size().width; ++x) {
                row += drawn.at({x, y}).glyph;
            }
            row.erase(row.find_last_not_of(U' ') + 1);
            text += row.empty() ? "" : encode_utf8(row) + "\n";
        }
        return text;
    }

    Computer computer;
    test::GivenMatches matches;
};

}  // namespace arcade::connect
