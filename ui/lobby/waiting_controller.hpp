#pragma once

#include <memory>
#include <optional>
#include <string>

#include "ui/control/controller.hpp"
#include "ui/lobby/context.hpp"

namespace arcade::hosted {

/// Between a challenge and its answer.
class WaitingController final : public control::Controller {
public:
    WaitingController(Context& context, Challenge challenge);

    /// "Waiting for bo."
    [[nodiscard]] std::string title() const;
    /// With who opens.
    [[nodiscard]] std::string terms() const { return context_.describe(challenge_); }
    /// That nobody has the name, with any like it. Otherwise empty.
    [[nodiscard]] const std::string& doubt() const { return doubt_; }
    /// What becomes of the challenge if the guest leaves.
    [[nodiscard]] std::string advice() const;

    /// Once it is accepted or off. Why it is off has been reported.
    [[nodiscard]] bool over() const { return is_off_ || challenge_.match; }
    [[nodiscard]] std::optional<Activity> match() const;

    control::Actions actions() override;
    /// Takes the news.
    Status advance() override;

private:
    Context& context_;
    Challenge challenge_;
    std::unique_ptr<Presence> presence_;
    std::string doubt_;
    NewsCheck news_;
    bool is_off_ = false;
};

}  // namespace arcade::hosted
