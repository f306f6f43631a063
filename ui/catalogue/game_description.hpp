#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/progress/trophy.hpp"
#include "ui/kit/services.hpp"
#include "ui/kit/statistics_page.hpp"
#include "ui/lines/services.hpp"

namespace arcade {

/// A conversation in line mode. It runs inside `converse`.
using Dialogue = std::function<void(const lines::Services&)>;

/// A menu item, in both front ends.
struct Activity {
    std::string label;
    /// In lower case: what may be typed for it in line mode, besides its number and its label.
    std::string short_name;
    std::function<Result<kit::ScreenPtr>(const kit::Services&)> screen;
    Dialogue dialogue;
    /// A few words to show beside the label, such as "your move", or none.
    std::function<std::string(Archive&, Preferences&)> note;
    /// The small letter that opens it from the home screen and the first menu, if one does.
    char shortcut = 0;
    /// More that may be typed for it in line mode.
    std::vector<std::string> other_names;
    /// For one of a game's: a sentence on what it is.
    std::string about;
    /// Optional, for one of a game's that has a shortcut: whether to offer it on the home screen.
    std::function<bool(Archive&, Preferences&)> is_waiting;

    [[nodiscard]] std::string read_note(const control::Services& services) const {
        return note ? note(services.archive, services.preferences) : "";
    }
};

/// Who played a board game, and how.
struct Transcript {
    std::string moves;
    /// The opener first.
    std::vector<std::string> players;
    std::optional<std::string> winner;
};

/// What history says of a game. Words are never stored: they are made from its replay.
struct Overview {
    /// "Won in 13 moves".
    std::string headline;
    std::optional<Transcript> transcript;
    /// Optional. The headline for a screen, which may call the sides by their colours.
    std::function<std::string(const kit::Services&)> shown_headline;
};

/// One set of rules whose saved games have the game's kind, such as one of Blackjack's tables.
/// Its functions fail only if the record cannot be replayed.
struct GameMode {
    /// Whether a record's options are of this mode.
    std::function<Status(const Fields&)> accepts;
    /// From the side of the player of that name.
    std::function<Result<Overview>(const Record&, const std::string&)> overview;
    std::function<Result<kit::ScreenPtr>(SavedGame, const kit::Services&)> resume;
    std::function<Status(SavedGame, const lines::Services&)> resume_in_lines;
    std::function<Result<kit::ScreenPtr>(const Record&, const kit::Services&)> replay;
    /// Without one, line mode gives the overview.
    std::function<Status(const Record&, const lines::Services&)> replay_in_lines;
};

/// The mode of a solo game. `screen` and `dialogue` go on with a Session, and `replay_screen`
/// shows a Record.
template <SoloGame Game, class Screen, class Conversation>
[[nodiscard]] GameMode solo_mode(Screen screen, Conversation dialogue,
                                 const decltype(GameMode::replay)& replay_screen) {
    return {.accepts = [](const Fields& options) -> Status {
                const auto decoded = Game::decode_options(options);
                return decoded ? Status{} : decoded.error();
            },
            .overview =
                [](const Record& record, const std::string& /*player*/) {
                    return replay<Game>(record).map(
                        [](const Game& game) { return Overview{game.headline()}; });
                },
            .resume =
                [screen = std::move(screen)](SavedGame saved, const kit::Services& services) {
                    return Session<Game>::resume(std::move(saved)).map([&](Session<Game> session) {
                        return screen(std::move(session), services);
                    });
                },
            .resume_in_lines = [dialogue = std::move(dialogue)](
                                   SavedGame saved, const lines::Services& services) -> Status {
                Result<Session<Game>> session = Session<Game>::resume(std::move(saved));
                if (!session) {
                    return session.error();
                }
                dialogue(*session, services);
                return {};
            },
            .replay = replay_screen};
}

/// What the history and the statistics know of the games that guests have played together.
struct SharedRecords {
    /// A game gives its `overview` and its replays. The lobby adds the ways to resume.
    GameMode mode;
    /// Optional. What the statistics say after the record, in place of the winnings.
    std::function<std::vector<kit::Figure>(const Totals&)> figures;
};

struct CategoryName {
    /// "casual", "house".
    std::string name;
    /// Lists show the lowest first.
    int rank = 0;
    /// What the history shows players, where the name is for scripts: "Biscuit" for "casual".
    std::optional<std::string> shown;

    /// For a column that players read, and that cannot be left empty.
    [[nodiscard]] std::string label() const { return shown.value_or("").empty() ? name : *shown; }
};

struct NamedRating {
    /// For scripts: "puzzle_rating".
    std::string name;
    /// Nothing before the first game that counts.
    std::optional<int> value;
};

/// All that the menus, the history and the statistics know of one game, in either front end.
struct GameDescription {
    /// Its command, and the kind in its records.
    std::string kind;
    std::string title;
    std::string tagline;
    /// Draws its picture in the middle of an area of at least 22x7.
    std::function<void(kit::Canvas&, kit::Rect)> picture;
    /// The usual new game.
    Activity start;
    /// What the set-up screen offers and line mode's menu lists. They need no screen.
    std::vector<Activity> other_starts;
    /// In line mode, a game that begins with no question. A newcomer's Enter leads to the game that
    /// has one, in either front end.
    std::optional<Activity> quick_start;
    /// Puzzles, lessons, drills and the like.
    std::vector<Activity> activities;
    std::vector<GameMode> modes;
    std::function<CategoryName(const Fields&)> category_name;
    /// From the totals of its kind, which are in order of rank and may be none.
    std::function<std::vector<kit::StatisticsPage>(const std::vector<Totals>&, Archive&,
                                                   Preferences&)>
        statistics;
    TrophySet trophies;
    /// Optional. What to try next, in at most 16 characters, for the home screen.
    std::function<std::string(Archive&, Preferences&)> suggestion;
    /// Optional. Reading them takes in the games that have ended.
    std::function<std::vector<NamedRating>(Archive&, Preferences&)> ratings;
    /// With those: tells whether a game has counted towards a rating, or will.
    std::function<std::function<bool(const Listing&)>(Archive&, Preferences&)> rated_games;
    /// Only in a guest's catalogue.
    std::optional<SharedRecords> shared;

    [[nodiscard]] bool is_shared(const Fields& options_or_category) const {
        return shared && options_or_category.contains("shared");
    }
};

}  // namespace arcade
