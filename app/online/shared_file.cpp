#include "app/online/shared_file.hpp"

#include <chrono>

namespace arcade::online {

Status SharedFile::write(const std::function<void(Transaction&)>& work) {
    Transaction::Audience audience;
    wait_patiently();
    const bool committed = file_->write([&](SQLite::Database& database) {
        Transaction change(database, clock_.now());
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
    audience.wake_all(folder_);
}

void SharedFile::wait_patiently() const {
    file_->set_wait(std::chrono::seconds(5));
}

}  // namespace arcade::online
