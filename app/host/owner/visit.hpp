#pragma once

#include <iosfwd>
#include <string>

#include "engine/core/record.hpp"
#include "engine/core/result.hpp"

namespace arcade::host {

struct VisitEnd {
    /// Why the host ended it, if it was not the owner who did.
    std::string reason;
    /// The signal that asks this program to end too, or 0.
    int signal = 0;
};

/// Lends the standard streams to an arcade that the folder's host starts for its owner, and waits
/// for that to end. `in` reads standard input. The wishes are what `owner_variable` holds.
[[nodiscard]] Result<VisitEnd> visit_as_owner(const std::string& host_folder,
                                              const std::string& name, const Fields& wishes,
                                              std::istream& in);

}  // namespace arcade::host
