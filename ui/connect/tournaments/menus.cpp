// Making a tournament, choosing a past one, and an organiser's menus.

#include <algorithm>

#include <fmt/format.h>

#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/tournaments/pictures.hpp"
#include "ui/connect/tournaments/screens.hpp"
#include "ui/connect/tournaments/set_up.hpp"
#include "ui/connect/tournaments/sheet.hpp"
#include "ui/kit/actions.hpp"
#include "ui/kit/form.hpp"
#include "ui/kit/page.hpp"
#include "ui/kit/typesetting.hpp"

namespace arcade::tournament {
namespace {

using kit::Transition;

class SetUpScreen final : public kit::Form {
public:
    SetUpScreen(Venue venue, kit::Services services)
        : venue_(venue), services_(std::move(services)), set_up_(venue, services_.preferences) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {"Tournament"}; }
    [[nodiscard]] std::string_view help_page() const override { return "tournament"; }

private:
    std::vector<kit::Field> fields(kit::Millis /*now*/) override {
        std::vector<kit::Field> rows = kit::fields_of(
            control::joined({set_up_.settings(), connect::shape_settings(set_up_.shape())}));
        rows.push_back(kit::button_field("Make it", "Others join from the lobby, and you start it.",
                                         [this] { return create(); }));
        return rows;
    }

    [[nodiscard]] std::string footnote() const override {
        return set_up_.estimate(set_up_.likely_players());
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        draw_programme(canvas, area, venue_, set_up_.options(),
                       {tie_break_text(set_up_.options().format), set_up_.estimate(4),
                        set_up_.estimate(12), set_up_.estimate(32)});
    }

    Transition create() {
        const Result<Snapshot> made = set_up_.create();
        return made ? Transition::replace(tournament_screen(venue_, *made, services_))
                    : Transition::refuse(made.error());
    }

    Venue venue_;
    kit::Services services_;
    SetUp set_up_;
};

/// A long list to choose from, whose rows are made as they come into view.
struct List {
    std::string title;
    int rows = 0;
    std::function<std::string(int)> label;
    /// The list is still open when its transition applies.
    std::function<kit::Transition(int)> choose;
};

class ListScreen final : public kit::Screen {
public:
    explicit ListScreen(List list) : list_(std::move(list)) {}

    [[nodiscard]] kit::Header header(kit::Millis /*now*/) const override { return {list_.title}; }
    [[nodiscard]] std::string_view help_page() const override { return "tournament"; }

    void resize(kit::Size area) override {
        const kit::Size window = place_in({0, 0, area.width, area.height}).size();
        view_.show(
            {.rows = list_.rows,
             .row =
                 [this, window](int index) {
                     return Sheet::Row{{1, kit::shorten(list_.label(index), window.width - 3)}};
                 },
             .note = list_.rows == 0 ? "There is none to choose." : ""},
            window);
    }

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        kit::draw_framed_page(canvas, area, list_.title, page_size);
        view_.draw(canvas, place_in(area));
    }

    std::vector<kit::Binding> bindings(kit::Millis /*now*/) override {
        std::vector<kit::Binding> table;
        view_.add_bindings(table);
        if (const std::optional<int> row = view_.selected()) {
            table.push_back({{kit::Key::enter},
                             "Enter",
                             "select",
                             "Select that one",
                             [this, row](kit::Key) { return list_.choose(*row); },
                             true});
        }
        table.push_back(kit::back_binding());
        return table;
    }

private:
    static constexpr kit::Size page_size{66, 30};

    [[nodiscard]] kit::Rect place_in(kit::Rect area) const {
        const kit::Page page = kit::lay_out_page(area, page_size);
        return page.large() ? kit::inside_frame(page.body)
                            : area.inset(1, 1).centred({60, std::max(list_.rows, 1)});
    }

    List list_;
    SheetView view_;
};

kit::ScreenPtr list_screen(List list) {
    return std::make_unique<ListScreen>(std::move(list));
}

/// In place of the list from which it was chosen.
Transition instead_of_list(Transition next) {
    next.pops = 1;
    return next;
}

Transition choose_player(TournamentController& controller, Act act) {
    std::vector<std::string> names;
    for (const Entrant& player : controller.tournament().entrants()) {
        if ((player.attendance == Attendance::withdrawn) == (act == Act::readmit)) {
            names.push_back(player.name);
        }
    }
    std::ranges::sort(names);
    const std::string verb = act == Act::readmit ? "Readmit" : "Withdraw";
    return Transition::push(list_screen(
        {verb + " whom?", static_cast<int>(names.size()), [names](int row) { return names[row]; },
         [=, &controller](int row) {
             return instead_of_list(kit::perform(controller.action_for({act, names[row]}, verb)));
         }}));
}

Transition choose_result(TournamentController& controller, const Game& game) {
    const Tournament& tournament = controller.tournament();
    control::Actions actions;
    for (const auto& [outcome, label] :
         {std::pair(Outcome::opener_wins, tournament.name(game.players[0]) + " wins"),
          std::pair(Outcome::second_wins, tournament.name(game.players[1]) + " wins"),
          std::pair(Outcome::tie, std::string("A tie"))}) {
        if (outcome != game.outcome) {
            actions.push_back(controller.action_for(
                {.act = Act::correct, .game = game.number, .outcome = outcome}, label));
        }
    }
    return Transition::push(kit::popup_screen({.title = fmt::format("Game {}", game.number),
                                               .paragraphs = {describe(tournament, game) + "."},
                                               .choices = kit::choices_of(actions)}));
}

Transition choose_game(TournamentController& controller, Act act) {
    const Snapshot tournament = controller.snapshot();
    const auto games = std::make_shared<std::vector<Game>>(tournament->games().rbegin(),
                                                           tournament->games().rend());
    std::erase_if(*games, std::not_fn(&Game::stands));
    return Transition::push(list_screen(
        {act == Act::correct ? "Correct which game?" : "Replay which game?",
         static_cast<int>(games->size()),
         [=](int row) {
             return fmt::format("{:>3}  {}", (*games)[row].number,
                                describe(*tournament, (*games)[row]));
         },
         [=, &controller](int row) {
             const Game& game = (*games)[row];
             return instead_of_list(act == Act::correct
                                        ? choose_result(controller, game)
                                        : kit::perform(controller.action_for(
                                              {.act = act, .game = game.number}, "Replay")));
         }}));
}

}  // namespace

kit::ScreenPtr set_up_screen(Venue venue, const kit::Services& services) {
    return std::make_unique<SetUpScreen>(venue, services);
}

kit::ScreenPtr past_screen(Venue venue, const kit::Services& services) {
    const std::vector<Snapshot> past = past_tournaments(venue.desk);
    return list_screen(
        {"Past tournaments", static_cast<int>(past.size()),
         [past](int row) { return past[row]->title() + ": " + progress_text(*past[row]); },
         [=](int row) { return Transition::push(tournament_screen(venue, past[row], services)); }});
}

kit::ScreenPtr organisers_menu(TournamentController& controller) {
    const Tournament& tournament = controller.tournament();
    std::vector<kit::Choice> choices = kit::choices_of(controller.organisers_actions());
    const auto offer = [&](bool applies, std::string label, auto choose, Act act) {
        if (applies) {
            // Ending it stays last.
            choices.insert(choices.end() - (tournament.is_over() ? 0 : 1),
                           {std::move(label), std::bind_front(choose, std::ref(controller), act)});
        }
    };
    const bool has_games = !tournament.games().empty();
    offer(!tournament.is_over() && tournament.size() > 0, "Withdraw a player", choose_player,
          Act::withdraw);
    offer(!tournament.is_over() && std::ranges::count(tournament.entrants(), Attendance::withdrawn,
                                                      &Entrant::attendance) > 0,
          "Readmit a player", choose_player, Act::readmit);
    offer(has_games, "Correct a result", choose_game, Act::correct);
    offer(has_games && !tournament.ended_early(), "Replay a game", choose_game, Act::replay);
    choices.push_back({"Back", [] { return Transition{}; }});
    return kit::popup_screen({.title = "Organise",
                              .paragraphs = {"Everybody is told what you do."},
                              .choices = std::move(choices)});
}

}  // namespace arcade::tournament
