#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "engine/core/text.hpp"
#include "engine/hosted/contest_room.hpp"
#include "ui/kit/replay.hpp"
#include "ui/lines/replay.hpp"
#include "ui/lobby/context.hpp"
#include "ui/tables/lines/hosted/contest_dialogues.hpp"
#include "ui/tables/screens/contest_screens.hpp"
#include "ui/tables/screens/table_card.hpp"

// How a shared table joins the lobby and the history, whatever its game.

namespace arcade::hosted {

template <class Game>
[[nodiscard]] Result<std::unique_ptr<ContestRoom>> enter_contest(Hub& hub, GameId id) {
    return Room<Game>::enter(hub, id).map([](auto room) -> std::unique_ptr<ContestRoom> {
        return std::make_unique<ContestRoomOf<Game>>(std::move(room));
    });
}

/// The lobby's item that opens a contest, under the game's usual rules.
template <class Game>
[[nodiscard]] Activity contest_start(Context& context, const std::string& title) {
    const ContestSetUp set_up{
        title, Game::GameRounds::chairs, [&context](int rounds, Timers timers) {
            return open_table<Game>(context.hub, {.timers = timers, .contest_rounds = rounds});
        }};
    const auto room = [&context](GameId id) { return context.room(std::string(Game::kind), id); };
    return {.label = title + ": open a contest",
            .screen =
                [set_up, room](const kit::Services& services) {
                    return contest_set_up_screen(
                        set_up, [room, services](GameId id) { return room(id).screen(services); });
                },
            .dialogue =
                [set_up, room](const lines::Services& services) {
                    const Result<GameId> id = ask_for_contest(set_up, services.console);
                    id ? room(*id).dialogue(services) : services.console.say_refusal(id.error());
                }};
}

template <class Game>
[[nodiscard]] Card table_card(Hub& hub, GameId id) {
    const Record record = hub.record(id);
    if (!is_contest(record.options)) {
        return open_table_card(hub, id);
    }
    const Result<Game> game = replay<Game>(record);
    return game ? contest_card(game->contest().value().board()) : Card{};
}

/// "Blackjack", "Blackjack contest, 10 rounds, long timers".
[[nodiscard]] inline std::string table_name(std::string title, Fields options) {
    if (const Result<int> rounds = take_contest_rounds(options); rounds && *rounds > 0) {
        title += " contest, " + counted(*rounds, "round");
    }
    const Result<Timers> timers = Timers::take_from(options);
    return title + (timers && *timers != Timers{} ? ", long timers" : "");
}

/// `screen` makes a ScreenPtr, and `dialogue` plays, from a TableRoom and the services. The starts
/// take a free seat, open a table in the game's own way, and open a contest.
template <class Table, class ScreenMaker, class Conversation>
[[nodiscard]] SharedGameDescription table_description(Context& context, const std::string& title,
                                                      ScreenMaker screen, Conversation dialogue,
                                                      const Activity& opening) {
    using Game = GameOf<Table>;
    const auto join = [&context] {
        return join_table<Table>(context.hub).map([&](GameId id) {
            return context.room(std::string(Table::kind), id);
        });
    };
    const auto table_screen = [&context, title, screen](GameId id, const kit::Services& services,
                                                        int index) {
        return TableRoom<Table>::enter(context.hub, id, title, index)
            .map([&](TableRoom<Table> room) -> kit::ScreenPtr {
                return screen(std::move(room), services);
            });
    };
    const auto table_dialogue = [&context, title, dialogue](GameId id,
                                                            const lines::Services& services,
                                                            int index) -> Status {
        Result<TableRoom<Table>> room = TableRoom<Table>::enter(context.hub, id, title, index);
        if (!room) {
            return room.error();
        }
        dialogue(*std::move(room), services);
        return {};
    };
    return {.kind = std::string(Table::kind),
            .name = std::bind_front(table_name, title),
            .starts = {deferred(title + ": take a seat", join), opening,
                       contest_start<Game>(context, title)},
            .screen = [&context, title, table_screen](
                          GameId id, const kit::Services& services) -> Result<kit::ScreenPtr> {
                if (!holds_contest(context.hub, id)) {
                    return table_screen(id, services, 0);
                }
                auto contest = enter_contest<Game>(context.hub, id);
                if (!contest) {
                    return contest.error();
                }
                return contest_screen(*std::move(contest), title,
                                      std::bind_front(table_screen, id, services), services);
            },
            .dialogue = [&context, title, table_dialogue](
                            GameId id, const lines::Services& services) -> Status {
                if (!holds_contest(context.hub, id)) {
                    return table_dialogue(id, services, 0);
                }
                auto contest = enter_contest<Game>(context.hub, id);
                if (!contest) {
                    return contest.error();
                }
                contest_dialogue(*std::move(contest), title,
                                 std::bind_front(table_dialogue, id, std::cref(services)), context,
                                 services);
                return {};
            },
            .card = std::bind_front(table_card<Game>, std::ref(context.hub))};
}

/// The player's table as it was at first, or before its latest rounds, and after each of those. In
/// a contest they go on to any final that the player reached.
template <class Table>
[[nodiscard]] Result<std::deque<Table>> latest_rounds(const Record& record,
                                                      const std::string& player) {
    using Game = GameOf<Table>;
    constexpr std::size_t rounds_kept = 100;
    std::deque<Table> tables;
    std::int64_t settled = 0;
    const Result<Game> last = replay<Game>(record, [&](const Game& game) {
        const auto& contest = game.contest();
        const Table& table = game.table(
            contest ? contest->table_of(game.seating().seat_for(player)).value_or(0) : 0);
        if (std::exchange(settled, table.rounds().rounds_settled()) <
                table.rounds().rounds_settled() ||
            tables.empty()) {
            tables.push_back(table);
        }
        if (tables.size() > rounds_kept + 1) {
            tables.pop_front();
        }
    });
    return last ? Result(std::move(tables)) : last.error();
}

template <class Table>
class TableReplay final : public kit::Replay {
public:
    using Painter = std::function<void(kit::Canvas&, kit::Rect, const Table&)>;

    TableReplay(const std::string& title, std::deque<Table> tables, Painter paint)
        : Replay(title, "round", static_cast<int>(tables.size()) - 1),
          tables_(std::move(tables)),
          paint_(std::move(paint)) {}

    void draw(kit::Canvas& canvas, kit::Rect area, kit::Millis /*now*/) const override {
        paint_(canvas, area, tables_[step()]);
    }

private:
    std::deque<Table> tables_;
    Painter paint_;
};

/// A table's overview and replay. The table is an AnyTable. The game provides `headline(table,
/// player)`. `paint` draws, and `tell` says, the round that a table has just settled.
template <class Table>
[[nodiscard]] GameMode table_mode(const std::string& title, const std::string& guest,
                                  const typename TableReplay<Table>::Painter& paint,
                                  void (*tell)(lines::Console&, const Table&)) {
    return {.overview =
                [](const Record& record, const std::string& player) {
                    return replay<GameOf<Table>>(record).map([&](const GameOf<Table>& game) {
                        return Overview{game.contest() ? game.contest()->board().headline(player)
                                                       : headline(game.table(0), player)};
                    });
                },
            .replay =
                [title, guest, paint](const Record& record, const kit::Services& /*services*/) {
                    return latest_rounds<Table>(record, guest)
                        .map([&](std::deque<Table> tables) -> kit::ScreenPtr {
                            return std::make_unique<TableReplay<Table>>(title, std::move(tables),
                                                                        paint);
                        });
                },
            .replay_in_lines = [guest, tell](const Record& record,
                                             const lines::Services& services) -> Status {
                const Result<std::deque<Table>> tables = latest_rounds<Table>(record, guest);
                if (!tables) {
                    return tables.error();
                }
                int step = 0;
                step_through(services.console,
                             {.unit = "round",
                              .last = static_cast<int>(tables->size()) - 1,
                              .show = [&](int round) { tell(services.console, (*tables)[round]); }},
                             step);
                return {};
            }};
}

}  // namespace arcade::hosted
