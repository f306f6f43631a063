#include "ui/connect/tournaments/commands.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/wording.hpp"
#include "ui/connect/tournaments/acts.hpp"
#include "ui/connect/tournaments/export.hpp"
#include "ui/connect/tournaments/places.hpp"
#include "ui/connect/tournaments/set_up.hpp"

namespace arcade::tournament {
namespace {

Error with_usage(const std::string& cause) {
    return {cause + R"( These are the commands:
  tournaments
  tournament new TITLE round-robin|knockout|swiss [TERM...]
  tournament join|leave|play|show TITLE
  tournament standings TITLE [csv]
and for its organiser:
  tournament start|pause|resume|end TITLE
  tournament withdraw|readmit TITLE NAME
  tournament correct TITLE GAME WINNER|tie
  tournament replay TITLE GAME)"};
}

Result<Reply> make(const Venue& venue, std::string_view title, std::string_view rest) {
    const Result<Options> options = parse_options(std::string(title), rest);
    return (options ? venue.desk.create(*options) : options.error()).map([&](const Snapshot& made) {
        constexpr int party = 12;
        return Reply(fmt::format(
            "Made {0}: {1}.\nWith {2}\nEach player gives: tournament join {0}, and then tournament "
            "play {0}.\nYou start it with: tournament start {0}\n",
            made->title(), terms_text(venue, made->options()),
            estimate_text(made->options(), party)));
    });
}

Result<Reply> print_standings(const Venue& venue, const Tournament& tournament,
                              std::string_view rest) {
    const std::string form = lower_case(rest.starts_with("--") ? rest.substr(2) : rest);
    if (form.empty() || form == "json") {
        return Reply(standings_json(venue.hub(), tournament));
    }
    if (form == "csv") {
        return Reply(standings_csv(tournament));
    }
    return Error{fmt::format("Standings come as json or csv, and not as {}.", quote(rest))};
}

Result<Reply> enter(const Venue& venue, const Snapshot& tournament, Purpose purpose) {
    const Entrant* own = tournament->entrant(venue.player());
    if (!venue.hub().bulletin().offer.has(tournament->options().terms.kind)) {
        return Error{"This arcade does not offer matches."};
    }
    if (purpose == Purpose::play && own == nullptr) {
        return Error{fmt::format("You have not joined {0}. Give tournament {1} {0}.",
                                 tournament->title(),
                                 tournament->takes_entries() ? "join" : "show")};
    }
    return Reply(visit(venue, tournament, purpose));
}

Result<Reply> carry_out(const Venue& venue, const Tournament& before, Act act,
                        std::string_view rest) {
    const Result<Event> event = parse_act(venue, before, act, rest);
    if (!event) {
        return event.error();
    }
    const Entrant* own = before.entrant(venue.player());
    if (act == Act::join && own != nullptr && own->is_here() && !before.is_over()) {
        return Reply(fmt::format("You have already joined {}.\n", before.title()));
    }
    if (const Status done = venue.desk.submit(before.title(), *event); !done) {
        return done.error();
    }
    Event told = *event;
    (is_organisers(act) ? told.by : told.player) = venue.player();
    std::string text = describe(before, told);
    const Result<Snapshot> after = venue.desk.find(before.title());
    if (after && (*after)->size() > 1 && (before.stage() == Stage::open && act != Act::end)) {
        text += " " + estimate_text(before.options(), (*after)->size());
    }
    return Reply(text + "\n");
}

}  // namespace

std::string list_of_tournaments(const Venue& venue) {
    std::string text;
    for (const Snapshot& tournament : venue.desk.list(most_past_listed)) {
        text += fmt::format("{} by {}: {}\n", tournament->title(), tournament->options().maker,
                            summary_of(venue, *tournament));
    }
    return text.empty() ? "There are no tournaments yet.\n" : text;
}

Result<Reply> obey(const Venue& venue, std::string_view typed) {
    const std::vector<std::string_view> words = split(typed, " \t");
    if (words.size() < 2) {
        return with_usage("Say what to do, and with which tournament.");
    }
    const std::string verb = lower_case(words[0]);
    const std::string_view rest =
        trim(typed.substr(words[1].data() + words[1].size() - typed.data()));
    if (verb == "new") {
        return make(venue, words[1], rest);
    }
    const std::optional<Act> act = act_called(verb);
    const bool enters = (verb == "play" || verb == "show") && rest.empty();
    if (!act && !enters && verb != "standings") {
        return with_usage(quote(typed) + " is not a command of a tournament.");
    }
    const Result<Snapshot> found = venue.desk.find(words[1]);
    if (!found) {
        return found.error();
    }
    if (enters) {
        return enter(venue, *found, verb == "play" ? Purpose::play : Purpose::show);
    }
    return act ? carry_out(venue, **found, *act, rest) : print_standings(venue, **found, rest);
}

}  // namespace arcade::tournament
