#include "ui/connect/tournaments/controller.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/bracket.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/tournaments/acts.hpp"
#include "ui/connect/tournaments/bell.hpp"

namespace arcade::tournament {
namespace {

using Report = control::Event::Kind;

std::optional<control::Confirmation> confirmation_of(const Tournament& tournament,
                                                     const Event& event) {
    const bool has_started = tournament.stage() != Stage::open;
    const std::string aftermath = tournament.options().format == Format::knockout
                                      ? "Games that followed from its result are annulled."
                                      : "Ratings stay as they are.";
    if (event.act == Act::end) {
        return {{has_started ? "End the tournament now?" : "Call the tournament off?",
                 has_started ? "Games in play are stopped, and the standings are final." : "",
                 "Go on"}};
    }
    if (event.act == Act::leave && has_started) {
        return {{"Leave the tournament?", "You miss your games until you join again.", "Stay"}};
    }
    if (event.act == Act::withdraw && has_started) {
        return {{"Withdraw " + event.player + "?", "A game in play is forfeited.", "No"}};
    }
    if (event.act == Act::correct || event.act == Act::replay) {
        return {{fmt::format("{} game {}?", capitalised(word_for(event.act)), event.game),
                 aftermath, "No"}};
    }
    return std::nullopt;
}

}  // namespace

TournamentController::TournamentController(Venue venue, Preferences& preferences,
                                           Snapshot tournament, Purpose purpose)
    : venue_(venue),
      preferences_(preferences),
      purpose_(purpose),
      tournament_(std::move(tournament)),
      standings_(standings_of(*tournament_)),
      presence_(venue.hub().enter_location(
          {hosted::Place::watching, tournament_->title(), tournament_->options().room})) {
    read();
    // What happened before the guest came is in the log.
    static_cast<void>(take_events());
    const Entrant* own = tournament_->entrant(venue_.player());
    if (purpose != Purpose::show && own != nullptr && own->attendance == Attendance::away) {
        // If it is refused, the status says that they are still passed over.
        static_cast<void>(submit({Act::join}));
    }
}

void TournamentController::tick(control::Millis /*now*/) {
    if (news_.has_news(venue_.hub())) {
        read();
    }
}

void TournamentController::read() {
    const Result<Snapshot> latest = venue_.desk.find(tournament_->title());
    // The title of one that was called off may have gone to another.
    if (latest && *latest != tournament_ &&
        (*latest)->options().room == tournament_->options().room) {
        const Snapshot before = std::exchange(tournament_, *latest);
        standings_ = standings_of(*tournament_);
        report_changes(*before);
    }
}

void TournamentController::report_changes(const Tournament& before) {
    const Tournament& now = *tournament_;
    const int own = now.index_of(venue_.player()).value_or(-1);
    for (const Game& game : now.games()) {
        const Game* known = before.game(game.number);
        const bool is_news =
            game.is_decided() && !game.corrected && (known == nullptr || !known->is_decided());
        if (is_news && (game.has(own) || game.match != hosted::no_room)) {
            report(game.has(own) && game.forfeited ? Report::remark : Report::result,
                   describe(now, game) + ".");
        }
    }
    for (std::size_t index = before.log().size(); index < now.log().size(); ++index) {
        const Event& event = now.log()[index];
        const bool matters = is_organisers(event.act) || event.player == venue_.player();
        report(matters ? Report::remark : Report::move, describe(now, event));
    }
}

std::vector<Game> TournamentController::leading_games() const {
    std::vector<Game> games;
    for (const Standing& row : standings_) {
        const Game* game = tournament_->game(tournament_->entrants()[row.player].game);
        if (game != nullptr && std::ranges::count(games, game->number, &Game::number) == 0) {
            games.push_back(*game);
        }
    }
    return games;
}

bool TournamentController::may_return() const {
    const std::optional<int> own = tournament_->index_of(venue_.player());
    return own && tournament_->entrants()[*own].attendance == Attendance::away &&
           purpose_ != Purpose::show && !tournament_->is_over() &&
           !std::ranges::find(standings_, *own, &Standing::player)->knocked_out;
}

std::string TournamentController::status_text() const {
    const Tournament& now = *tournament_;
    const std::optional<int> index = now.index_of(venue_.player());
    if (now.stage() == Stage::open) {
        std::string estimate =
            now.size() < 2 ? "It needs two players." : estimate_text(now.options(), now.size());
        if (purpose_ == Purpose::show || venue_.player() == now.options().maker) {
            return estimate;
        }
        // The lobby's "Join" only leads here.
        if (!index) {
            return "You have not joined. " + estimate;
        }
        if (may_organise()) {
            return estimate;
        }
        return fmt::format("{} {} will start it.", estimate, now.options().maker);
    }
    if (now.stage() == Stage::called_off) {
        return "It was called off.";
    }
    if (!index && purpose_ != Purpose::show && !now.is_over() && !now.takes_entries()) {
        return "It is too late to join, but you can watch.";
    }
    if (!index || purpose_ == Purpose::show) {
        return capitalised(progress_text(now)) + "." +
               (now.takes_entries() ? " Late entry is open." : "");
    }
    const Standing& own = *std::ranges::find(standings_, *index, &Standing::player);
    const bool is_shared = std::ranges::count(standings_, own.place, &Standing::place) > 1;
    std::string place = fmt::format("You {} {}{} of {}.", now.is_over() ? "came" : "are",
                                    is_shared ? "joint " : "", ordinal(own.place), now.size());
    if (now.is_over()) {
        return place;
    }
    const bool has_place = now.options().format != Format::knockout && own.results.games() > 0;
    return (has_place ? place + " " : "") + waiting_text(own);
}

std::string TournamentController::waiting_text(const Standing& own) const {
    const Tournament& now = *tournament_;
    const Entrant& player = now.entrants()[own.player];
    if (const Game* game = now.game(player.game)) {
        return fmt::format("You are playing {}.", now.name(game->opponent_of(own.player)));
    }
    if (own.knocked_out) {
        return fmt::format("You went out in the {}.", own.reached + 3 > now.rounds()
                                                          ? round_name(now, own.reached)
                                                          : ordinal(own.reached) + " round");
    }
    if (player.attendance == Attendance::away) {
        return "You missed a game, and are passed over until you return.";
    }
    if (player.is_out()) {
        return player.attendance == Attendance::left ? "You have left." : "You were withdrawn.";
    }
    if (now.paused() || now.deserted()) {
        return now.paused() ? "It is paused." : "It goes on when two players are back.";
    }
    const Format format = now.options().format;
    const bool has_played_all =
        (format == Format::swiss && now.round() == now.rounds()) ||
        (format == Format::round_robin && own.results.games() == 2 * (now.size() - 1));
    return has_played_all ? "You have no more games." : "Your next game begins by itself.";
}

Status TournamentController::submit(const Event& event) {
    Status done = venue_.desk.submit(tournament_->title(), event);
    read();
    return done;
}

control::Action TournamentController::action_for(const Event& event, const std::string& label) {
    return {.word = std::string(word_for(event.act)),
            .label = label,
            .help = lower_case(label.substr(0, 1)) + label.substr(1),
            .guarded = true,
            .confirmation = confirmation_of(*tournament_, event),
            .run = [this, event] { return submit(event); }};
}

control::Action TournamentController::typed_action(Act act, std::string help) {
    return {.word = std::string(word_for(act)),
            .help = std::move(help),
            .run = [this, act](std::string_view typed) {
                const Result<Event> event = parse_act(venue_, *tournament_, act, typed);
                return event ? submit(*event) : event.error();
            }};
}

std::optional<control::Action> TournamentController::next_step() {
    const Tournament& now = *tournament_;
    if (now.is_over() || purpose_ == Purpose::show) {
        return std::nullopt;
    }
    if (const Game* game = now.game_in_play_of(venue_.player())) {
        return {{.word = "play", .help = "go back to your game", .run = [this, own = *game] {
                     return open(own);
                 }}};
    }
    const Entrant* own = now.entrant(venue_.player());
    const bool is_maker = now.options().maker == venue_.player();
    if (may_return()) {
        return action_for({Act::come_back}, "Return to the tournament");
    }
    if (own == nullptr && now.takes_entries() && !is_maker) {
        return action_for({Act::join}, "Join the tournament");
    }
    if (now.stage() == Stage::open && is_maker) {
        return action_for({Act::start}, "Start the tournament");
    }
    return std::nullopt;
}

control::Actions TournamentController::actions() {
    const Tournament& now = *tournament_;
    const Entrant* own = now.entrant(venue_.player());
    control::Actions all;
    const auto offer = [&](Act act, bool applies, const std::string& label, char32_t letter) {
        control::Action action = action_for({act}, label);
        if (applies && !now.is_over()) {
            action.keys = {control::key(letter)};
        } else {
            // Its word still gets the reason.
            action = {.word = action.word, .run = action.run};
        }
        all.push_back(std::move(action));
    };
    const bool may_join =
        own == nullptr ? now.takes_entries() : own->attendance == Attendance::left;
    offer(Act::join, may_join, "Join the tournament", U'j');
    offer(Act::come_back, may_return(), "Return to the tournament", U'r');
    offer(Act::leave, own != nullptr && !own->is_out(), "Leave the tournament", U'l');
    all.push_back({.word = "watch",
                   .aliases = {"review"},
                   .help = "with a name or a game's number, open that game; alone, the leading one",
                   .run = [this](std::string_view typed) { return watch(typed); }});
    if (const std::optional<control::Action> step = next_step(); step && step->word == "play") {
        all.push_back(*step);
    }
    const bool rings = wants_bell(preferences_);
    all.push_back({.word = "bell",
                   .help = rings ? "stop ringing the terminal's bell for your games"
                                 : "ring the terminal's bell when a game of yours begins",
                   .keys = {control::key(U'b')},
                   .footer = rings ? "bell off" : "bell on",
                   .run = [this, rings] {
                       set_wants_bell(preferences_, !rings);
                       report(Report::remark,
                              rings ? "The bell is off." : "The bell will ring for your games.");
                       return Status{};
                   }});
    if (may_organise()) {
        std::ranges::move(organisers_actions(), std::back_inserter(all));
    }
    return all;
}

control::Actions TournamentController::organisers_actions() {
    const Tournament& now = *tournament_;
    control::Actions all;
    if (now.stage() == Stage::open) {
        all.push_back(action_for({Act::start}, "Start the tournament"));
    } else if (!now.is_over()) {
        all.push_back(now.paused() ? action_for({Act::resume}, "Resume")
                                   : action_for({Act::pause}, "Pause after the games in play"));
    }
    all.push_back(typed_action(Act::withdraw, "with a name, take that player out"));
    all.push_back(typed_action(Act::readmit, "with a name, let a withdrawn player back in"));
    all.push_back(typed_action(Act::correct, "with a game's number, and its winner or tie"));
    all.push_back(typed_action(Act::replay, "with a game's number, have it played again"));
    if (!now.is_over()) {
        all.push_back(
            action_for({Act::end}, now.stage() == Stage::open ? "Call it off" : "End it early"));
    }
    return all;
}

Status TournamentController::watch(std::string_view typed) {
    if (typed.empty()) {
        const std::vector<Game> games = leading_games();
        return games.empty() ? Error{"No game is in play."} : open(games.front());
    }
    const Result<Game> game = game_called(venue_, *tournament_, typed);
    return game ? open(*game) : game.error();
}

Status TournamentController::open(const Game& game) {
    if (game.match == hosted::no_room) {
        return Error{"That game was never begun."};
    }
    destination_ = game;
    return {};
}

bool TournamentController::is_called() const {
    const Game* own = tournament_->game_in_play_of(venue_.player());
    return purpose_ != Purpose::show && own != nullptr && own->match != last_entered_;
}

std::optional<Game> TournamentController::take_destination() {
    if (is_called()) {
        destination_ = *tournament_->game_in_play_of(venue_.player());
        last_entered_ = destination_->match;
        if (destination_->leg == decider) {
            venue_.context.opening_remark =
                fmt::format("A tie sends {} through.", tournament_->name(destination_->players[1]));
        }
    }
    return std::exchange(destination_, std::nullopt);
}

Activity TournamentController::room_of(const Game& game) const {
    return venue_.context.room(tournament_->options().terms.kind, game.match);
}

}  // namespace arcade::tournament
