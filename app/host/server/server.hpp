#pragma once

#include <string>
#include <vector>

#include "app/host/command/options.hpp"

namespace arcade::host {

/// Hosts the arcade, running `guest_program` for each guest, until a signal stops it. The words are
/// those that this program was run with, after its name.
void serve(const Options& options, const std::string& guest_program,
           std::vector<std::string> words);

}  // namespace arcade::host
