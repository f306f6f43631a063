#include "app/matches/match_log.hpp"

#include <algorithm>
#include <map>
#include <ostream>

#include <fmt/format.h>

#include "app/commands/standings_json.hpp"
#include "engine/connect/position_line.hpp"
#include "engine/core/json_line.hpp"
#include "engine/core/text.hpp"

namespace arcade::app {
namespace {

std::string forfeit_of(const MatchGame& game, const std::vector<std::string>& names) {
    return printable(names[game.loser()]) + " " + game.forfeit.value_or("");
}

}  // namespace

WinsAndLosses MatchLog::between(int player, int opponent) const {
    WinsAndLosses results;
    for (const MatchGame& game : games) {
        if (std::ranges::is_permutation(game.players, std::array{player, opponent})) {
            results.add(game, player);
        }
    }
    return results;
}

std::vector<StandingsRow> MatchLog::standings() const {
    return standings_of(names, std::vector<ContestGame>(games.begin(), games.end()));
}

std::string MatchLog::forfeits_text() const {
    constexpr std::size_t most_causes = 8;
    std::map<std::string, std::vector<const MatchGame*>> by_cause;
    std::int64_t total = 0;
    for (const MatchGame& game : games) {
        if (game.forfeit) {
            by_cause[forfeit_of(game, names)].push_back(&game);
            ++total;
        }
    }
    std::vector<std::pair<std::string, std::vector<const MatchGame*>>> causes(by_cause.begin(),
                                                                              by_cause.end());
    std::ranges::stable_sort(causes, std::greater{},
                             [](const auto& one) { return one.second.size(); });
    std::string text = total == 0 ? "" : fmt::format("\n{}:\n", counted(total, "forfeit"));
    for (std::size_t at = 0; at < std::min(causes.size(), most_causes); ++at) {
        const auto& [cause, lost] = causes[at];
        text += fmt::format("  {}\n    in {}, {}at position {}\n", cause,
                            counted(std::ssize(lost), "game"), lost.size() > 1 ? "first " : "",
                            lost.front()->moves);
    }
    return text +
           (causes.size() > most_causes ? "  --json and --save have the other causes.\n" : "");
}

void MatchLog::write_json(std::ostream& out, const nlohmann::ordered_json& object) const {
    // A game at a time, since a million of them as one value would take a gigabyte.
    std::string start = json_line(object);
    start.back() = ',';
    out << start << R"("games":[)";
    for (const MatchGame& game : games) {
        nlohmann::ordered_json one = contest_game_json(game, names);
        one["opening"] = game.opening;
        one["forfeit"] = game.forfeit ? nlohmann::ordered_json(forfeit_of(game, names)) : nullptr;
        out << (&game == games.data() ? "" : ",") << json_line(one);
    }
    out << "]}\n";
}

void MatchLog::write_games(std::ostream& out) const {
    for (const MatchGame& game : games) {
        const std::string result = game.winner ? names[*game.winner] + " wins" : "a tie";
        out << printable(fmt::format("{} # {} (O) against {} (X): {}.{}", game.moves,
                                     names[game.players[0]], names[game.players[1]],
                                     game.forfeit ? forfeit_of(game, names) : result,
                                     connect::given_moves_note(game.opening)))
            << '\n';
    }
}

}  // namespace arcade::app
