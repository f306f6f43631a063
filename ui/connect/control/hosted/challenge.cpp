#include "ui/connect/control/hosted/challenge.hpp"

#include "engine/connect/hosted/match.hpp"
#include "engine/connect/shape_format.hpp"
#include "engine/core/text.hpp"

namespace arcade::connect {
namespace {

constexpr std::string_view last_challenge = "challenge";
constexpr std::size_t longest_guest_name = 20;

/// A form steps through the usual ones, and any can be typed.
control::Setting time_setting(hosted::TimeControl& time) {
    control::Setting setting = control::choice_setting(
        {"Time", "Minutes each, plus seconds for every move; or days for a move.", "Clock"}, time,
        hosted::usual_time_controls, [](const hosted::TimeControl& choice) {
            return control::ChoiceName{choice.text(), capitalised(choice.description())};
        });
    setting.range = "none, 5+3 or the like, or 3 days";
    setting.set = [&time](std::string_view typed) -> Status {
        const Result<hosted::TimeControl> parsed = hosted::TimeControl::parse(typed);
        if (!parsed) {
            return parsed.error();
        }
        time = *parsed;
        return {};
    };
    return setting;
}

}  // namespace

hosted::Terms usual_terms() {
    return {std::string(Match::kind), encode_shape({})};
}

ChallengeSetUp::ChallengeSetUp(Preferences& preferences, std::string opponent)
    : preferences_(preferences), opponent_(std::move(opponent)) {
    const Fields last = overlaid(usual_terms().encode(), preferences.recall(last_challenge));
    const auto terms = hosted::Terms::decode(std::string(Match::kind), last);
    if (const Result<Shape> last_shape = decode_shape(last); terms && last_shape) {
        shape = *last_shape;
        rated_ = terms->rated;
        time_ = terms->time;
    }
}

control::Setting ChallengeSetUp::opponent_setting() {
    return control::text_setting(
        {"Opponent", "Type a name, even of someone who has not come yet.", "Whom"}, opponent_,
        longest_guest_name, "anyone");
}

control::Settings ChallengeSetUp::term_settings() {
    return {control::switch_setting({"Stakes", "A rated game changes both your ratings.", "Rated"},
                                    rated_, "Friendly", "Rated"),
            time_setting(time_),
            control::switch_setting({"Opener", "Who moves first.", "Do you open"}, opens_,
                                    "They do", "You")};
}

Result<hosted::Challenge> ChallengeSetUp::send(hosted::Hub& hub) const {
    if (const Status allowed = check_shape(shape); !allowed) {
        return allowed.error();
    }
    const hosted::Terms terms{std::string(Match::kind), encode_shape(shape), rated_, time_};
    preferences_.remember(last_challenge, terms.encode());
    return hub.challenge(trim(opponent_), terms, opens_);
}

}  // namespace arcade::connect
