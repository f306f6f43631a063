#include "ui/connect/tournaments/dialogues.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/lines/dialogues.hpp"
#include "ui/connect/tournaments/acts.hpp"
#include "ui/connect/tournaments/controller.hpp"
#include "ui/connect/tournaments/export.hpp"
#include "ui/connect/tournaments/sentences.hpp"
#include "ui/connect/tournaments/set_up.hpp"
#include "ui/lines/actions.hpp"
#include "ui/lines/menu.hpp"
#include "ui/lines/questions.hpp"
#include "ui/lobby/dialogues.hpp"

namespace arcade::tournament {
namespace {

constexpr std::string_view usual_words =
    "standings, table, games, watch, say TEXT, commands or quit.";

/// Beyond this many players, the others' results would never stop.
constexpr int most_players_to_tell_of = 24;

class TournamentDialogue {
public:
    TournamentDialogue(Venue venue, Snapshot tournament, Purpose purpose,
                       const lines::Services& services)
        : context_(venue.context),
          services_(services),
          console_(services.console),
          purpose_(purpose),
          controller_(venue, services.preferences, std::move(tournament), purpose),
          chat_(venue.hub(), services, controller_.tournament().options().room) {}

    void run() {
        introduce();
        while (!leaves_) {
            tell_news();
            if (const std::optional<Game> game = controller_.take_destination()) {
                enter(*game);
                continue;
            }
            if (!std::exchange(was_over_, tournament().is_over()) && tournament().is_over()) {
                tell_the_end();
            }
            if (was_over_ && purpose_ != Purpose::visit) {
                return;
            }
            tell_status();
            purpose_ == Purpose::visit ? ask() : wait();
        }
    }

private:
    [[nodiscard]] const Tournament& tournament() const { return controller_.tournament(); }

    void say(const Sentences& lines) {
        for (const std::string& line : lines) {
            console_.say(line);
        }
    }

    void introduce() {
        const Options& options = tournament().options();
        console_.say(fmt::format("{}, by {}: {}.", options.title, options.maker,
                                 terms_text(controller_.venue(), options)));
        console_.say(rules_of(options.format));
        if (!tournament().is_over()) {
            console_.say(fmt::format("Between games, type {}", usual_words));
        }
    }

    void tell_the_end() {
        say(podium_in_words(tournament()));
        tell_status();
        console_.say("The tournament is over.");
    }

    /// Only when it has changed.
    void tell_status() {
        if (const std::string status = controller_.status_text();
            std::exchange(status_, status) != status) {
            console_.say(status_ + (controller_.may_return() ? " Type return." : ""));
        }
    }

    /// Returns whether it has brought a game, or the end.
    bool tell_news(bool in_a_game = false) {
        controller_.tick(services_.now());
        const bool tells_all = purpose_ == Purpose::show ||
                               (!in_a_game && tournament().size() <= most_players_to_tell_of);
        for (const control::Event& event : controller_.take_events()) {
            if (tells_all || event.kind == control::Event::Kind::remark) {
                console_.say(event.text);
            }
        }
        if (!in_a_game) {
            chat_.tell_news();
        }
        return controller_.is_called() || tournament().is_over() != was_over_;
    }

    bool tell_news_and_status() {
        const bool is_overtaken = tell_news();
        if (!is_overtaken) {
            tell_status();
        }
        return is_overtaken;
    }

    /// A game in play ends without a question, and any but the guest's own gives way to that.
    void enter(const Game& game) {
        const bool in_play = game.outcome == Outcome::playing;
        const bool is_own =
            in_play && game.has(tournament().index_of(context_.hub.player()).value_or(-1));
        console_.say(fmt::format("Game {} of {}{}.", game.number, tournament().title(),
                                 round_after_number(tournament(), game)));
        const bool offered_more = std::exchange(context_.offers_more, !in_play);
        const std::function<void()> usual = context_.after_news;
        context_.after_news = [&] {
            usual();
            tell_news(true);
            if (!is_own && controller_.is_called()) {
                lines::Console::leave(lines::Ending::quit);
            }
        };
        const lines::Ending ending =
            lines::converse([&] { controller_.room_of(game).dialogue(services_); });
        context_.after_news = usual;
        context_.offers_more = offered_more;
        // `quit` leaves only the game, unless playing is all that the guest came for.
        const bool stays = ending == lines::Ending::quit && (!is_own || purpose_ == Purpose::visit);
        if (ending != lines::Ending::finished && !stays) {
            lines::Console::leave(ending);
        }
        if (is_own) {
            // Until the host has entered the result, it would say that they are still playing.
            status_ = tournament().game_in_play_of(context_.hub.player()) != nullptr
                          ? controller_.status_text()
                          : "";
        }
    }

    lines::Commands commands() {
        const auto saying = [this](auto sentences) {
            return [this, sentences] { say(sentences(tournament())); };
        };
        const auto games = [](const Tournament& now) {
            return now.games().empty() ? Sentences{"No game has begun."}
                                       : games_in_words(now, now.games());
        };
        const auto boards = [this](const Tournament& now) {
            const Sentences lines = games_in_words(now, controller_.leading_games());
            return lines.empty() ? Sentences{"No game is in play."} : lines;
        };
        const lines::Commands own{
            {"standings", "the places, with their tie-breaks", saying(standings_in_words)},
            {"table", "the cross-table, or the bracket", saying(table_in_words)},
            {"bracket", "", saying(table_in_words)},
            {"games", "every game, with its number", saying(games)},
            {"boards", "the games in play, the leading one first", saying(boards)},
            {"news", "who has come and gone, and what the organisers did", saying(log_in_words)},
            {"csv", "the standings, for a spreadsheet",
             [this] { console_.write(standings_csv(tournament())); }},
            {"json", "the standings and the games, for a program",
             [this] { console_.write(standings_json(context_.hub, tournament())); }},
            {"back", "leave this page, and stay in the tournament", [this] { leaves_ = true; }}};
        return joined(joined(own, commands_of(console_, controller_.actions())), chat_.commands());
    }

    void ask() {
        const std::optional<control::Action> step = controller_.next_step();
        const bool has_step = step && step->word != "play";
        const std::string prompt =
            has_step ? fmt::format("Tournament [{}]? ", step->word) : "Tournament? ";
        const std::string hint =
            fmt::format("Type {}back, {}", step ? step->word + ", " : "", usual_words);
        const auto tell = [&] {
            const bool is_overtaken = tell_news_and_status();
            const std::optional<control::Action> now = controller_.next_step();
            return is_overtaken || (now ? now->word : "") != (step ? step->word : "");
        };
        with_news(context_, console_, tell, [&] {
            console_.ask({prompt, hint, has_step ? step->word : ""}, [&](std::string_view answer) {
                return run_command(console_, commands(), answer)
                           ? Status{}
                           : Error{fmt::format("{} is not a command. {}", quote(answer), hint)};
            });
        });
    }

    /// With no prompt. It outlasts the end of input, which only a game needs.
    void wait() {
        const auto hear = [this](std::string_view line) {
            if (run_command(console_, commands(), line)) {
                return lines::Console::Heard::stop;
            }
            // Whoever types is evidently back.
            if (const auto step = controller_.next_step();
                step && step->word == word_for(Act::come_back)) {
                perform(console_, *step);
            } else if (!line.empty()) {
                console_.say(fmt::format("You have no game now. Type {}", usual_words));
            }
            return lines::Console::Heard::stop;
        };
        // A script sends its moves all at once, perhaps before their game.
        const auto is_move = [](std::string_view line) {
            return !line.empty() && line != "?" &&
                   (line.size() <= 2 || line == "swap" || line == "abort" || line == "resign");
        };
        const auto tell = std::bind_front(&TournamentDialogue::tell_news_and_status, this);
        const lines::Ending ending = lines::converse(
            [&] { with_news(context_, console_, tell, [&] { console_.listen(hear, is_move); }); });
        if (ending == lines::Ending::end_of_input) {
            await_news(context_, console_, tell);
        } else if (ending != lines::Ending::finished) {
            lines::Console::leave(ending);
        }
    }

    hosted::Context& context_;
    const lines::Services& services_;
    lines::Console& console_;
    Purpose purpose_;
    TournamentController controller_;
    hosted::ChatDialogue chat_;
    std::string status_;
    bool was_over_ = false;
    bool leaves_ = false;
};

}  // namespace

void tournament_dialogue(Venue venue, Snapshot tournament, Purpose purpose,
                         const lines::Services& services) {
    TournamentDialogue(venue, std::move(tournament), purpose, services).run();
}

void set_up_dialogue(Venue venue, const lines::Services& services) {
    lines::Console& console = services.console;
    SetUp set_up(venue, services.preferences);
    console.say(lines::how_to_take_the_usual);
    for (std::size_t index = 0; index < set_up.settings().size(); ++index) {
        ask_setting(console, set_up.settings()[index]);
    }
    connect::ask_shape(console, set_up.shape());
    const Result<Snapshot> made = set_up.create();
    if (!made) {
        console.say(made.error().message);
        return;
    }
    console.say("With " + set_up.estimate(set_up.likely_players()));
    tournament_dialogue(venue, *made, Purpose::visit, services);
}

void past_dialogue(Venue venue, const lines::Services& services) {
    const std::vector<Snapshot> past = past_tournaments(venue.desk);
    lines::Menu menu{.title = "Past tournaments"};
    for (const Snapshot& one : past) {
        menu.items.push_back({std::to_string(menu.items.size() + 1),
                              one->title() + ": " + progress_text(*one),
                              {lower_case(one->title())}});
    }
    menu.items.push_back({"B", "Back"});
    if (const std::size_t chosen = choose(services.console, menu); chosen < past.size()) {
        tournament_dialogue(venue, past[chosen], Purpose::visit, services);
    }
}

}  // namespace arcade::tournament
