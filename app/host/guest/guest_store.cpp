#include "app/host/guest/guest_store.hpp"

#include <fmt/format.h>

#include "app/host/hub/solo_game_rows.hpp"
#include "engine/core/text.hpp"
#include "engine/hosted/limits.hpp"

namespace arcade::app {
namespace {

namespace limits = hosted::limits;

/// A solo game's journal. The guest counts as playing that game for as long as it lives.
class GuestJournal final : public Journal {
public:
    /// Without a journal to write to, every move is refused.
    GuestJournal(std::unique_ptr<Journal> journal, hosted::FileHub& hub, std::string title)
        : journal_(std::move(journal)),
          file_(hub.shared_file()),
          presence_(hub.enter_location({hosted::Place::solo, std::move(title)})) {}

    Status append(std::size_t ply, std::string_view move, std::span<const Summary> after) override {
        if (!journal_) {
            return Error{
                fmt::format("A guest can keep {} games. Delete some in History to play more.",
                            with_commas(limits::solo_games))};
        }
        full_ = ply >= limits::moves_in_a_game;
        if (full_) {
            return Error{fmt::format("A guest's game can have {} moves. Start a new one.",
                                     with_commas(limits::moves_in_a_game))};
        }
        file_.renew_wait();
        Status appended = journal_->append(ply, move, after);
        hosted::wake(file_.folder(), hosted::host_connection);
        return appended;
    }

    [[nodiscard]] bool closed() const override { return !journal_ || full_ || journal_->closed(); }

private:
    std::unique_ptr<Journal> journal_;
    hosted::SharedFile& file_;
    std::unique_ptr<hosted::Presence> presence_;
    bool full_ = false;
};

/// The host repairs the file, and tells its owner.
void tell_host(const std::string& host_folder, store::Fault fault, store::DataFile::Wait waited) {
    using hosted::Change;
    Change change = Change::file;
    if (fault == store::Fault::damaged) {
        change = Change::damage;
    } else if (fault == store::Fault::disk_full) {
        change = Change::disk_full;
    } else if (fault == store::Fault::locked && waited >= std::chrono::seconds(1)) {
        // A shorter wait can be lost to the other guests.
        change = Change::locked;
    }
    hosted::wake(host_folder, hosted::host_connection, change);
}

}  // namespace

GuestStore::GuestStore(const std::string& host_folder, const std::string& player,
                       hosted::FindPlayer find_player, hosted::SteadyClock steady)
    : Store(host_folder, player,
            {.purpose = store::Purpose::guest,
             .after_failure = std::bind_front(tell_host, host_folder)}),
      hub_(host_folder, file(), player, std::move(find_player), std::move(steady)) {}

std::unique_ptr<Journal> GuestStore::begin(const Record& record, const Summary& summary) {
    hosted::SharedFile& shared = hub_.shared_file();
    static_cast<void>(shared.write([&](hosted::Transaction& change) {
        hosted::solo_game_rows::erase_unplayed(change, hub_.player());
    }));
    const bool has_room =
        !shared.read(hosted::solo_game_rows::has_at_least, hub_.player(), limits::solo_games);
    return watched(has_room ? Store::begin(record, summary) : nullptr, record.kind);
}

Result<SavedGame> GuestStore::open(GameId id) {
    Result<SavedGame> saved = Store::open(id);
    if (saved && !saved->record.is_shared()) {
        saved->journal = watched(std::move(saved->journal), saved->record.kind);
    }
    return saved;
}

void GuestStore::remember(std::string_view name, const Fields& fields) {
    Store::remember(name, fields);
    hosted::wake(hub_.shared_file().folder(), hosted::host_connection);
    after_remembering();
}

std::unique_ptr<Journal> GuestStore::watched(std::unique_ptr<Journal> journal,
                                             const std::string& kind) {
    return std::make_unique<GuestJournal>(std::move(journal), hub_, title_of(kind));
}

}  // namespace arcade::app
