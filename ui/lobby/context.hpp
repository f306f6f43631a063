#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/hosted/hub.hpp"
#include "ui/catalogue/catalogue.hpp"
#include "ui/lobby/card.hpp"
#include "ui/lobby/notices.hpp"

namespace arcade::hosted {

struct LobbyItem;

struct Leaderboard {
    /// What the hub keeps it under.
    std::string name;
    std::string title;
    std::function<std::string(std::int64_t)> format = [](std::int64_t number) {
        return std::to_string(number);
    };
    /// The guest's own score, if they have earned a place. The hub sets ratings itself.
    std::function<std::optional<std::int64_t>(Archive&, Preferences&)> score;
    /// In place of that, for a board that is named after a game and ranks play at its tables.
    TableScore table_score;
    /// Shown while nobody has a place.
    std::string when_empty = "Nobody yet.";

    [[nodiscard]] std::vector<Leader> leaders(Hub& hub, int most) const {
        return table_score ? hub.table_leaders(name, table_score, most) : hub.leaders(name, most);
    }
    /// "ada 1662", "bo 1338 provisional".
    [[nodiscard]] std::vector<std::string> lines(Hub& hub, int most) const;
};

/// How guests are challenged to one game.
struct Challenges {
    /// What `play` offers, from the opponent and the terms that were typed after them.
    std::function<Result<Proposal>(std::string, std::string_view)> propose;
    /// Asks for the terms, and then challenges that guest.
    std::function<Activity(const std::string&)> ask;
};

/// All that the lobby knows of a game that guests play together.
struct SharedGameDescription {
    std::string kind;
    /// From a record's options, or the encoded terms of a challenge: "Connect 5 on 9x8".
    std::function<std::string(const Fields&)> name;
    /// The lobby's items that begin one.
    std::vector<Activity> starts;
    /// Enters a room, to play if the guest has a seat there and otherwise to watch.
    std::function<Result<kit::ScreenPtr>(GameId, const kit::Services&)> screen;
    std::function<Status(GameId, const lines::Services&)> dialogue;
    /// For a large lobby.
    std::function<void(kit::Canvas&, kit::Rect)> picture;
    /// Optional: a room's card in the lobby. Without one, a table's has its players' winnings.
    std::function<Card(GameId)> card;

    SharedRecords records;
    std::vector<Leaderboard> leaderboards;
    /// For a game of matches, as against one of tables.
    std::optional<Challenges> challenges;
};

/// What a guest's screens and dialogues work with. It outlives them.
struct Context {
    Hub& hub;
    /// The games of matches first. The very first is what a guest is challenged to by name.
    std::vector<SharedGameDescription> games;
    std::vector<Leaderboard> leaderboards{{.name = std::string(rating_board), .title = "Ratings"}};
    /// False when a command has named one game, so that line mode ends with it.
    bool offers_more = true;
    Notices notices{hub};
    /// For the next match that is entered to begin with.
    std::string opening_remark;
    /// Adds what the lobby does not know itself, which is tournaments.
    std::function<void(std::vector<LobbyItem>&)> add_items = [](std::vector<LobbyItem>&) {};
    /// Runs whenever the hub has taken news, wherever the guest is.
    std::function<void()> after_news = [] {};
    /// Has the host's own process carry out an organiser's order, and gives its answer.
    std::function<Result<std::string>(Order, std::string_view)> order =
        [](Order, std::string_view) { return Error{"The host does not answer."}; };
    /// For the owner: how the lobby first opens, and what is said on leaving it.
    bool opens_on_invitation = false;
    std::string parting_remark;

    /// Adds the game to the lobby, and its records to the catalogue's game of the same kind.
    void add(SharedGameDescription game, Catalogue& catalogue);
    /// Once all are added, takes the games that the host does not offer out of both.
    void keep_what_is_offered(Catalogue& catalogue);

    /// Whether the host offers a game of matches, which `challenges` needs.
    [[nodiscard]] bool has_matches() const { return !games.empty() && games.front().challenges; }
    [[nodiscard]] const Challenges& challenges() const { return games.front().challenges.value(); }
    [[nodiscard]] std::string name_of(const std::string& kind, const Fields& options) const;
    /// "Connect Four, rated, 5+3".
    [[nodiscard]] std::string describe(const Terms& terms) const;
    /// The same, and who opens.
    [[nodiscard]] std::string describe(const Challenge& challenge) const;
    [[nodiscard]] Activity room(const std::string& kind, GameId id) const;
};

/// An activity that is chosen only when it is opened, and says why if there is none.
[[nodiscard]] Activity deferred(std::string label, const std::function<Result<Activity>()>& choose);

}  // namespace arcade::hosted
