#include "app/host/hub/file_hub.hpp"

#include <algorithm>

#include <sqlite3.h>

#include "app/host/hub/bulletin_file.hpp"
#include "app/host/hub/challenge_rows.hpp"
#include "app/host/hub/chat_rows.hpp"
#include "app/host/hub/head_to_head.hpp"
#include "app/host/hub/missed_results.hpp"
#include "app/host/hub/presence_rows.hpp"
#include "app/host/hub/rating_rows.hpp"
#include "app/host/hub/recent_results.hpp"
#include "app/host/hub/room_journal.hpp"
#include "app/host/hub/room_rows.hpp"
#include "engine/hosted/chat.hpp"

namespace arcade::hosted {
namespace {

/// Unlike a process id, it is never used again.
ConnectionId new_connection_id() {
    std::uint64_t bits = 0;
    sqlite3_randomness(sizeof bits, &bits);
    return static_cast<ConnectionId>(bits >> 1U | 1U);
}

}  // namespace

class FileHub::ScopedPresence final : public Presence {
public:
    ScopedPresence(FileHub& hub, Location where)
        : hub_(hub), place_(hub.places_.insert(hub.places_.end(), std::move(where))) {
        hub_.publish_location();
    }
    ScopedPresence(const ScopedPresence&) = delete;
    ScopedPresence& operator=(const ScopedPresence&) = delete;
    ~ScopedPresence() override {
        hub_.places_.erase(place_);
        hub_.publish_location();
    }

private:
    FileHub& hub_;
    std::list<Location>::iterator place_;
};

FileHub::FileHub(std::string host_folder, std::shared_ptr<store::DataFile> file, std::string player,
                 FindPlayer find_player, SteadyClock steady)
    : file_(std::move(host_folder), std::move(file), std::move(steady), new_connection_id()),
      player_(std::move(player)),
      find_player_(std::move(find_player)),
      pipe_(file_.folder(), file_.connection()),
      bulletin_(bulletin_file::read(file_.folder()).value_or(Bulletin{})) {}

FileHub::~FileHub() = default;

void FileHub::take_news() {
    const std::string changes = pipe_.drain();
    const bool only_moves =
        changes.find_first_not_of(static_cast<char>(Change::move)) == std::string::npos;
    wakings_ += changes.empty() ? 0 : 1;
    wakings_for_moves_ += !changes.empty() && only_moves ? 1 : 0;
    if (auto latest = only_moves ? std::nullopt : bulletin_file::read(file_.folder())) {
        bulletin_ = *std::move(latest);
    }
    const bool has_recovered = includes(changes, Change::recovered);
    recoveries_ += has_recovered ? 1 : 0;
    // Only a write that succeeds takes down the warning that nothing is saved.
    if (includes(changes, Change::damage) || (has_recovered && !file_.file()->problem().empty())) {
        published_.reset();
    }
    publish_location();
}

std::unique_ptr<Presence> FileHub::enter_location(Location where) {
    return std::make_unique<ScopedPresence>(*this, std::move(where));
}

Location FileHub::location() const {
    return places_.empty() ? Location{} : places_.back();
}

void FileHub::publish_location() {
    const auto where = places_.empty() ? std::nullopt : std::optional(places_.back());
    if (where == published_) {
        return;
    }
    const Status written = file_.write([&](Transaction& change) {
        if (where) {
            presence_rows::put(change, file_.connection(), player_, *where);
        } else {
            presence_rows::remove(change, file_.connection());
            challenge_rows::remove_lapsed(change, player_);
        }
    });
    if (written) {
        published_ = where;
    } else {
        // It is tried again with the next news, which the others would not know to bring.
        wake(file_.folder(), host_connection, Change::presence_failed);
    }
}

int FileHub::guest_count() {
    return file_.read(presence_rows::count);
}

std::vector<Guest> FileHub::guests(int most) {
    return file_.read(presence_rows::everyone, most);
}

std::vector<Guest> FileHub::guests_in(GameId room) {
    return file_.read(presence_rows::in_room, room);
}

std::vector<RoomListing> FileHub::rooms_of(std::string_view name) {
    return file_.read(room_rows::of_player, std::string(name));
}

std::vector<RoomListing> FileHub::busy_rooms(int most) {
    return file_.read(room_rows::busy, most);
}

std::vector<RecentResult> FileHub::recent_results() {
    return file_.read(recent_results::latest);
}

Record FileHub::record(GameId room) {
    return file_.read(room_rows::record, room);
}

std::vector<Leader> FileHub::winnings_at(GameId table) {
    return file_.read(room_rows::winnings_at, table);
}

std::vector<MissedResult> FileHub::missed_results() {
    return file_.read(missed_results::of_player, player_);
}

void FileHub::note_result_told(GameId match) {
    if (file_.read(missed_results::contains, match, player_)) {
        // At worst the guest is told once more.
        static_cast<void>(file_.write(
            [&](Transaction& change) { missed_results::remove(change, match, player_); }));
    }
}

Result<GameId> FileHub::open_table(std::string_view kind, const Fields& options) {
    return file_.attempt([&](Transaction& change) -> Result<GameId> {
        const Status allowed = room_rows::check_limits(change.database, player_);
        return allowed ? Result(room_rows::add_table(change, kind, options)) : allowed.error();
    });
}

Result<GameId> FileHub::find_table(std::string_view kind, const Fields& options) {
    return file_.attempt([&](Transaction& change) -> Result<GameId> {
        if (const Status allowed = room_rows::check_limits(change.database, player_); !allowed) {
            return allowed.error();
        }
        const std::optional<GameId> table = room_rows::table_to_join(change, kind);
        return table ? *table : room_rows::add_table(change, kind, options);
    });
}

Result<SavedGame> FileHub::open(GameId room, std::function<RoomState()> room_state) {
    note_result_told(room);
    return open_room(file_, room, player_, std::move(room_state));
}

std::vector<Challenge> FileHub::challenges() {
    std::vector<Challenge> open = file_.read(challenge_rows::open_to, player_);
    // They may date from a run of the host that offered more.
    std::erase_if(open,
                  [this](const Challenge& one) { return !bulletin_.offer.has(one.terms.kind); });
    return open;
}

std::optional<Challenge> FileHub::find(ChallengeId id) {
    return file_.read(challenge_rows::find, id);
}

Result<Challenge> FileHub::challenge(const Proposal& proposal) {
    const Result<Proposal> wanted = checked(proposal);
    return wanted ? file_.attempt(challenge_rows::add, player_, *wanted) : wanted.error();
}

Result<Challenge> FileHub::play_with(const Proposal& proposal) {
    const Result<Proposal> wanted = checked(proposal);
    return wanted ? file_.attempt(challenge_rows::play_with, player_, *wanted) : wanted.error();
}

Result<GameId> FileHub::accept(ChallengeId id) {
    return file_.attempt(challenge_rows::accept, id, player_);
}

Status FileHub::cancel(ChallengeId id) {
    return file_.attempt(challenge_rows::cancel, id, player_);
}

RatingChange FileHub::rating_change(GameId match, const std::string& name) {
    return file_.read(rating_rows::change_in, match, name);
}

Results FileHub::record_between(const std::string& first, const std::string& other) {
    return file_.read(head_to_head::record_between, first, other);
}

std::vector<Leader> FileHub::leaders(std::string_view board, int most) {
    return file_.read(rating_rows::leaders, board, most);
}

std::vector<Leader> FileHub::table_leaders(std::string_view kind, const TableScore& score,
                                           int most) {
    return file_.read(rating_rows::table_leaders, kind, score, most);
}

void FileHub::set_score(std::string_view board, std::int64_t score) {
    // A score that is not kept now is set again at the guest's next visit.
    static_cast<void>(file_.write(
        [&](Transaction& change) { rating_rows::set_score(change, board, {player_, score}); }));
}

Status FileHub::say(GameId room, std::string_view text) {
    if (Status allowed = may_chat(*this); !allowed) {
        return allowed;
    }
    const Result<std::string> line = chat_text(text);
    return line ? file_.attempt(chat_rows::add, room, player_, *line) : line.error();
}

std::vector<ChatLine> FileHub::chat(GameId room) {
    if (!bulletin_.offer.chat) {
        return {};
    }
    std::vector<ChatLine> lines = file_.read(chat_rows::lines_for, room, player_);
    // The readers enforce it too, since a speaker's own arcade is not trusted.
    std::erase_if(lines,
                  [this](const ChatLine& line) { return bulletin_.muted.contains(line.speaker); });
    return lines;
}

std::vector<std::string> FileHub::players() {
    return file_.read(account_rows::not_banned);
}

Result<std::string> FileHub::player_called(std::string_view typed) const {
    if (typed == player_ || typed.empty() || file_.read(account_rows::has_player, typed)) {
        return std::string(typed);
    }
    return find_player_(typed);
}

Result<Proposal> FileHub::checked(Proposal proposal) const {
    if (const Status fair = proposal.terms.check(); !fair) {
        return fair.error();
    }
    Result<std::string> called = player_called(proposal.opponent);
    if (called && *called == player_) {
        return Error{"You cannot play yourself. Name someone else."};
    }
    return std::move(called).map([&](std::string name) {
        proposal.opponent = std::move(name);
        return proposal;
    });
}

}  // namespace arcade::hosted
