#include "ui/blackjack/control/house_controller.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/blackjack/trophies.hpp"
#include "engine/core/text.hpp"

namespace arcade::blackjack {

Prompt HouseController::prompt() {
    if (game().phase() == HouseGame::Phase::rules) {
        return yes_or_no("Accept these rules?",
                         answer("Yes", 'y', "accept the rules, and deal", HouseMove::deal()),
                         answer("No", 'n', "decline them, and leave", HouseMove::leave()));
    }
    if (!game().in_round()) {
        return yes_or_no("Play again?", answer("Play again", 'y', "deal", HouseMove::deal()),
                         answer("Leave", 'n', "end the sitting", HouseMove::leave()));
    }
    return game().phase() == HouseGame::Phase::aces ? aces_prompt() : card_prompt();
}

control::Actions HouseController::actions() {
    return {page_action(Page::cards, "hand", "hear the cards again"),
            page_action(Page::rules, "rules", "hear the rules again"),
            page_action(Page::record, "stats", "your record")};
}

Status HouseController::advance() {
    const std::optional<HouseMove> move = game().obvious_move();
    return move ? play(*move) : Status{};
}

Answer HouseController::answer(std::string label, char key, std::string help, HouseMove move) {
    return make_answer(std::move(label), key, std::move(help), [this, move] { return play(move); });
}

Prompt HouseController::card_prompt() {
    Prompt prompt =
        yes_or_no("Another card?", answer("Hit", 'h', "take a card, as Y does", HouseMove::hit()),
                  answer("Stand", 's', "take no more cards, as N does", HouseMove::stand()));
    prompt.answers[0].action.keys.push_back(control::key('y'));
    prompt.answers[1].action.keys.push_back(control::key('n'));
    prompt.hint = "Type Y to hit or N to stand.";
    const bool stand = game().phase() == HouseGame::Phase::second_draw
                           ? !game().standing_is_pointless()
                           : looks_enough(game().player());
    prompt.suggested = stand ? 1 : 0;
    return prompt;
}

Prompt HouseController::aces_prompt() {
    const int aces = game().player().aces();
    Prompt prompt{.question = "How many aces count as 11? ",
                  .usual_answer = std::to_string(game().best_aces()),
                  .suggested = game().best_aces()};
    std::vector<std::string> totals;
    for (int count = 0; count <= aces; ++count) {
        prompt.answers.push_back(answer(std::to_string(count), static_cast<char>('0' + count),
                                        fmt::format("count {} as 11", count),
                                        HouseMove::count_aces(count)));
        totals.push_back(fmt::format("{} makes {}", count, game().total_with(count)));
    }
    prompt.hint = fmt::format("You hold {}: {}. Enter chooses {}.", counted(aces, "ace"),
                              fmt::join(totals, ", "), prompt.usual_answer);
    prompt.take_other = [this, aces](std::string_view typed) {
        const std::optional<int> count = parse_integer(typed);
        return count ? play(HouseMove::count_aces(*count))
                     : Error{fmt::format("{} is not a count. Type 0 to {}.", quote(typed), aces)};
    };
    return prompt;
}

Status HouseController::play(HouseMove move) {
    Status played = session_.play(move);
    has_left_ = move == HouseMove::leave() && (played || closed());
    if (played && !has_left_) {
        report(control::Event::Kind::move);
        award(preferences_, trophies_earned(game()));
        next_prompt();
    }
    return played;
}

}  // namespace arcade::blackjack
