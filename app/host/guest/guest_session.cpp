#include "app/host/guest/guest_session.hpp"

#include <cstdlib>
#include <limits>
#include <map>
#include <ostream>

#include "app/cli/launch.hpp"
#include "app/commands/history.hpp"
#include "app/commands/saved_data.hpp"
#include "app/games/games.hpp"
#include "app/host/guest/guest_store.hpp"
#include "app/host/guest/host_client.hpp"
#include "app/host/guest/hosted_games.hpp"
#include "app/host/guest/request.hpp"
#include "app/host/guest/search_queue.hpp"
#include "app/host/hub/file_desk.hpp"
#include "app/host/system/shared_mark.hpp"
#include "app/store/json.hpp"
#include "app/streams/failure.hpp"
#include "engine/core/text.hpp"
#include "ui/connect/control/hosted/rated_matches.hpp"
#include "ui/connect/tournaments/bell.hpp"
#include "ui/connect/tournaments/commands.hpp"
#include "ui/connect/tournaments/places.hpp"
#include "ui/lines/home/main_menu.hpp"
#include "ui/lobby/activities.hpp"
#include "ui/lobby/dialogues.hpp"
#include "ui/lobby/lobby_items.hpp"

namespace arcade::app {
namespace {

/// A screen stands still while it waits for the file's lock, and then says that it is not saving.
constexpr store::DataFile::Wait longest_freeze{2000};

HostLink link_to(hosted::Context& context, control::WorkQueue queue) {
    return {.descriptor = context.hub.descriptor(),
            .take_news =
                [&context] {
                    context.hub.take_news();
                    context.after_news();
                },
            .banner =
                [&context] {
                    const bool in_lobby = context.hub.location().place == hosted::Place::lobby;
                    return in_lobby ? std::string() : context.notices.banner();
                },
            .take_announcements = [&context] { return context.notices.take_announcements(); },
            .with_notices =
                [&context](lines::Console& console, const std::function<void()>& dialogue) {
                    with_news(context, console, [] { return false; }, dialogue);
                },
            .queue = std::move(queue)};
}

/// Nothing for a guest who came by SSH, whose environment the host has made.
std::optional<Fields> owners_wishes() {
    const char* const wishes = std::getenv(host::owner_variable);
    return wishes == nullptr ? std::nullopt : std::optional(store::fields_from_json(wishes));
}

class GuestSession {
public:
    GuestSession(const std::string& host_folder, const std::string& player, HostClient& host)
        : store_(host_folder, player, std::bind_front(&HostClient::find_player, &host)),
          context_{store_.hub()},
          queue_(search_queue(host_folder)),
          log_(host_folder, "off"),
          launch_{.store = store_, .log = log_, .seeds = SeedSequence(Arguments().seed())} {
        const GameResources resources{make_computer(queue_),
                                      connect::rated_matches_of(store_.hub(), store_)};
        Catalogue& catalogue = launch_.catalogue;
        catalogue = catalogue_of(all_games(resources), player);
        add_hosted_places(context_, catalogue, resources, host);
        context_.order = std::bind_front(&HostClient::order, &host);
        context_.add_items = std::bind_front(tournament::add_lobby_items, venue_);
        catalogue.call = calls_to_guest(venue_);
        store_.title_of = std::bind_front(&Catalogue::title_of, &catalogue);
        store_.after_remembering = [this] { publish_scores(); };
    }

    ExitStatus serve(const Request& request, const Streams& streams) {
        if (request.kind == Request::Kind::tournament) {
            const Result<tournament::Reply> reply = tournament::obey(venue_, request.subject);
            if (!reply) {
                // It may be several lines, and quotes whatever was typed.
                streams.err << reply.error().message << '\n';
                return ExitStatus::failure;
            }
            if (const auto* const activity = std::get_if<Activity>(&*reply)) {
                return play([activity] { return *activity; }, streams);
            }
            streams.out << std::get<std::string>(*reply);
        } else if (request.kind == Request::Kind::home) {
            return play({}, streams);
        } else if (!print(request.kind, streams.out)) {
            return play([&] { return opening(request); }, streams);
        }
        check_read(store_, "arcade's data");
        finish_output(streams.out);
        return ExitStatus::success;
    }

private:
    /// False if the request is not one that only prints.
    bool print(Request::Kind kind, std::ostream& out) {
        if (kind == Request::Kind::history) {
            print_history_json(out, launch_.catalogue, store_);
            return true;
        }
        if (kind == Request::Kind::tournaments) {
            out << list_of_tournaments(venue_);
            return true;
        }
        std::vector<std::string> lines;
        if (kind == Request::Kind::who) {
            lines = who_is_here(context_.hub);
        } else if (kind == Request::Kind::leaders) {
            lines =
                context_.leaderboards.front().lines(context_.hub, std::numeric_limits<int>::max());
        } else {
            return false;
        }
        for (const std::string& line : lines) {
            out << line << '\n';
        }
        if (lines.empty()) {
            out << (kind == Request::Kind::who ? "Nobody else is here.\n"
                                               : "Nobody has a rating yet.\n");
        }
        return true;
    }

    /// Without a first place, it begins on the home screen.
    ExitStatus play(const std::function<Result<Activity>()>& first_place, const Streams& streams) {
        const std::unique_ptr<hosted::Presence> presence = context_.hub.enter_location({});
        host::rely_on_shared_mark();
        context_.keep_what_is_offered(launch_.catalogue);
        const std::optional<Fields> owner = owners_wishes();
        const std::optional<terminal::Profile> profile =
            owner && owner->contains(host::owner_field::line_mode) ? std::nullopt
                                                                   : terminal::probe();
        if (profile) {
            store_.hub().shared_file().set_patience(longest_freeze);
        }
        if (first_place) {
            const Result<Activity> first = first_place();
            if (!first) {
                throw std::runtime_error(first.error().message);
            }
            launch_.first_screen = first->screen;
            launch_.first_dialogue = [this, dialogue = first->dialogue](const auto& services) {
                tell_missed_results(context_.hub, services.console);
                dialogue(services);
            };
            context_.offers_more = false;
        }
        launch_.settings = kit::Settings::decode(store_.recall(kit::Settings::preference));
        if (launch_.settings.name.empty()) {
            launch_.settings.name = context_.hub.player();
        }
        launch_.words = true;
        if (owner) {
            receive_owner(*owner);
        }
        context_.after_news = [this, &streams, news = hosted::NewsCheck()]() mutable {
            if (news.has_news_apart_from_moves(context_.hub) && bell_.is_due()) {
                streams.out << '\a' << std::flush;
            }
        };
        launch_.host = link_to(context_, queue_);
        launch_.host->is_busy = [this] { return store_.hub().shared_file().is_busy(); };
        publish_scores();
        const ExitStatus status =
            profile ? play_full_screen(launch_, *profile) : play_line_mode(launch_, streams);
        if (const Status saved = store_.finish(); !saved) {
            streams.err << printable(saved.error().message) << '\n';
        }
        return status;
    }

    /// The owner starts in the lobby, in an arcade that looks like their own.
    void receive_owner(const Fields& wishes) {
        store_.hub().note_owner();
        const std::string name = launch_.settings.name;
        launch_.settings = kit::Settings::decode(wishes);
        launch_.settings.name = name;
        launch_.words = wishes.contains(host::owner_field::words);
        context_.opens_on_invitation = wishes.contains(host::owner_field::invitation);
        context_.parting_remark =
            wishes.contains(host::owner_field::hosting)
                ? "You are still hosting, and your guests play on. Quit to stop."
                : "You are still in the hosted arcade. Quit to leave it.";
        const Activity lobby = hosted::friends(context_);
        launch_.first_screen = lobby.screen;
        launch_.first_dialogue = [this, lobby](const lines::Services& services) {
            lobby.dialogue(services);
            run_main_menu(launch_.catalogue, services);
        };
    }

    Result<Activity> opening(const Request& request) {
        if (request.kind == Request::Kind::table) {
            return hosted::take_a_seat(context_, request.subject);
        }
        return (request.kind == Request::Kind::watch ? hosted::watch : hosted::play_with)(
            context_, request.subject);
    }

    void publish_scores() {
        for (const hosted::Leaderboard& board : context_.leaderboards) {
            const std::optional<std::int64_t> score =
                board.score ? board.score(store_, store_) : std::nullopt;
            if (score && std::exchange(published_[board.name], score) != score) {
                context_.hub.set_score(board.name, *score);
            }
        }
    }

    GuestStore store_;
    hosted::Context context_;
    hosted::FileDesk desk_{store_.hub()};
    tournament::Venue venue_{context_, desk_};
    tournament::Bell bell_{store_.hub(), store_};
    control::WorkQueue queue_;
    Log log_;
    Launch launch_;
    std::map<std::string, std::optional<std::int64_t>> published_;
};

}  // namespace

ExitStatus serve_guest(const std::string& host_folder, const std::string& player,
                       std::string_view command, const Streams& streams) {
    HostClient host;
    const Result<Request> request =
        Request::parse(command, std::bind_front(&HostClient::find_player, &host));
    if (!request) {
        streams.err << request.error().message << '\n';
        return ExitStatus::bad_usage;
    }
    return GuestSession(host_folder, player, host).serve(*request, streams);
}

}  // namespace arcade::app
