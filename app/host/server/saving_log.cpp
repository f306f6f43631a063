#include "app/host/server/saving_log.hpp"

#include <utility>

#include <fmt/format.h>

namespace arcade::host {

void SavingLog::report(File file, store::Fault fault, const std::string& cause) {
    using store::Fault;
    const Fault before = std::exchange(faults_.at(static_cast<int>(file)), fault);
    const Fault others = fault_of(file == File::games ? File::guests : File::games);
    const Fault concerned = fault == Fault::none ? before : fault;
    if (fault == before || (concerned == Fault::disk_full && others == Fault::disk_full)) {
        return;
    }
    const bool only_guests = file == File::guests && concerned != Fault::disk_full;
    if (fault == Fault::none) {
        log_(only_guests ? "Names, keys and tickets are being saved again."
                         : "Games are being saved again.");
    } else {
        log_(fmt::format("Not saving{}: {}.", only_guests ? " names, keys or tickets" : "", cause));
    }
}

}  // namespace arcade::host
