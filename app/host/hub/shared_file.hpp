#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "app/host/hub/host_clock.hpp"
#include "app/host/hub/transaction.hpp"
#include "app/store/data_file.hpp"

namespace arcade::hosted {

/// The file that the host and all its guests share, as one of them uses it.
class SharedFile {
public:
    SharedFile(std::string host_folder, std::shared_ptr<store::DataFile> file, SteadyClock steady,
               ConnectionId connection)
        : folder_(std::move(host_folder)),
          file_(std::move(file)),
          clock_(std::move(steady)),
          connection_(connection) {}

    [[nodiscard]] ConnectionId connection() const { return connection_; }
    [[nodiscard]] const std::string& folder() const { return folder_; }
    [[nodiscard]] const std::shared_ptr<store::DataFile>& file() const { return file_; }
    [[nodiscard]] HostClock& clock() const { return clock_; }
    [[nodiscard]] Millis now() const;
    /// Whether the host has said that guests are writing very often.
    [[nodiscard]] bool is_busy() const {
        const Millis time = now();
        return time < clock_.busy_until();
    }
    /// How many writes have gone through this, and how many of those were only a move in this
    /// connection's room.
    [[nodiscard]] std::uint64_t writes() const { return writes_; }
    [[nodiscard]] std::uint64_t plain_moves() const { return plain_moves_; }

    /// What `query(database, arguments...)` gives, or an empty value if the file cannot be read.
    template <class Function, class... Arguments>
    [[nodiscard]] auto read(Function query, const Arguments&... arguments) const
        -> std::invoke_result_t<Function, store::Database&, const Arguments&...> {
        std::invoke_result_t<Function, store::Database&, const Arguments&...> result{};
        renew_wait();
        file_->read([&](store::Database& database) { result = query(database, arguments...); });
        return result;
    }

    /// Runs the work in a transaction, and then wakes those whom it concerns.
    Status write(const std::function<void(Transaction&)>& work);

    /// The same for `work(transaction, arguments...)` that gives a Result or a Status.
    template <class Function, class... Arguments>
    auto attempt(Function work, const Arguments&... arguments) {
        std::optional<std::invoke_result_t<Function, Transaction&, const Arguments&...>> result;
        const Status written =
            write([&](Transaction& change) { result = work(change, arguments...); });
        return written ? *std::move(result) : written.error();
    }

    /// For a write that was made without `write`.
    void announce(const Transaction::Audience& audience);

    /// How long to wait for the lock, which others should hold only for moments.
    void set_patience(store::DataFile::Wait patience) { patience_ = patience; }
    /// Call it before using `file`. Once a wait has failed, the next are brief until one succeeds,
    /// so that a stuck program holds a guest up only once.
    void renew_wait() const;

private:
    std::string folder_;
    std::shared_ptr<store::DataFile> file_;
    store::DataFile::Wait patience_{5000};
    /// It remembers what it last read.
    mutable HostClock clock_;
    ConnectionId connection_;
    std::uint64_t writes_ = 0;
    std::uint64_t plain_moves_ = 0;
};

}  // namespace arcade::hosted
