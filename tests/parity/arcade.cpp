#include "tests/parity/arcade.hpp"

#include <sstream>
#include <stdexcept>

#include "app/games/games.hpp"
#include "app/guest/guest_store.hpp"
#include "app/guest/hosted_games.hpp"
#include "app/online/upkeep.hpp"
#include "tests/e2e/harness/folder.hpp"
#include "tests/support/activities.hpp"
#include "ui/plain/home/main_menu.hpp"

namespace arcade::test {
namespace {

const std::shared_ptr<connect::Computer>& one_computer() {
    static const auto computer = app::make_computer();
    return computer;
}

}  // namespace

struct Arcade::Host {
    Folder folder;
    online::Upkeep upkeep{folder.path()};
};

struct Arcade::Player {
    class AccountWithOneKey final : public account::Account {
    public:
        [[nodiscard]] Result<std::vector<account::StoredKey>> keys() const override {
            return std::vector<account::StoredKey>{{{"ssh-ed25519", "SHA256:abc"}, "2026-12-26"}};
        }
        Status remove_key(const account::PublicKey& /*key*/) override { return {}; }
        Result<std::string> replace_ticket() override { return std::string("abcd-efgh"); }
    };

    Player(const std::string& name, const Host* host) {
        static const app::Games games = app::all_games(one_computer());
        catalogue = app::catalogue_of(games, name);
        if (host != nullptr) {
            store.emplace(host->folder.path(), name);
            context.emplace(store->hub());
            presence = store->hub().be_at({});
            app::add_hosted_places(*context, catalogue, one_computer(), account);
        }
    }

    Archive& archive() { return store ? static_cast<Archive&>(*store) : memory; }
    Preferences& preferences() { return store ? static_cast<Preferences&>(*store) : memory; }

    MemoryArchive memory;
    std::optional<app::GuestStore> store;
    std::optional<online::Context> context;
    std::unique_ptr<online::Presence> presence;
    AccountWithOneKey account;
    Catalogue catalogue;
};

Arcade::Arcade(bool hosted) : host_(hosted ? std::make_unique<Host>() : nullptr) {}

Arcade::~Arcade() = default;

Arcade::Player& Arcade::player_named(const std::string& name) {
    std::unique_ptr<Player>& player = players_[name];
    if (!player) {
        player = std::make_unique<Player>(name, host_.get());
    }
    if (player->store) {
        player->store->hub().take_news();
    }
    return *player;
}

std::string Arcade::type(const std::string& player, std::span<const std::string> lines,
                         std::size_t unheard) {
    std::stringstream in;
    for (const std::string& line : lines) {
        in << line << '\n';
    }
    std::ostringstream out;
    std::size_t asked = 0;
    const auto forget_the_way = [&] {
        if (asked++ == unheard && unheard > 0) {
            out.str("");
        }
    };
    plain::Console console(in, out,
                           {.end_prompt_lines = true,
                            .pictures = false,
                            .may_quit = true,
                            .before_asking = forget_the_way,
                            .input_descriptor = -1});
    Player& own = player_named(player);
    const plain::Services services{{own.archive(), own.preferences(), seeds_}, console};
    plain::converse([&] { run_main_menu(own.catalogue, services); });
    return asked > unheard ? out.str() : "";
}

kit::ScreenPtr Arcade::open(std::string_view place) {
    Player& ada = player_named("ada");
    const Catalogue& catalogue = ada.catalogue;
    const kit::Services services{{ada.archive(), ada.preferences(), seeds_, worker}, settings};
    const auto find = [&]() -> Result<kit::ScreenPtr> {
        if (place == "home") {
            return home::home_screen(home_.emplace(home::Context{catalogue, services, settings}));
        }
        if (place == "resume" || place == "replay") {
            const GameId latest = ada.archive().list({}).at(0).id;
            return place == "resume" ? catalogue.resume(ada.archive().open(latest), services)
                                     : catalogue.replay(latest, services);
        }
        if (place == "settings") {
            return home::settings_screen(
                home_.emplace(home::Context{catalogue, services, settings}));
        }
        for (const Activity* activity : all_activities(catalogue)) {
            if (activity->short_name == place) {
                return activity->screen(services);
            }
        }
        return Error{"There is no such place."};
    };
    Result<kit::ScreenPtr> screen = find();
    if (!screen) {
        throw std::runtime_error(std::string(place) + ": " + screen.error().message);
    }
    return *std::move(screen);
}

}  // namespace arcade::test
