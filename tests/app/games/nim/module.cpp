#include "tests/app/games/nim/module.hpp"

#include "app/commands/game_entry.hpp"
#include "tests/app/games/nim/front_ends.hpp"
#include "ui/lobby/activities.hpp"

namespace arcade::app {
namespace {

using nim::Game;
using Room = hosted::Room<nim::Match>;

kit::ScreenPtr nim_screen(Session<Game> session, const kit::Services& /*services*/) {
    return std::make_unique<nim::PlayScreen>(
        std::make_unique<nim::GameController>(std::move(session)));
}

void nim_dialogue(Session<Game>& session, const lines::Services& services) {
    nim::GameController game(std::move(session));
    play_in_lines(game, services);
}

Result<kit::ScreenPtr> no_replay(const Record& /*record*/, const kit::Services& /*services*/) {
    return Error{"There is nothing more to see."};
}

std::vector<kit::StatisticsPage> nim_statistics(const std::vector<Totals>& all,
                                                Archive& /*archive*/,
                                                Preferences& /*preferences*/) {
    kit::StatisticsPage page{"Nim"};
    for (const Totals& totals : all) {
        kit::append(page.figures, kit::record_figures(totals));
    }
    return {page};
}

void draw_nim(kit::Canvas& canvas, kit::Rect area) {
    canvas.line(area.centred({13, 1}), "| | | | | | |", "accent");
}

}  // namespace

GameEntry NimModule::alone(const GameResources& /*resources*/) {
    const auto screen = [](const kit::Services& services) {
        return nim_screen(services.begin<Game>({}), services);
    };
    const auto dialogue = [](const lines::Services& services) {
        auto session = services.begin<Game>({});
        nim_dialogue(session, services);
    };
    return {.description = {.kind = std::string(Game::kind),
                            .title = "Nim",
                            .tagline = "Take the last stick",
                            .picture = draw_nim,
                            .start = {"Nim", "nim", screen, dialogue},
                            .modes = {solo_mode<Game>(nim_screen, nim_dialogue, no_replay)},
                            .category_name = [](const Fields&) { return CategoryName{"sticks"}; },
                            .statistics = nim_statistics},
            .first_screen = [screen](auto&, auto& services) { return screen(services); },
            .first_dialogue = [dialogue](auto&, auto& services) { dialogue(services); }};
}

hosted::SharedGameDescription NimModule::shared(hosted::Context& context,
                                                const GameResources& /*resources*/) {
    const auto challenge = [&context] {
        return context.hub
            .challenge({"", {std::string(Game::kind), {}, false}, hosted::Opener::challenger})
            .map(std::bind_front(hosted::await, std::ref(context)));
    };
    const auto screen = [&context](GameId id, const kit::Services&) {
        return Room::enter(context.hub, id).map([](std::unique_ptr<Room> room) -> kit::ScreenPtr {
            return std::make_unique<nim::PlayScreen>(
                std::make_unique<nim::MatchController>(std::move(room)));
        });
    };
    const auto dialogue = [&context](GameId id, const lines::Services& services) -> Status {
        Result<std::unique_ptr<Room>> room = Room::enter(context.hub, id);
        if (!room) {
            return room.error();
        }
        nim::MatchController match(*std::move(room));
        play_in_lines(match, services);
        return {};
    };
    const auto overview = [](const Record& record, const std::string& /*player*/) {
        return replay<nim::Match>(record).map(
            [](const nim::Match& match) { return Overview{match.pile.headline()}; });
    };
    return {.kind = std::string(Game::kind),
            .name = [](const Fields&) { return "Nim"; },
            .starts = {hosted::deferred("Nim: play anyone", challenge)},
            .screen = screen,
            .dialogue = dialogue,
            .picture = draw_nim,
            .records = {{.overview = overview, .replay = no_replay}}};
}

}  // namespace arcade::app
