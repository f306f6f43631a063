#include "ui/tables/control/contest_controller.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/core/text.hpp"

namespace arcade::hosted {

using Phase = ContestBoard::Phase;

ContestController::ContestController(std::unique_ptr<ContestRoom> room, std::string title)
    : room_(std::move(room)),
      title_(std::move(title)),
      board_(room_->board()),
      occupants_(room_->hub(), room_->id()) {
    read_board();
}

bool ContestController::has_entered() const {
    return std::ranges::count(board_.entrants, player()) > 0;
}

/// Whoever opened it must not be able to hold it up by going away.
bool ContestController::may_start() const {
    return board_.phase == Phase::entry && has_entered() &&
           (board_.entrants.front() == player() || !occupants_.is_playing(board_.entrants.front()));
}

std::optional<int> ContestController::own_table() const {
    const std::optional<int> index = board_.table_of(player());
    return index && board_.tables[*index].row_of(player())->plays_on ? index : std::nullopt;
}

bool ContestController::sits_out() const {
    const std::optional<int> own = own_table();
    return own && board_.tables[*own].row_of(player())->sits_out;
}

std::string ContestController::status() const {
    switch (board_.phase) {
        case Phase::entry:
            if (!has_entered()) {
                return "It has not started, so you can join.";
            }
            if (board_.entrants.size() < 2) {
                return "Others can join from the lobby.";
            }
            return may_start() ? "Start it when everybody is here."
                               : "Waiting for " + board_.entrants.front() + " to start it.";
        case Phase::play:
            if (sits_out()) {
                return "You are sitting out, at " + to_string(round_forfeit) +
                       " a round. You have " +
                       to_string(board_.tables[own_table().value()].row_of(player())->chips) + ".";
            }
            return board_.tables.back().decides ? board_.tables.back().lead() + "."
                                                : "The final follows the last table.";
        case Phase::before_final:
            return "The final begins in a moment.";
        case Phase::over:
            return board_.tables.back().outcome();
        case Phase::called_off:
            break;
    }
    return "The contest is called off.";
}

void ContestController::refresh() {
    if (news_.has_news(room_->hub())) {
        read_board();
    }
}

void ContestController::read_board() {
    report_changes(std::exchange(board_, room_->board()));
    occupants_.refresh();
    const Location where{has_entered() ? Place::playing : Place::watching, title_, room_->id()};
    if (!presence_ || room_->hub().location() != where) {
        presence_ = room_->hub().enter_location(where);
    }
    look_for_table();
}

void ContestController::report_changes(const ContestBoard& before) {
    using Kind = control::Event::Kind;
    const auto report_those = [this](const auto& in, const auto& not_in, const char* deed) {
        for (const std::string& name : in) {
            if (std::ranges::count(not_in, name) == 0) {
                report(Kind::remark, name + deed);
            }
        }
    };
    report_those(board_.entrants, before.entrants, " joins the contest.");
    report_those(before.entrants, board_.entrants, " withdraws.");
    if (before.tables.empty() && !board_.tables.empty()) {
        report(Kind::remark, "The contest starts: " + board_.plan());
    }
    for (std::size_t index = 0; index < board_.tables.size(); ++index) {
        const TableBoard& table = board_.tables[index];
        if (table.is_over && (index >= before.tables.size() || !before.tables[index].is_over)) {
            report(Kind::result, table.standings() + (table.decides ? "" : " " + table.outcome()));
        }
    }
}

void ContestController::look_for_table() {
    const bool is_called = !std::exchange(was_awaited_, room_->is_awaited()) && was_awaited_;
    std::optional<int> table = own_table();
    if (!table && board_.phase == Phase::play && board_.tables.back().decides) {
        table = static_cast<int>(board_.tables.size()) - 1;
    }
    if (table && (is_called || !visited_.contains(*table))) {
        // If they cannot sit down now, they can from the table.
        static_cast<void>(go_to(*table));
    }
}

std::optional<int> ContestController::take_table() {
    if (table_to_open_) {
        // Someone who leaves their own table during their turn is not sent straight back.
        was_awaited_ = table_to_open_ == own_table();
        news_ = {};
    }
    return std::exchange(table_to_open_, {});
}

void ContestController::step_away() {
    if (own_table()) {
        static_cast<void>(room_->make(TableMoveKind::leave));
    }
}

control::Actions ContestController::actions() {
    if (board_.phase == Phase::entry) {
        return entry_actions();
    }
    control::Actions all;
    const std::optional<int> own = own_table();
    for (int index = 0; index < std::ssize(board_.tables); ++index) {
        const TableBoard& table = board_.tables[index];
        if (index == own) {
            all.insert(all.begin(), {.word = "sit",
                                     .label = "Go to your table",
                                     .help = "go back to your table",
                                     .footer = "your table",
                                     .run = [this, index] { return go_to(index); }});
        } else if (!table.is_over) {
            all.push_back({.label = table.title.empty() ? "Watch" : "Watch: " + table.title,
                           .help = "watch a table that is still playing",
                           .footer = "watch",
                           .run = [this, index] { return go_to(index); }});
        }
    }
    if (!all.empty()) {
        all.front().keys = {control::Key::enter};
        all.front().guarded = true;
    }
    all.push_back({.word = "watch",
                   .help = "with a table's number, follow its play",
                   .run = [this](std::string_view typed) { return watch(typed); }});
    return all;
}

control::Actions ContestController::entry_actions() {
    if (!has_entered()) {
        return {{.word = "join",
                 .aliases = {"sit"},
                 .help = "enter the contest",
                 .keys = {control::Key::enter},
                 .guarded = true,
                 .run = [this] { return make(TableMoveKind::sit); }}};
    }
    return {{.word = "start",
             .help = "start it with those who have joined",
             .keys = may_start() ? std::vector{control::Key::enter} : std::vector<control::Key>{},
             .guarded = true,
             .run = [this] { return start(); }},
            {.word = "withdraw",
             .label = "Withdraw",
             .help = "take your name off the list",
             .run = [this] { return make(TableMoveKind::leave); }}};
}

Status ContestController::make(TableMoveKind move) {
    Status made = room_->make(move);
    read_board();
    return made;
}

Status ContestController::start() {
    if (board_.phase == Phase::entry && has_entered() && !may_start()) {
        return Error{board_.entrants.front() + " starts it, while they are here."};
    }
    return make(TableMoveKind::start);
}

Status ContestController::watch(std::string_view typed) {
    const int first = static_cast<int>(
        std::ranges::find(board_.tables, false, &TableBoard::is_over) - board_.tables.begin());
    const int number = typed.empty() ? first + 1 : parse_integer(typed).value_or(0);
    if (number < 1 || number > std::ssize(board_.tables) || board_.tables[number - 1].is_over) {
        return Error{typed.empty()
                         ? "No table is playing."
                         : quote(typed) + " is not the number of a table that is playing."};
    }
    return go_to(number - 1);
}

Status ContestController::go_to(int table) {
    visited_.insert(table);
    table_to_open_ = table;
    return table == own_table() && sits_out() ? room_->make(TableMoveKind::sit) : Status{};
}

}  // namespace arcade::hosted
