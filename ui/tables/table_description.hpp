#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>

#include "engine/hosted/table_room.hpp"
#include "ui/kit/replay.hpp"
#include "ui/lines/replay.hpp"
#include "ui/lobby/context.hpp"

// How a shared table joins the lobby and the history, whatever its game.

namespace arcade::hosted {

/// `screen` makes a ScreenPtr, and `dialogue` plays, from a TableRoom and the services. Its first
/// start takes a free seat; the game adds its ways to open a table.
template <class Table, class ScreenMaker, class Conversation>
[[nodiscard]] SharedGameDescription table_description(Context& context, const std::string& title,
                                                      ScreenMaker screen, Conversation dialogue) {
    const auto join = [&context] {
        return join_table<Table>(context.hub).map([&](GameId id) {
            return context.room(std::string(Table::kind), id);
        });
    };
    return {.kind = std::string(Table::kind),
            .name =
                [title](Fields options) {
                    const Result<Timers> timers = Timers::take_from(options);
                    return title + (timers && *timers != Timers{} ? ", long timers" : "");
                },
            .starts = {deferred(title + ": take a seat", join)},
            .screen =
                [&context, title, screen](GameId id, const kit::Services& services) {
                    return TableRoom<Table>::enter(context.hub, id, title)
                        .map([&](TableRoom<Table> room) -> kit::ScreenPtr {
                            return screen(std::move(room), services);
                        });
                },
            .dialogue = [&context, title, dialogue](GameId id,
                                                    const lines::Services& services) -> Status {
                Result<TableRoom<Table>> room = TableRoom<Table>::enter(context.hub, id, title);
                if (!room) {
                    return room.error();
                }
                dialogue(*std::move(room), services);
                return {};
            }};
}

/// A table as it was at first, or before its latest rounds, and after each of those.
template <class Table>
[[nodiscard]] Result<std::deque<Table>> latest_rounds(const Record& record) {
    constexpr std::size_t rounds_kept = 100;
    std::deque<Table> tables;
    const Result<Table> last = replay<Table>(record, [&](const Table& table) {
        if (tables.empty() ||
            table.rounds().rounds_settled() != tables.back().rounds().rounds_settled()) {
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

/// A table's overview and replay. The game provides `headline(table, player)`. `paint` draws, and
/// `tell` says, the round that a table has just settled.
template <class Table>
[[nodiscard]] GameMode table_mode(const std::string& title,
                                  const typename TableReplay<Table>::Painter& paint,
                                  void (*tell)(lines::Console&, const Table&)) {
    return {
        .overview =
            [](const Record& record, const std::string& player) {
                return replay<Table>(record).map(
                    [&](const Table& table) { return Overview{headline(table, player)}; });
            },
        .replay =
            [title, paint](const Record& record, const kit::Services& /*services*/) {
                return latest_rounds<Table>(record).map(
                    [&](std::deque<Table> tables) -> kit::ScreenPtr {
                        return std::make_unique<TableReplay<Table>>(title, std::move(tables),
                                                                    paint);
                    });
            },
        .replay_in_lines = [tell](const Record& record, const lines::Services& services) -> Status {
            const Result<std::deque<Table>> tables = latest_rounds<Table>(record);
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
