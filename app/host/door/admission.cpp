// The rules of who gets in.

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/host/accounts/secret.hpp"
#include "app/host/door/door.hpp"
#include "app/host/door/wording.hpp"
#include "app/host/system/messages.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

Reply dismissal(std::string_view reason) {
    return {Verdict::dismiss, std::string(reason)};
}

Reply yes_if(bool condition) {
    return {condition ? Verdict::yes : Verdict::no};
}

OfferedKey key_in(std::string_view text) {
    std::vector<std::string> fields = split_fields(text);
    fields.resize(3);
    const auto plain = [](std::string_view field) { return printable(field.substr(0, 64)); };
    return {plain(fields[0]), plain(fields[1]), plain(fields[2].empty() ? fields[1] : fields[2])};
}

}  // namespace

Reply Door::take_step(Visitor& visitor, const Request& request, Time now) {
    const auto is = [&](Stage stage, Step step) {
        return visitor.stage == stage && request.step == step;
    };
    if (is(Stage::arrived, Step::name)) {
        return take_name(visitor, request.text);
    }
    if (is(Stage::named, Step::offer_key) || is(Stage::named, Step::prove_key)) {
        return take_key(visitor, request, now);
    }
    if (is(Stage::named, Step::no_key)) {
        return needs_no_answer(visitor) ? admit_newcomer(visitor, now)
                                        : Reply{Verdict::no, wording::before_question(open_)};
    }
    if (is(Stage::named, Step::answer)) {
        return needs_no_answer(visitor) ? admit_newcomer(visitor, now)
                                        : take_answer(visitor, request.text, now);
    }
    if (is(Stage::admitted, Step::greet)) {
        return greet(visitor, request.text, now);
    }
    if (is(Stage::greeted, Step::withdraw)) {
        return withdraw(visitor);
    }
    if (is(Stage::greeted, Step::start)) {
        return start(visitor);
    }
    return dismissal(visitor.stage == Stage::refused ? visitor.message : "That is out of order.");
}

Result<VisitorId> Door::admit_owner(std::string_view typed) {
    const Result<Name> name = Name::parse(typed);
    if (!name) {
        return name.error();
    }
    const std::vector<std::string> players = guests_.players_called(name->spelling());
    Visitor visitor{.address = Address::loopback(),
                    .name = *name,
                    .player = players.empty() ? name->spelling() : players.front(),
                    .is_new = players.empty(),
                    .is_owner = true};
    if (visitor.is_new) {
        // Nobody sees this ticket. The owner's Settings give another.
        if (!guests_.claim(*name, new_secret(), std::nullopt)) {
            return Error{quote(typed) + " looks like a guest's name. Choose another."};
        }
        guests_.set_organiser(visitor.player, true);
    } else if (guests_.find(visitor.player).value_or(Guest{}).banned) {
        return Error{fmt::format(
            "{0} is banned. Choose another name, or run `arcade host unban {0}`.", visitor.player)};
    }
    const VisitorId id{++arrivals_};
    start(visitors_.emplace(id, std::move(visitor)).first->second);
    return id;
}

Reply Door::take_name(Visitor& visitor, std::string_view typed) {
    const Result<Name> name = Name::parse(typed);
    if (!name) {
        return dismissal(wording::choose_another(name.error().message));
    }
    visitor.name = *name;
    visitor.stage = Stage::named;
    return yes_if(needs_no_answer(visitor));
}

Reply Door::take_key(Visitor& visitor, const Request& request, Time now) {
    const OfferedKey key = key_in(request.text);
    const bool banned =
        guests_.is_banned_key(key.fingerprint) || guests_.is_banned_key(key.certificate);
    const std::vector<std::string> players = guests_.players_called(visitor.name->spelling());
    const auto owner = std::ranges::find_if(players, [&](const std::string& player) {
        return guests_.has_key(player, key.fingerprint) || guests_.has_key(player, key.certificate);
    });
    if (request.step == Step::offer_key) {
        // Signing may cost a passphrase or a touch, so only the first unknown key is asked for.
        return yes_if(banned || owner != players.end() || !visitor.new_key);
    }
    if (banned) {
        return dismissal(wording::banned);
    }
    const PublicKey proved{key.type, key.fingerprint};
    if (owner != players.end()) {
        if (key.certificate != key.fingerprint && guests_.has_key(*owner, key.certificate)) {
            guests_.replace_certificate(key.certificate, proved);
        }
        return admit(visitor, *owner);
    }
    visitor.new_key = visitor.new_key.value_or(proved);
    // Saying no makes the client go on to its other keys, one of which may be known.
    return needs_no_answer(visitor) ? admit_newcomer(visitor, now) : Reply{Verdict::no};
}

Reply Door::take_answer(Visitor& visitor, std::string_view typed, Time now) {
    if (const auto wait = wrong_answers_.wait(visitor.address, now); wait.count() > 0) {
        return dismissal(wording::too_many("wrong answers", wait));
    }
    for (const std::string& player : guests_.players_called(visitor.name->spelling())) {
        if (guests_.is_ticket(player, typed)) {
            return admit_with_ticket(visitor, player);
        }
    }
    if (matches_hash(typed, hash_of_secret(guests_.door_code()))) {
        return admit_newcomer(visitor, now);
    }
    // OpenSSH sends an empty answer when it has no terminal to ask on, and that is no guess.
    if (!trim(typed).empty()) {
        wrong_answers_.spend(visitor.address, now);
        log_(fmt::format("Wrong answer for {} from {}.", visitor.name->spelling(),
                         visitor.address.text()));
    }
    if (++visitor.wrong_answers < limits_.answers_per_login) {
        return {Verdict::no, std::string(wording::wrong_answer)};
    }
    return dismissal(open_
                         ? wording::taken()
                         : fmt::format("{} The host can give you either.", wording::wrong_answer));
}

Reply Door::admit_newcomer(Visitor& visitor, Time now) {
    if (const auto obstacle = obstacle_to_new_name(visitor, now)) {
        return dismissal(*obstacle);
    }
    visitor.is_new = true;
    return admit(visitor, visitor.name->spelling());
}

Reply Door::admit_with_ticket(Visitor& visitor, const std::string& player) {
    Reply reply = admit(visitor, player);
    visitor.message = wording::key_advice;
    if (reply.verdict == Verdict::yes && visitor.new_key) {
        try {
            visitor.message = guests_.add_key(player, *visitor.new_key)
                                  ? wording::key_added(*visitor.new_key)
                                  : std::string(wording::too_many_keys);
        } catch (const GuestFileError& failure) {
            failed_(failure);
            visitor.message =
                "Your key is not added. " + wording::cannot_keep(failure.fault) + "\n";
        }
    }
    return reply;
}

Reply Door::admit(Visitor& visitor, const std::string& player) {
    if (guests_.find(player).value_or(Guest{}).banned) {
        return dismissal(wording::banned);
    }
    if (count(&Visitor::is_in) >= limits_.guests) {
        return dismissal(wording::full);
    }
    // A name that has been used is no longer its claimant's to withdraw.
    for (auto& [id, other] : visitors_) {
        if (other.stage == Stage::greeted && other.player == player) {
            other.is_new = false;
        }
    }
    visitor.player = player;
    visitor.stage = Stage::admitted;
    return {Verdict::yes};
}

Reply Door::greet(Visitor& visitor, std::string_view command, Time now) {
    if (visitor.is_new) {
        // Others may have been admitted under this name, or from this address, meanwhile.
        if (const auto obstacle = obstacle_to_new_name(visitor, now)) {
            return dismissal(*obstacle);
        }
        const std::string ticket = new_secret();
        if (!guests_.claim(*visitor.name, ticket, visitor.new_key)) {
            return dismissal(wording::taken());
        }
        new_names_.spend(visitor.address, now);
        visitor.message = wording::welcome(visitor.player, ticket, visitor.new_key);
    }
    visitor.stage = Stage::greeted;
    // A key and a command together may be a script, which has no need of the ticket.
    const bool pauses = visitor.is_new && (!visitor.new_key || command.empty());
    return {pauses ? Verdict::pause : Verdict::yes, std::exchange(visitor.message, {})};
}

Reply Door::withdraw(Visitor& visitor) {
    if (visitor.is_new) {
        guests_.release(visitor.player);
    }
    return dismissal("Your ssh is taking no output.");
}

Reply Door::start(Visitor& visitor) {
    visitor.stage = Stage::playing;
    note_connections_of(visitor.player);
    log_(fmt::format("{} joined from {}{}.", visitor.player, visitor.address.text(),
                     visitor.is_new ? ", for the first time" : ""));
    return {Verdict::yes};
}

bool Door::needs_no_answer(const Visitor& visitor) const {
    return open_ && guests_.players_like(*visitor.name).empty();
}

std::optional<std::string> Door::obstacle_to_new_name(const Visitor& visitor, Time now) const {
    if (!guests_.players_called(visitor.name->spelling()).empty()) {
        return wording::taken();
    }
    if (const std::set<std::string> alike = guests_.players_like(*visitor.name); !alike.empty()) {
        return wording::looks_like(*alike.begin());
    }
    if (guests_.count() >= limits_.names) {
        return std::string(wording::no_more_names);
    }
    const auto wait = new_names_.wait(visitor.address, now);
    if (wait.count() > 0 && !is_exempt(visitor.address)) {
        return wording::too_many("new names", wait);
    }
    return std::nullopt;
}

}  // namespace arcade::host
