#pragma once

namespace arcade::bench {

/// Times each thing that a guest or the owner can do, on a host with so many guests and their
/// history, and on one with ten times as much of both.
void report_features(int guests);

}  // namespace arcade::bench
