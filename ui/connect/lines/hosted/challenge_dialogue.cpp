#include "ui/connect/control/hosted/challenge.hpp"
#include "ui/connect/lines/hosted/dialogues.hpp"
#include "ui/lines/questions.hpp"
#include "ui/lobby/activities.hpp"

namespace arcade::connect {

void challenge_dialogue(hosted::Context& context, const std::string& opponent,
                        const lines::Services& services) {
    lines::Console& console = services.console;
    ChallengeSetUp set_up(services.preferences, opponent);
    console.say(lines::how_to_take_the_usual);
    if (opponent.empty()) {
        ask_setting(console, set_up.opponent_setting());
    }
    for (const control::Setting& setting : set_up.term_settings()) {
        ask_setting(console, setting);
    }
    ask_shape(console, set_up.shape);
    const Result<hosted::Proposal> proposal = set_up.accept();
    const Result<Activity> sent = proposal ? send_challenge(context, *proposal) : proposal.error();
    sent ? sent->dialogue(services) : console.say(sent.error().message);
}

}  // namespace arcade::connect
