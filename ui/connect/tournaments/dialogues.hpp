#pragma once

#include "ui/connect/tournaments/venue.hpp"

namespace arcade::tournament {

void tournament_dialogue(Venue venue, Snapshot tournament, Purpose purpose,
                         const lines::Services& services);
void set_up_dialogue(Venue venue, const lines::Services& services);
void past_dialogue(Venue venue, const lines::Services& services);

}  // namespace arcade::tournament
