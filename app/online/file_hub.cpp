#include "app/online/file_hub.hpp"

#include <algorithm>

#include <sqlite3.h>

#include "app/online/challenge_table.hpp"
#include "app/online/chat_table.hpp"
#include "app/online/missed_results.hpp"
#include "app/online/presence_table.hpp"
#include "app/online/rating_table.hpp"
#include "app/online/room_journal.hpp"
#include "app/online/room_table.hpp"
#include "engine/online/chat.hpp"

namespace arcade::online {
namespace {

/// Unlike a process id, it is never used again.
ConnectionId new_connection_id() {
    std::uint64_t bits = 0;
    sqlite3_randomness(sizeof bits, &bits);
    return static_cast<ConnectionId>(bits >> 1U | 1U);
}

}  // namespace

class FileHub::Stay final : public Presence {
public:
    Stay(FileHub& hub, Whereabouts where)
        : hub_(hub), place_(hub.places_.insert(hub.places_.end(), std::move(where))) {
        hub_.publish_whereabouts();
    }
    Stay(const Stay&) = delete;
    Stay& operator=(const Stay&) = delete;
    ~Stay() override {
        hub_.places_.erase(place_);
        hub_.publish_whereabouts();
    }

private:
    FileHub& hub_;
    std::list<Whereabouts>::iterator place_;
};

FileHub::FileHub(std::string host_folder, std::shared_ptr<store::DataFile> file, std::string player,
                 FindPlayer find_player)
    : file_(std::move(host_folder), std::move(file)),
      player_(std::move(player)),
      find_player_(std::move(find_player)),
      connection_(new_connection_id()),
      pipe_(file_.folder(), connection_) {}

FileHub::~FileHub() = default;

void FileHub::take_news() {
    const std::string changes = pipe_.drain();
    wakings_ += changes.empty() ? 0 : 1;
    if (includes(changes, Change::damage)) {
        published_.reset();
    }
    publish_whereabouts();
}

std::unique_ptr<Presence> FileHub::be_at(Whereabouts where) {
    return std::make_unique<Stay>(*this, std::move(where));
}

Whereabouts FileHub::whereabouts() const {
    return places_.empty() ? Whereabouts{} : places_.back();
}

void FileHub::publish_whereabouts() {
    const auto where = places_.empty() ? std::nullopt : std::optional(places_.back());
    if (where == published_) {
        return;
    }
    const Status written = file_.write([&](Transaction& change) {
        if (where) {
            presence_table::put(change, connection_, player_, *where);
        } else {
            presence_table::remove(change, connection_);
            challenge_table::remove_stale(change);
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
    return file_.read(presence_table::count);
}

std::vector<Guest> FileHub::guests(int most) {
    return file_.read(presence_table::everyone, most);
}

std::vector<Guest> FileHub::guests_in(GameId room) {
    return file_.read(presence_table::in_room, room);
}

std::vector<RoomListing> FileHub::rooms_of(std::string_view name) {
    return file_.read(room_table::of_player, std::string(name));
}

std::vector<RoomListing> FileHub::busy_rooms(int most) {
    return file_.read(room_table::busy, most);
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
        const Status allowed = room_table::check_limits(change.database, player_);
        return allowed ? Result(room_table::add_table(change, kind, options)) : allowed.error();
    });
}

Result<GameId> FileHub::find_table(std::string_view kind, const Fields& options) {
    return file_.attempt([&](Transaction& change) -> Result<GameId> {
        if (const Status allowed = room_table::check_limits(change.database, player_); !allowed) {
            return allowed.error();
        }
        const std::optional<GameId> table = room_table::table_to_join(change, kind);
        return table ? *table : room_table::add_table(change, kind, options);
    });
}

Result<SavedGame> FileHub::open(GameId room, std::function<Standing()> standing) {
    note_result_told(room);
    return open_room(file_, room, player_, std::move(standing));
}

std::vector<Challenge> FileHub::challenges() {
    return file_.read(challenge_table::open_to, player_);
}

std::optional<Challenge> FileHub::find(ChallengeId id) {
    return file_.read(challenge_table::find, id);
}

Result<Challenge> FileHub::challenge(std::string_view opponent, const Terms& terms, bool opens) {
    const Result<Challenge> wanted = draft(opponent, terms, opens);
    return wanted ? file_.attempt(challenge_table::add, *wanted) : wanted;
}

Result<Challenge> FileHub::play_with(std::string_view opponent, const Terms& terms) {
    const Result<Challenge> wanted = draft(opponent, terms, true);
    return wanted ? file_.attempt(challenge_table::play_with, *wanted) : wanted;
}

Result<GameId> FileHub::accept(ChallengeId id) {
    return file_.attempt(challenge_table::accept, id, player_);
}

Status FileHub::cancel(ChallengeId id) {
    return file_.attempt(challenge_table::cancel, id, player_);
}

RatingChange FileHub::rating_change(GameId match, const std::string& name) {
    return file_.read(rating_table::change_in, match, name);
}

Results FileHub::record_between(const std::string& first, const std::string& other) {
    return file_.read(rating_table::record_between, first, other);
}

std::vector<Leader> FileHub::leaders(std::string_view board, int most) {
    return file_.read(rating_table::leaders, board, most);
}

std::vector<Leader> FileHub::table_leaders(std::string_view kind, const TableScore& score,
                                           int most) {
    return file_.read(rating_table::table_leaders, kind, score, most);
}

void FileHub::set_score(std::string_view board, std::int64_t score) {
    // A score that is not kept now is set again at the guest's next visit.
    static_cast<void>(file_.write(
        [&](Transaction& change) { rating_table::set_score(change, board, {player_, score}); }));
}

Status FileHub::say(GameId room, std::string_view text) {
    const Result<std::string> line = chat_text(text);
    return line ? file_.attempt(chat_table::add, room, player_, *line) : line.error();
}

std::vector<ChatLine> FileHub::chat(GameId room, std::int64_t after) {
    return file_.read(chat_table::lines_after, room, after);
}

Result<std::string> FileHub::player_called(std::string_view typed) const {
    if (typed == player_ || typed.empty() || file_.read(account_table::has_player, typed)) {
        return std::string(typed);
    }
    return find_player_(typed);
}

Result<Challenge> FileHub::draft(std::string_view opponent, const Terms& terms, bool opens) const {
    Result<std::string> called = player_called(opponent);
    if (called && *called == player_) {
        return Error{"You cannot play yourself. Name someone else."};
    }
    return std::move(called).map([&](std::string name) {
        return Challenge{{}, player_, std::move(name), terms, opens, true, std::nullopt};
    });
}

}  // namespace arcade::online
