#include "engine/connect/hosted/match_room.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "engine/connect/hosted/match_terms.hpp"
#include "engine/connect/hosted/match_text.hpp"
#include "engine/connect/notation.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {

Result<MatchRoom> MatchRoom::enter(hosted::Hub& hub, GameId id) {
    return hosted::Room<Match>::enter(hub, id).map(
        [](auto room) { return MatchRoom(std::move(room)); });
}

MatchRoom::MatchRoom(std::unique_ptr<hosted::Room<Match>> room)
    : room_(std::move(room)),
      presence_(room_->hub().enter_location(
          {own_side() ? hosted::Place::playing : hosted::Place::watching,
           game_name(match().board().shape()), id()})),
      occupants_(room_->hub(), id()),
      gone_since_(room_->hub().now()),
      known_recoveries_(room_->hub().recoveries()) {
    read_record();
    std::vector<std::string> not_news;
    look_for_players(not_news);
}

bool MatchRoom::is_own_turn() const {
    return !match().result() && own_side() == match().board().to_move();
}

std::optional<hosted::Millis> MatchRoom::time_left(Side side) const {
    return match().time_left(side, room_->hub().now());
}

std::optional<hosted::Millis> MatchRoom::time_to_deadline() const {
    return time_until(match().clock().deadline());
}

std::optional<hosted::Millis> MatchRoom::time_to_claim() const {
    const std::optional<Side> own = own_side();
    return own && !is_here(other(*own)) ? time_until(match().claim_time(*own, gone_since_))
                                        : std::nullopt;
}

std::optional<hosted::Millis> MatchRoom::time_until(std::optional<hosted::Millis> moment) const {
    return moment ? std::optional(std::max<hosted::Millis>(*moment - room_->hub().now(), 0))
                  : std::nullopt;
}

std::string MatchRoom::opener_text() const {
    return own_side() == Side::o ? "You open." : match().name(Side::o) + " opens.";
}

MatchRoom::News MatchRoom::take_news() {
    News news{room_->take_moves()};
    if (!news.moves.empty() && match().result()) {
        read_record();
    }
    if (news_.has_news_apart_from_moves(room_->hub()) ||
        (!news.moves.empty() && match().clock().paused())) {
        look_for_players(news.remarks);
        look_for_rematch(news.remarks);
        look_for_next_match(news.remarks);
        const int recoveries = room_->hub().recoveries();
        if (std::exchange(known_recoveries_, recoveries) != recoveries &&
            !match().clock().paused() && match().clock().deadline()) {
            news.remarks.emplace_back(clocks_run_again);
        }
        // If it is refused, the opponent has done it first or the host will.
        if (match().clock().paused() && own_side() && is_here(Side::o) && is_here(Side::x) &&
            play(MatchMove::Kind::resume)) {
            std::ranges::copy(room_->take_moves(), std::back_inserter(news.moves));
        }
    }
    return news;
}

Status MatchRoom::play(MatchMove::Kind kind, Column column) {
    if (kind == MatchMove::Kind::claim && time_to_claim() != 0) {
        return Error{fmt::format(
            "Under a clock, you can claim the win once your opponent has been gone for {} of "
            "their turn.",
            hosted::duration_in_words(hosted::longest_absence))};
    }
    const Result<MatchMove> move = match().interpret({room_->seat(), kind, column});
    return move ? room_->play(*move) : move.error();
}

std::string MatchRoom::rating_text(Side side) const {
    const auto [before, after] = rating(side);
    return after ? fmt::format("{} {} ({:+})", match().name(side), *after, *after - before) : "";
}

std::string MatchRoom::record_text() const {
    // In a tournament it would be taken for the pairing's score.
    if (record_.total() == 0 || match().is_in_tournament()) {
        return {};
    }
    const Side leader = match().side_at(Seat{record_.wins >= record_.losses ? 0 : 1}).value();
    const auto [fewer, more] = std::minmax(record_.wins, record_.losses);
    const std::string& first = match().name(leader);
    const std::string& other_name = match().name(other(leader));
    return (more == fewer ? fmt::format("{} and {} are level at {}", first, other_name, more)
                          : fmt::format("{} leads {} {} to {}", first, other_name, more, fewer)) +
           (record_.draws > 0 ? ", with " + counted(record_.draws, "tie") + "." : ".");
}

Result<hosted::Challenge> MatchRoom::offer_rematch() {
    const Side own = own_side().value();
    return room_->hub().challenge({match().name(other(own)), made_fair(match().terms())});
}

std::string MatchRoom::next_match_text() const {
    return next_match_ ? "They are playing again." : "";
}

void MatchRoom::read_record() {
    hosted::Hub& hub = room_->hub();
    const std::vector<std::string> seated = match().room_state().players;
    ratings_ = {hub.rating_change(id(), seated[0]), hub.rating_change(id(), seated[1])};
    record_ = hub.record_between(seated[0], seated[1]);
}

void MatchRoom::look_for_players(std::vector<std::string>& remarks) {
    occupants_.refresh();
    for (const Side side : {Side::o, Side::x}) {
        const std::string& name = match().name(side);
        const bool here = side == own_side() || occupants_.is_playing(name);
        if (std::exchange(here_[index_of(side)], here) == here || match().result()) {
            continue;
        }
        // Two players never reach a new match at quite the same moment, and that is not news.
        if (!here || anyone_has_left_ || match().board().move_count() > 1) {
            remarks.push_back(name + (here ? " is here." : " has left. The match is kept."));
        }
        anyone_has_left_ = anyone_has_left_ || !here;
        gone_since_ = room_->hub().now();
    }
}

void MatchRoom::look_for_rematch(std::vector<std::string>& remarks) {
    if (!match().result() || !own_side()) {
        return;
    }
    const std::string& opponent = match().name(other(*own_side()));
    const bool offered =
        std::ranges::any_of(room_->hub().challenges(), [&](const hosted::Challenge& challenge) {
            return challenge.challenger == opponent && !challenge.opponent.empty() &&
                   challenge.terms == made_fair(match().terms());
        });
    if (!std::exchange(rematch_offered_, offered) && offered) {
        remarks.push_back(opponent + " offers a rematch.");
    }
}

void MatchRoom::look_for_next_match(std::vector<std::string>& remarks) {
    if (!match().result() || own_side() || next_match_) {
        return;
    }
    for (const hosted::RoomListing& room : room_->hub().rooms_of(match().name(Side::o))) {
        if (room.id > id() && !room.is_table() &&
            std::ranges::count(room.players, match().name(Side::x)) > 0) {
            next_match_ = room.id;
            remarks.push_back(next_match_text());
            return;
        }
    }
}

}  // namespace arcade::connect
