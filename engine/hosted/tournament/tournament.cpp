#include "engine/hosted/tournament/tournament.hpp"

#include <algorithm>
#include <bit>

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/hosted/tournament/bracket.hpp"

namespace arcade::tournament {
namespace {

bool is_a_result(Outcome outcome) {
    return outcome > Outcome::playing && outcome < Outcome::annulled;
}

}  // namespace

std::optional<int> Game::winner() const {
    if (outcome != Outcome::opener_wins && outcome != Outcome::second_wins) {
        return std::nullopt;
    }
    return players[outcome == Outcome::opener_wins ? 0 : 1];
}

int Game::score_of(int player) const {
    if (outcome == Outcome::tie) {
        return 1;
    }
    return winner() == player ? 2 : 0;
}

int rounds_for(const Options& options, int players) {
    players = std::max(players, 2);
    const auto halvings = static_cast<int>(std::bit_width(static_cast<unsigned>(players - 1)));
    const int all_meet = players - 1 + players % 2;
    if (options.format != Format::swiss) {
        return options.format == Format::knockout ? halvings : 2 * all_meet;
    }
    if (options.rounds > 0) {
        return std::min(options.rounds, all_meet);
    }
    // Until each has met half of the others, a whole round can always be paired (Dirac's theorem).
    return players <= 4 ? all_meet : std::min(halvings + 1, (players + 1) / 2);
}

int round_robin_round(int opener, int other, int players) {
    // The circle method, in which the last of an even number stands in the middle.
    const int circle = players - 1 + players % 2;
    const auto [low, high] = std::minmax(opener, other);
    const int turn = (low + (high == circle ? low : high)) % circle;
    const bool low_opens_first = (low + high) % 2 == 1;
    return 2 * turn + ((opener == low) == low_opens_first ? 1 : 2);
}

Outcome walkover(const Entrant& opener, const Entrant& other) {
    if (opener.is_here()) {
        return Outcome::opener_wins;
    }
    return other.is_here() ? Outcome::second_wins : Outcome::both_lose;
}

Meetings::Meetings(const Tournament& tournament)
    : size_(tournament.size()), opened_(static_cast<std::size_t>(size_) * size_) {
    for (const Game& game : tournament.games()) {
        if (game.stands()) {
            add(game.players[0], game.players[1]);
        }
    }
}

bool Tournament::takes_entries() const {
    return stage_ == Stage::open ||
           (stage_ == Stage::playing && options_.format == Format::swiss && 2 * round_ <= rounds_);
}

std::optional<int> Tournament::index_of(std::string_view name) const {
    const auto found = indices_.find(name);
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

const Entrant* Tournament::entrant(std::string_view name) const {
    const std::optional<int> index = index_of(name);
    return index ? &entrants_[*index] : nullptr;
}

const Game* Tournament::game(int number) const {
    return number >= 1 && number <= std::ssize(games_) ? &games_[number - 1] : nullptr;
}

const Game* Tournament::game_in_play_of(std::string_view name) const {
    const Entrant* player = entrant(name);
    return player != nullptr ? game(player->game) : nullptr;
}

std::vector<Game> Tournament::games_in_play() const {
    std::vector<Game> found;
    for (int player = 0; player < size(); ++player) {
        if (const Game* own = game(entrants_[player].game);
            own != nullptr && own->players[0] == player) {
            found.push_back(*own);
        }
    }
    std::ranges::sort(found, {}, &Game::number);
    return found;
}

int Tournament::rounds() const {
    return stage_ == Stage::open ? rounds_for(options_, size()) : rounds_;
}

Status Tournament::apply(const Event& event) {
    const bool overrules = event.act == Act::correct || event.act == Act::replay;
    if (is_over() && !overrules) {
        return Error{title() + " is over."};
    }
    const bool is_counted = is_organisers(event.act) && !event.by.empty();
    if (is_counted && event.act != Act::end && acts_ >= limits::acts) {
        return Error{fmt::format("Its organisers have acted {} times, which is the most.",
                                 with_commas(limits::acts))};
    }
    Event told = event;
    if (Status done = dispatch(told); !done) {
        return done;
    }
    acts_ += is_counted ? 1 : 0;
    if (event.act <= Act::end || event.act == Act::bye || event.act == Act::miss) {
        log_.push_back(std::move(told));
        count_heads();
    }
    return {};
}

Status Tournament::dispatch(Event& event) {
    switch (event.act) {
        case Act::join:
            return join(event);
        case Act::leave:
        case Act::come_back:
        case Act::withdraw:
        case Act::readmit:
        case Act::miss:
        case Act::rate:
            return set_attendance(event);
        case Act::start:
            return start();
        case Act::end:
            end_early();
            return {};
        default:
            break;
    }
    if (stage_ == Stage::open) {
        return Error{title() + " has not started."};
    }
    switch (event.act) {
        case Act::pause:
        case Act::resume:
            return set_paused(event.act == Act::pause);
        case Act::correct:
        case Act::replay:
            return overrule(event);
        case Act::pair:
            return pair(event);
        case Act::bye:
            return give_bye(event);
        case Act::result:
        case Act::forfeit:
            return decide(event);
        case Act::finish:
            finish();
            return {};
        default:
            return Error{"A tournament has no such event."};
    }
}

Status Tournament::join(Event& event) {
    if (entrant(event.player) != nullptr) {
        event.act = Act::come_back;
        return set_attendance(event);
    }
    if (!takes_entries()) {
        return Error{title() + (options_.format == Format::swiss
                                    ? " is past half-way, so it is too late to join."
                                    : " has started, so it is too late to join.")};
    }
    if (size() >= limits::players) {
        return Error{fmt::format("{} has {} players, which is the most.", title(), size())};
    }
    if (entries_[event.player] >= limits::entries) {
        return Error{fmt::format("You have joined {} times, which is the most.", limits::entries)};
    }
    ++entries_[event.player];
    indices_[event.player] = size();
    entrants_.push_back({event.player, event.rating});
    return {};
}

Status Tournament::set_attendance(const Event& event) {
    const std::optional<int> index = index_of(event.player);
    if (!index) {
        return Error{fmt::format("{} has not joined {}.", quote(event.player), title())};
    }
    Entrant& player = entrants_[*index];
    const bool is_withdrawn = player.attendance == Attendance::withdrawn;
    if (is_withdrawn != (event.act == Act::readmit)) {
        return Error{fmt::format("{} has {}been withdrawn from {}.", player.name,
                                 is_withdrawn ? "" : "not ", title())};
    }
    if (event.act == Act::rate) {
        player.rating = event.rating;
    } else if (event.act == Act::readmit) {
        player.attendance = Attendance::here;
    } else if (event.act == Act::come_back) {
        if (player.is_here()) {
            return Error{fmt::format("You have already joined {}.", title())};
        }
        if (entries_[player.name] >= limits::entries) {
            return Error{
                fmt::format("You have come back {} times, which is the most.", limits::entries)};
        }
        ++entries_[player.name];
        player.attendance = Attendance::here;
    } else if (stage_ == Stage::open) {
        entrants_.erase(entrants_.begin() + *index);
        index_names();
    } else if (event.act == Act::withdraw) {
        player.attendance = Attendance::withdrawn;
        if (player.game != 0) {
            Game& game = games_[player.game - 1];
            close(game, game.players[0] == *index ? Outcome::second_wins : Outcome::opener_wins);
            game.forfeited = true;
        }
    } else if (player.is_out()) {
        return Error{fmt::format("{} has already left {}.", player.name, title())};
    } else {
        player.attendance = event.act == Act::leave ? Attendance::left : Attendance::away;
    }
    return {};
}

Status Tournament::start() {
    if (stage_ != Stage::open) {
        return Error{title() + " has already started."};
    }
    if (size() < 2) {
        return Error{fmt::format("{} needs two players, and has {}.", title(), size())};
    }
    rounds_ = rounds();
    stage_ = Stage::playing;
    std::ranges::stable_sort(entrants_, std::greater(), &Entrant::rating);
    index_names();
    return {};
}

Status Tournament::set_paused(bool paused) {
    if (std::exchange(paused_, paused) == paused) {
        return Error{title() + (paused ? " is already paused." : " is not paused.")};
    }
    return {};
}

Status Tournament::pair(const Event& event) {
    const std::optional<int> opener = index_of(event.player);
    const std::optional<int> other = index_of(event.other);
    const bool begins = event.outcome == Outcome::playing;
    if (!opener || !other || opener == other || event.round < 1 || event.round > rounds_ ||
        event.game < 0 || event.game > decider || (!begins && !is_a_result(event.outcome)) ||
        (begins && entrants_[*opener].game + entrants_[*other].game != 0)) {
        return Error{"Those two cannot be paired."};
    }
    const int number = static_cast<int>(games_.size()) + 1;
    games_.push_back(
        {number, event.round, {*opener, *other}, event.outcome, event.match, event.game, !begins});
    round_ = std::max(round_, event.round);
    if (begins) {
        entrants_[*opener].game = entrants_[*other].game = number;
    }
    return {};
}

Status Tournament::give_bye(const Event& event) {
    const std::optional<int> index = index_of(event.player);
    if (!index || entrants_[*index].bye != 0) {
        return Error{"That player cannot have a bye."};
    }
    entrants_[*index].bye = event.round;
    return {};
}

Status Tournament::decide(const Event& event) {
    const Game* found = game(event.game);
    if (found == nullptr || found->outcome != Outcome::playing || !is_a_result(event.outcome)) {
        return Error{"That game is not in play."};
    }
    close(games_[event.game - 1], event.outcome);
    games_[event.game - 1].forfeited = event.act == Act::forfeit;
    return {};
}

Status Tournament::overrule(const Event& event) {
    const Game* found = game(event.game);
    if (found == nullptr || !found->stands()) {
        return Error{fmt::format("{} has no game {}.", title(), event.game)};
    }
    const bool replays = event.act == Act::replay;
    if (replays && ended_early_) {
        return Error{title() + " was ended, so nothing can be played again."};
    }
    if (!replays && (!is_a_result(event.outcome) || event.outcome == found->outcome)) {
        return Error{"That would not change its result."};
    }
    Game& overruled = games_[event.game - 1];
    close(overruled, replays ? Outcome::annulled : event.outcome);
    overruled.corrected = true;
    overruled.forfeited = false;
    for (const int player : overruled.players) {
        // Or the game that a no-show is given again would be forfeited at once.
        if (replays && entrants_[player].attendance == Attendance::away) {
            entrants_[player].attendance = Attendance::here;
        }
    }
    if (options_.format == Format::knockout) {
        for (const int number : games_outside_the_bracket(*this)) {
            close(games_[number - 1], Outcome::annulled);
        }
    }
    if (!ended_early_ &&
        (replays || (options_.format == Format::knockout && !bracket_of(*this).champion()))) {
        stage_ = Stage::playing;
    }
    return {};
}

void Tournament::end_early() {
    for (const Game& game : games_in_play()) {
        close(games_[game.number - 1], Outcome::annulled);
    }
    stage_ = stage_ == Stage::open ? Stage::called_off : Stage::finished;
    ended_early_ = true;
    paused_ = false;
}

void Tournament::finish() {
    stage_ = Stage::finished;
    if (options_.format != Format::round_robin) {
        return;
    }
    // Until now, whoever was missing could have come back and made these games up.
    const Meetings meetings(*this);
    for (int opener = 0; opener < size(); ++opener) {
        for (int other = 0; other < size(); ++other) {
            if (opener != other && !meetings.has_opened(opener, other)) {
                games_.push_back({.number = static_cast<int>(games_.size()) + 1,
                                  .round = round_robin_round(opener, other, size()),
                                  .players = {opener, other},
                                  .outcome = walkover(entrants_[opener], entrants_[other]),
                                  .forfeited = true});
            }
        }
    }
}

void Tournament::close(Game& game, Outcome outcome) {
    if (std::exchange(game.outcome, outcome) == Outcome::playing) {
        entrants_[game.players[0]].game = entrants_[game.players[1]].game = 0;
    }
}

void Tournament::index_names() {
    indices_.clear();
    for (int index = 0; index < size(); ++index) {
        indices_[entrants_[index].name] = index;
    }
}

void Tournament::count_heads() {
    const auto here = std::ranges::count(entrants_, Attendance::here, &Entrant::attendance);
    const auto away = std::ranges::count(entrants_, Attendance::away, &Entrant::attendance);
    deserted_ = here < (deserted_ ? 2 : 1) && here + away >= 2;
}

}  // namespace arcade::tournament
