#include <fmt/format.h>

#include "ui/catalogue/history_words.hpp"
#include "ui/catalogue/progress.hpp"
#include "ui/lines/home/action_menu.hpp"
#include "ui/lines/home/main_menu.hpp"

namespace arcade::lines {
namespace {

class HistoryBrowser {
public:
    HistoryBrowser(const Catalogue& catalogue, const Services& services)
        : catalogue_(catalogue), services_(services) {}

    /// Nothing for Back.
    Handler choose_game() {
        const std::vector<Listing> games = services_.archive.list(page_);
        ActionMenu menu(games.empty() ? "There are no games to show." : "History, newest first",
                        services_);
        for (const Listing& game : games) {
            menu.add({.label = label_of(game)}, [this, game] { offer(game); });
        }
        if (std::ssize(games) == page_.count) {
            menu.add({"O", "Older games", {"older"}},
                     [this, last = games.back().id] { page_.before = last; });
        }
        menu.add({"F", "Filter by game", {"filter"}}, [this] { choose_filter(); });
        menu.add({"B", "Back"}, {});
        return menu.ask();
    }

private:
    [[nodiscard]] std::string label_of(const Listing& game) const {
        const std::string category = shown_category(catalogue_, game);
        return fmt::format("{}, {}{}: {}{}{}", game.played, catalogue_.title_of(game.kind),
                           category.empty() ? "" : ", " + category,
                           catalogue_.overview(services_.archive, game.id).headline,
                           game.summary.assisted ? ", assisted" : "",
                           game.summary.finished ? "" : ", unfinished");
    }

    void choose_filter() {
        const auto filter = [this](const std::string& kind, bool only_unfinished) {
            return [this, kind, only_unfinished] {
                page_ = {.kind = kind, .count = page_.count, .only_unfinished = only_unfinished};
            };
        };
        ActionMenu menu("Show which games?", services_);
        for (const GameDescription& game : catalogue_.games) {
            menu.add({.label = game.title}, filter(game.kind, false));
        }
        menu.add({"U", "Unfinished"}, filter("", true));
        menu.add({"A", "All"}, filter("", false));
        menu.ask()();
    }

    void offer(const Listing& game) {
        ActionMenu menu(label_of(game), services_);
        if (!game.summary.finished) {
            menu.add({"C", "Continue"}, [&] {
                services_.console.report(
                    catalogue_.resume(services_.archive.open(game.id), services_));
            });
        }
        const Result<Record> record = services_.archive.record(game.id);
        const auto mode = record ? catalogue_.mode_of(*record) : record.error();
        if (mode && (*mode)->replay_in_lines) {
            menu.add({"R", "Replay", {"review"}}, [&] {
                services_.console.report((*mode)->replay_in_lines(*record, services_));
            });
        }
        if (record && !record->is_shared()) {
            menu.add({"D", "Delete"}, [&] { confirm_and_delete(game); });
        }
        menu.add({"B", "Back"}, [] {});
        menu.ask()();
    }

    void confirm_and_delete(const Listing& game) {
        services_.console.say(cost_of_deleting(catalogue_, game, services_));
        if (services_.console.confirm("Delete it for good? The statistics will still count it.")) {
            services_.console.report(
                delete_game(catalogue_, services_.archive, services_.preferences, game.id));
        }
    }

    const Catalogue& catalogue_;
    const Services& services_;
    HistoryPage page_{.count = 9};
};

}  // namespace

void browse_history(const Catalogue& catalogue, const Services& services) {
    HistoryBrowser browser(catalogue, services);
    run_menu([&] { return browser.choose_game(); });
}

}  // namespace arcade::lines
