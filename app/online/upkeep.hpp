#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "app/online/file_hub.hpp"

namespace arcade::online {

/// What only the host does to the shared file: it prepares it, calls time, notices guests who have
/// gone, wakes the lobby, and copies the log back. While nothing happens it does nothing.
class Upkeep {
public:
    /// Make it before any guest starts. Throws if the file cannot be written.
    explicit Upkeep(const std::string& host_folder);
    Upkeep(const Upkeep&) = delete;
    Upkeep& operator=(const Upkeep&) = delete;
    ~Upkeep();

    /// Call `run` when this is readable, or when `timeout` is up.
    [[nodiscard]] int descriptor() const { return pipe_.descriptor(); }
    /// In milliseconds, or -1 for none, as `poll` takes it.
    [[nodiscard]] int timeout() const;
    void run();

    /// A guest's process has ended, perhaps without saying so.
    void guest_left() { guests_left_ = true; }

    /// One sentence on what is wrong with the file, or nothing.
    [[nodiscard]] std::string warning() const { return file_->warning(); }

private:
    [[nodiscard]] std::optional<Millis> next_round() const;
    void call_time();
    void tidy();
    void wake_lobby();

    std::shared_ptr<store::DataFile> file_;
    WakePipe pipe_;
    FileHub hub_;
    Millis last_round_ = -second;
    Millis lobby_due_ = 0;
    std::optional<Millis> deadline_;
    std::size_t writes_in_log_ = 0;
    bool written_ = true;
    bool lobby_changed_ = false;
    bool presence_failed_ = false;
    bool guests_left_ = false;
};

}  // namespace arcade::online
