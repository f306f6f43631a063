#include "engine/connect/hosted/match_text.hpp"
#include "ui/connect/control/hosted/challenge.hpp"
#include "ui/connect/control/set_up.hpp"
#include "ui/connect/screens/board/scene.hpp"
#include "ui/connect/screens/hosted/screens.hpp"
#include "ui/kit/form.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/screens.hpp"

namespace arcade::connect {
namespace {

class ChallengeScreen final : public kit::Form {
public:
    ChallengeScreen(hosted::Context& context, std::string opponent, kit::Services services)
        : context_(context),
          services_(std::move(services)),
          set_up_(services_.preferences, std::move(opponent)) {}

    [[nodiscard]] kit::Header header(Millis /*now*/) const override {
        return {"Challenge", board_name(set_up_.shape)};
    }

    [[nodiscard]] std::string_view help_page() const override { return "friends"; }

private:
    std::vector<kit::Field> fields(Millis /*now*/) override {
        std::vector<kit::Field> rows =
            kit::fields_of(control::joined({{set_up_.opponent_setting()},
                                            set_up_.term_settings(),
                                            shape_settings(set_up_.shape)}));
        rows.push_back(kit::button_field("Challenge", "It reaches them even in another game.",
                                         [this] { return send(); }));
        return rows;
    }

    void draw_preview(kit::Canvas& canvas, kit::Rect area, Millis /*now*/) const override {
        const Shape shape = set_up_.shape;
        if (check_shape(shape) && area.size().holds({shape.columns + 2, shape.rows + 2})) {
            draw_scene(canvas, fit_board(area, shape), {Board(shape)});
        }
    }

    kit::Transition send() {
        const Result<hosted::Proposal> proposal = set_up_.accept();
        if (!proposal) {
            return kit::Transition::refuse(proposal.error());
        }
        const Result<Activity> sent = send_challenge(context_, *proposal);
        return hosted::go_on_to(sent ? sent->screen(services_) : sent.error());
    }

    hosted::Context& context_;
    kit::Services services_;
    ChallengeSetUp set_up_;
};

}  // namespace

kit::ScreenPtr challenge_screen(hosted::Context& context, const std::string& opponent,
                                const kit::Services& services) {
    return std::make_unique<ChallengeScreen>(context, opponent, services);
}

}  // namespace arcade::connect
