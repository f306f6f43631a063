#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/store/data_file.hpp"
#include "app/store/game_rows.hpp"

namespace arcade::store {

/// A solo game in play, whole, so that it can be written even to a file that has never seen it.
struct LiveGame {
    /// Zero until the game has been written.
    GameId id{};
    Moment begun{};
    Moment played{};
    Record record;
    Summary summary;
    /// The results after each move that is not yet on the disk.
    std::vector<Results> unsaved;
    /// The file may be behind.
    bool waiting = true;
    /// Another copy has advanced it.
    bool superseded = false;
};

/// One player's changes pass through here, and stay until the file has taken them.
class WriteQueue {
public:
    /// A game keeps its index for the run, and leaves a null behind once it is finished and saved.
    using Games = std::vector<std::shared_ptr<LiveGame>>;

    WriteQueue(std::string directory, std::string player, FileOptions options)
        : file_(std::move(directory), std::move(options)), player_(std::move(player)) {}
    WriteQueue(const WriteQueue&) = delete;
    WriteQueue& operator=(const WriteQueue&) = delete;
    ~WriteQueue() { flush(); }

    /// These leave the writing to `flush`.
    void add(const std::shared_ptr<LiveGame>& game);
    void add(std::string_view name, const Fields& preference);
    void forget(GameId id);

    void flush();

    /// Only when it is empty, since whatever waits would be written as the new player's.
    void change_player(std::string player) {
        games_.clear();
        player_ = std::move(player);
    }

    /// Runs the query, if the file can be read, after another try at writing what waits.
    void read(const std::function<void(const GameRows&)>& query);

    [[nodiscard]] bool empty() const;
    [[nodiscard]] const Games& games() const { return games_; }
    [[nodiscard]] Fields waiting_preference(std::string_view name) const {
        return lookup(preferences_, name);
    }

    [[nodiscard]] DataFile& file() { return file_; }
    [[nodiscard]] const std::string& player() const { return player_; }

private:
    void write_all();
    /// Whether the file has been replaced or rescued, and so may lack the games of this run.
    bool requeue_for_new_file();

    DataFile file_;
    std::string player_;
    Games games_;
    std::map<std::string, Fields, std::less<>> preferences_;
    int known_replacements_ = 0;
};

}  // namespace arcade::store
