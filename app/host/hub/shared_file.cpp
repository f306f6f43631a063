#include "app/host/hub/shared_file.hpp"

#include <algorithm>

namespace arcade::hosted {

Millis SharedFile::now() const {
    if (const std::optional<Millis> recent = clock_.recall()) {
        return *recent;
    }
    static_cast<void>(read(std::bind_front(&HostClock::read, &clock_)));
    return clock_.last_known();
}

Status SharedFile::write(const std::function<void(Transaction&)>& work) {
    Transaction::Audience audience;
    renew_wait();
    const bool committed = file_->write([&](store::Database& database) {
        Transaction change(database, clock_.read(database));
        work(change);
        audience = change.audience();
    });
    if (!committed) {
        return Error{"That could not be done: " + file_->problem() + "."};
    }
    announce(audience);
    return {};
}

void SharedFile::announce(const Transaction::Audience& audience) {
    ++writes_;
    plain_moves_ += audience.followers.count(connection_);
    audience.wake_all(folder_, connection_);
}

void SharedFile::renew_wait() const {
    constexpr store::DataFile::Wait brief{20};
    file_->set_wait(file_->problem().empty() ? patience_ : std::min(patience_, brief));
}

}  // namespace arcade::hosted
