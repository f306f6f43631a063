#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "app/store/damage.hpp"

namespace arcade::host {

/// Tells the owner once when something stops saving, and once when it is over. A full disk stops
/// both files, but is one trouble.
class SavingLog {
public:
    enum class File { games, guests };

    explicit SavingLog(std::function<void(std::string_view)> log) : log_(std::move(log)) {}

    /// How things stand with that file now.
    void report(File file, store::Fault fault, const std::string& cause = {});
    [[nodiscard]] store::Fault fault_of(File file) const {
        return faults_.at(static_cast<int>(file));
    }

private:
    std::function<void(std::string_view)> log_;
    std::array<store::Fault, 2> faults_{};
};

}  // namespace arcade::host
