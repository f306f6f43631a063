#pragma once

#include <list>
#include <memory>
#include <optional>
#include <string>

#include "app/host/hub/account_rows.hpp"
#include "app/host/hub/shared_file.hpp"
#include "engine/hosted/hub.hpp"

namespace arcade::hosted {

/// A hub that is the shared file, and a pipe to be woken by. There is no server to ask.
class FileHub final : public Hub {
public:
    /// The player is empty for the host's own moves.
    FileHub(std::string host_folder, std::shared_ptr<store::DataFile> file, std::string player,
            FindPlayer find_player, SteadyClock steady);
    FileHub(const FileHub&) = delete;
    FileHub& operator=(const FileHub&) = delete;
    ~FileHub() override;

    [[nodiscard]] SharedFile& shared_file() { return file_; }

    [[nodiscard]] const std::string& player() const override { return player_; }
    [[nodiscard]] Result<std::string> player_called(std::string_view typed) const override;
    [[nodiscard]] Millis now() const override { return file_.now(); }
    [[nodiscard]] int recoveries() const override { return recoveries_; }
    [[nodiscard]] std::vector<std::string> players() override;

    [[nodiscard]] const Bulletin& bulletin() const override { return bulletin_; }
    [[nodiscard]] bool is_organiser() const override {
        return is_owner_ || bulletin_.organisers.contains(player_);
    }
    /// This connection is the owner's, from the menu.
    void note_owner() { is_owner_ = true; }

    [[nodiscard]] int descriptor() const override { return pipe_.descriptor(); }
    void take_news() override;
    [[nodiscard]] std::uint64_t version() const override { return wakings_ + file_.writes(); }
    [[nodiscard]] std::uint64_t version_apart_from_moves() const override {
        return version() - wakings_for_moves_ - file_.plain_moves();
    }

    [[nodiscard]] std::unique_ptr<Presence> enter_location(Location where) override;
    [[nodiscard]] Location location() const override;
    [[nodiscard]] int guest_count() override;
    [[nodiscard]] std::vector<Guest> guests(int most) override;
    [[nodiscard]] std::vector<Guest> guests_in(GameId room) override;

    [[nodiscard]] std::vector<RoomListing> rooms_of(std::string_view name) override;
    [[nodiscard]] std::vector<RoomListing> busy_rooms(int most) override;
    [[nodiscard]] std::vector<RecentResult> recent_results() override;
    [[nodiscard]] Record record(GameId room) override;
    [[nodiscard]] std::vector<Leader> winnings_at(GameId table) override;
    [[nodiscard]] std::vector<MissedResult> missed_results() override;
    void note_result_told(GameId match) override;
    Result<GameId> open_table(std::string_view kind, const Fields& options) override;
    Result<GameId> find_table(std::string_view kind, const Fields& options) override;
    Result<SavedGame> open(GameId room, std::function<RoomState()> room_state) override;

    [[nodiscard]] std::vector<Challenge> challenges() override;
    [[nodiscard]] std::optional<Challenge> find(ChallengeId id) override;
    Result<Challenge> challenge(const Proposal& proposal) override;
    Result<Challenge> play_with(const Proposal& proposal) override;
    Result<GameId> accept(ChallengeId id) override;
    Status cancel(ChallengeId id) override;

    [[nodiscard]] RatingChange rating_change(GameId match, const std::string& name) override;
    [[nodiscard]] Results record_between(const std::string& first,
                                         const std::string& other) override;
    [[nodiscard]] std::vector<Leader> leaders(std::string_view board, int most) override;
    [[nodiscard]] std::vector<Leader> table_leaders(std::string_view kind, const TableScore& score,
                                                    int most) override;
    void set_score(std::string_view board, std::int64_t score) override;

    Status say(GameId room, std::string_view text) override;
    [[nodiscard]] std::vector<ChatLine> chat(GameId room) override;

private:
    class ScopedPresence;

    void publish_location();
    /// With the opponent's own name, unless it cannot be made.
    [[nodiscard]] Result<Proposal> checked(Proposal proposal) const;

    SharedFile file_;
    std::string player_;
    FindPlayer find_player_;
    WakePipe pipe_;
    Bulletin bulletin_;
    bool is_owner_ = false;
    std::uint64_t wakings_ = 0;
    std::uint64_t wakings_for_moves_ = 0;
    int recoveries_ = 0;
    /// One for each living Presence, the newest last.
    std::list<Location> places_;
    std::optional<Location> published_;
};

}  // namespace arcade::hosted
