#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "app/store/damage.hpp"
#include "app/store/database.hpp"

namespace arcade::host {

/// The file cannot be used. The message is the cause, for the owner: "the disk is full".
struct GuestFileError : std::runtime_error {
    GuestFileError(store::Fault kind, const std::string& cause)
        : std::runtime_error(cause), fault(kind) {}

    store::Fault fault;
};

/// guests.db, and the spare copy from which it is repaired. Work that meets damage runs again after
/// the repair. Several processes may have it open. Every member throws GuestFileError.
class GuestFile {
public:
    using Work = std::function<void(store::Database&)>;
    /// Takes a line for the owner, which never holds a secret.
    using Log = std::function<void(std::string_view)>;

    GuestFile(std::string host_folder, Log log);

    void read(const Work& work);
    /// The work is done to both files, and so must do the same to each.
    void write(const Work& work);
    /// For what a power cut or a repair may as well lose. It does not wait for the disk.
    void write_unimportant(const Work& work);

    /// How long to wait for another program's lock.
    void set_wait(std::chrono::milliseconds wait) { wait_ = wait; }
    /// Writes the spare copy afresh, or else removes it.
    void renew_spare();

    /// It changes whenever the file is opened again, and so may hold other accounts.
    [[nodiscard]] int openings() const { return openings_; }
    /// Whether it had to be made, or repaired without the spare, and so may lack accounts.
    [[nodiscard]] bool may_be_incomplete() const { return may_be_incomplete_; }
    /// Those that were found in the indexes of a damaged file.
    [[nodiscard]] const std::set<std::string>& names_seen() const { return names_seen_; }

private:
    void attempt(const Work& work);
    void open();
    void close();
    void repair(const std::string& damage);
    [[nodiscard]] bool has_sound_spare() const;
    void copy_spare_to(store::Database& target) const;
    [[nodiscard]] std::string spare_path() const { return path_ + ".spare"; }

    std::string path_;
    Log log_;
    std::chrono::milliseconds wait_{5000};
    std::unique_ptr<store::Database> database_;
    /// Of the files that `database_` has open.
    std::vector<ino_t> identities_;
    int openings_ = 0;
    bool may_be_incomplete_ = false;
    std::set<std::string> names_seen_;
};

}  // namespace arcade::host
