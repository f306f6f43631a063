#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/store/data_file.hpp"
#include "app/store/tables.hpp"

namespace arcade::store {

/// A game in play, whole, so that it can be written even to a file that has never seen it.
struct LiveGame {
    GameRow row;
    /// The results after each move that is not yet on the disk.
    std::vector<Results> unsaved;
    /// Another copy has advanced it.
    bool superseded = false;
};

/// Every change passes through here, and stays until the file has taken it.
class Outbox {
public:
    using Games = std::vector<std::shared_ptr<LiveGame>>;

    Outbox(std::string directory, std::string player, std::optional<Disk> disk)
        : file_(std::move(directory), disk), player_(std::move(player)) {}
    Outbox(const Outbox&) = delete;
    Outbox& operator=(const Outbox&) = delete;
    ~Outbox();

    /// Leaves the game for `catch_up`, or for whatever else comes first.
    void hold(const std::shared_ptr<LiveGame>& game);
    void catch_up();

    void send(const std::shared_ptr<LiveGame>& game);
    void send(std::string_view name, const Fields& preference);

    /// Runs the query, if the file can be read, after another try at writing what waits.
    void read(const std::function<void(const Tables&)>& query);

    /// The one played last comes last.
    [[nodiscard]] const Games& waiting_games() const { return games_; }
    [[nodiscard]] Fields waiting_preference(std::string_view name) const {
        return lookup(preferences_, name);
    }

    /// An id below zero for a waiting game, which `lent` honours for the rest of the run.
    [[nodiscard]] GameId lend_id(const std::shared_ptr<LiveGame>& game);
    [[nodiscard]] std::shared_ptr<LiveGame> lent(GameId id) const;

    [[nodiscard]] std::string warning() const { return file_.warning(); }

private:
    void flush();

    DataFile file_;
    std::string player_;
    Games games_;
    Games lent_;
    std::map<std::string, Fields, std::less<>> preferences_;
    bool untried_ = false;
};

}  // namespace arcade::store
