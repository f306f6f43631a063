#include "app/guest/hosted_games.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "ui/account/dialogue.hpp"
#include "ui/account/screen.hpp"
#include "ui/account/wording.hpp"
#include "ui/blackjack/figures/statistics.hpp"
#include "ui/blackjack/hosting.hpp"
#include "ui/dice/hosting.hpp"
#include "ui/lobby/activities.hpp"

namespace arcade::app {
namespace {

bool is_shared_category(const Totals& totals) {
    return totals.category.contains("shared");
}

/// After every solo category.
CategoryName shared_category_name(const Fields& category) {
    constexpr int last = 1'000'000;
    return {"friends, " + printable(lookup(category, "shared")), last};
}

std::vector<kit::Figure> shared_figures(const Totals& totals, const SharedFigures& own) {
    std::vector<kit::Figure> figures{{"With " + shared_category_name(totals.category).name}};
    kit::append(figures, kit::record_figures(totals));
    if (own) {
        kit::append(figures, own(totals));
    } else if (totals.sums.contains("won")) {
        kit::append(figures,
                    kit::gain_figures({{"Won", Money::from_cents(lookup(totals.sums, "won"))}}));
    }
    return figures;
}

void add_shared_categories(GameDescription& game, const SharedFigures& figures) {
    game.category_name = [solo = game.category_name](const Fields& category) {
        return category.contains("shared") ? shared_category_name(category) : solo(category);
    };
    game.statistics = [solo = game.statistics, figures](const std::vector<Totals>& all,
                                                        Archive& archive,
                                                        Preferences& preferences) {
        const auto first_shared = std::ranges::find_if(all, is_shared_category);
        std::vector<kit::StatisticsPage> pages =
            solo({all.begin(), first_shared}, archive, preferences);
        std::for_each(first_shared, all.end(), [&](const Totals& totals) {
            kit::append(pages.front().figures, shared_figures(totals, figures));
        });
        return pages;
    };
}

Activity account_activity(account::Account& account) {
    return {std::string(account::wording::title), "keys",
            [&account](const kit::Services&) { return account_screen(account); },
            [&account](const plain::Services& services) {
                account_dialogue(services.console, account);
            }};
}

}  // namespace

void add_shared_game(online::Context& context, Catalogue& catalogue,
                     online::SharedGameDescription shared, GameMode mode,
                     const SharedFigures& figures) {
    mode.accepts = [](const Fields& options) {
        return options.contains("shared") ? Status{} : Error{"It is not a shared game."};
    };
    mode.resume = [enter = shared.screen](const SavedGame& saved, const kit::Services& services) {
        return enter(saved.id, services);
    };
    mode.resume_in_lines = [enter = shared.dialogue](const SavedGame& saved,
                                                     const plain::Services& services) {
        return enter(saved.id, services);
    };
    GameDescription& game =
        *std::ranges::find(catalogue.games, shared.kind, &GameDescription::kind);
    game.modes.insert(game.modes.begin(), std::move(mode));
    add_shared_categories(game, figures);
    context.games.push_back(std::move(shared));
}

void add_hosted_places(online::Context& context, Catalogue& catalogue,
                       const std::shared_ptr<connect::Computer>& computer,
                       account::Account& account) {
    host_connect_four(context, catalogue, computer);
    add_shared_game(context, catalogue, blackjack::shared_description(context),
                    blackjack::shared_mode(catalogue.player), blackjack::casino_figures);
    context.leaderboards.push_back(blackjack::accuracy_board());
    add_shared_game(context, catalogue, dice::shared_description(context),
                    dice::shared_mode(catalogue.player));
    catalogue.activities.insert(catalogue.activities.begin(), online::friends(context));
    catalogue.settings.push_back(account_activity(account));
}

}  // namespace arcade::app
