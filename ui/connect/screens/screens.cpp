#include "ui/connect/screens/screens.hpp"

#include "ui/connect/screens/board/sides.hpp"
#include "ui/kit/actions.hpp"

namespace arcade::connect {

ScreenServices::ScreenServices(const kit::Services& lent, connect::Services for_controllers)
    : kit::Services(lent), game(std::move(for_controllers)) {
    game.side_names = std::bind_front(side_names, std::cref(settings), std::cref(terminal));
}

kit::ScreenPtr screen_for(const Destination& destination, const ScreenServices& services) {
    struct Opener {
        const ScreenServices& services;

        kit::ScreenPtr operator()(const NewGame& game) const {
            return game_screen(services.game.begin_game(game.options), services, game.start);
        }
        kit::ScreenPtr operator()(RatedGameInPlay game) const {
            Result<Session<Game>> session = resume(game, services.archive);
            return session
                       ? game_screen(*std::move(session), services, game.start)
                       : kit::popup_screen({.title = "It cannot be continued",
                                            .paragraphs = {session.error().message},
                                            .choices = {{"OK", [] { return kit::Transition{}; }}}});
        }
        auto operator()(const PlayOn& game) const { return set_up_screen(game.options, services); }
        auto operator()(const Analysis& board) const { return analysis_screen(board, services); }
        auto operator()(const ReviewedGame& game) const { return review_screen(game, services); }
        auto operator()(const Exercises& set) const { return exercise_screen(set, services); }
        auto operator()(const ChosenPuzzle& one) const { return puzzle_screen(one, services); }
        auto operator()(const Rush& rush) const { return rush_screen(rush, services); }
        auto operator()(const OpeningLine& line) const { return opening_screen(line, services); }
        auto operator()(Victory /*page*/) const { return victory_screen(services); }
    };
    return std::visit(Opener{services}, destination);
}

kit::Transition follow(Controller& controller, const std::vector<Event>& events,
                       const ScreenServices& services) {
    kit::Transition next = kit::notice_of(events);
    const Navigation navigation = controller.take_navigation();
    next.pops = navigation.leaves ? 1 : 0;
    if (navigation.destination) {
        next.pushed = screen_for(*navigation.destination, services);
    } else if (navigation.question) {
        next.pushed = kit::perform(*navigation.question).pushed;
    }
    return next;
}

}  // namespace arcade::connect
