// The rules of who gets in.

#include <fmt/format.h>

#include "app/host/door/door.hpp"
#include "app/host/door/wording.hpp"
#include "app/host/guests/secret.hpp"
#include "engine/core/text.hpp"

namespace arcade::host {
namespace {

Reply dismissal(std::string_view reason) {
    return {Verdict::dismiss, std::string(reason)};
}

Reply yes_if(bool condition) {
    return {condition ? Verdict::yes : Verdict::no};
}

PublicKey key_in(std::string_view text) {
    const std::size_t space = text.find(' ');
    return {printable(text.substr(0, space)), printable(text.substr(space + 1))};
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
        return greet(visitor, request.text);
    }
    if (is(Stage::greeted, Step::start)) {
        return start(visitor, now);
    }
    return dismissal(visitor.stage == Stage::refused ? visitor.message : "That is out of order.");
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
    const PublicKey key = key_in(request.text);
    const bool banned = guests_.is_banned(key);
    const bool known = guests_.has_key(*visitor.name, key);
    if (request.step == Step::offer_key) {
        // Signing may cost a passphrase or a touch, so only the first unknown key is asked for.
        return yes_if(banned || known || !visitor.new_key);
    }
    if (banned) {
        return dismissal(wording::banned);
    }
    if (known) {
        return admit(visitor);
    }
    visitor.new_key = visitor.new_key.value_or(key);
    // Saying no makes the client go on to its other keys, one of which may be known.
    return needs_no_answer(visitor) ? admit_newcomer(visitor, now) : Reply{Verdict::no};
}

Reply Door::take_answer(Visitor& visitor, std::string_view typed, Time now) {
    if (const auto wait = wrong_answers_.wait(visitor.address, now); wait.count() > 0) {
        return dismissal(wording::too_many("wrong answers", wait));
    }
    const bool is_ticket = guests_.is_ticket(*visitor.name, typed);
    const bool is_door_code = matches_hash(typed, hash_of_secret(guests_.door_code()));
    if (is_ticket) {
        return admit_with_ticket(visitor);
    }
    if (is_door_code) {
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
    visitor.new_ticket = new_secret();
    visitor.message =
        wording::welcome(*visitor.name, visitor.new_ticket, visitor.new_key.has_value());
    return admit(visitor);
}

Reply Door::admit_with_ticket(Visitor& visitor) {
    Reply reply = admit(visitor);
    if (reply.verdict == Verdict::yes && visitor.new_key) {
        visitor.message = guests_.add_key(*visitor.name, *visitor.new_key) ? wording::key_added
                                                                           : wording::key_not_added;
    } else {
        visitor.message = wording::key_advice;
    }
    return reply;
}

Reply Door::admit(Visitor& visitor) {
    if (guests_.find(*visitor.name).value_or(Guest{}).banned) {
        return dismissal(wording::banned);
    }
    if (count(&Visitor::is_in) >= limits_.guests) {
        return dismissal(wording::full);
    }
    visitor.stage = Stage::admitted;
    return {Verdict::yes};
}

Reply Door::greet(Visitor& visitor, std::string_view command) {
    const bool is_new = !visitor.new_ticket.empty();
    if (is_new && guests_.find(*visitor.name)) {
        return dismissal(wording::taken());
    }
    visitor.stage = Stage::greeted;
    // A key and a command together may be a script, which has no need of the ticket.
    const bool pauses = is_new && (!visitor.new_key || command.empty());
    return {pauses ? Verdict::pause : Verdict::yes, visitor.message};
}

Reply Door::start(Visitor& visitor, Time now) {
    const bool is_new = !visitor.new_ticket.empty();
    if (is_new) {
        // Others may have been admitted under this name, or from this address, meanwhile.
        if (const auto obstacle = obstacle_to_new_name(visitor, now)) {
            return dismissal("That ticket is void. " + *obstacle);
        }
        if (!guests_.claim(*visitor.name, visitor.new_ticket, visitor.new_key)) {
            return dismissal(wording::taken());
        }
        new_names_.spend(visitor.address, now);
    }
    const Result<Name> claimed = Name::parse(guests_.find(*visitor.name).value_or(Guest{}).name);
    if (!claimed) {
        return dismissal("That name is no longer on the list of guests.");
    }
    visitor = {visitor.address, Stage::playing, *claimed};
    note_connections(*claimed);
    log_(fmt::format("{} joined from {}{}.", claimed->spelling(), visitor.address.text(),
                     is_new ? ", for the first time" : ""));
    return {Verdict::yes, claimed->spelling()};
}

bool Door::needs_no_answer(const Visitor& visitor) const {
    return open_ && !guests_.find(*visitor.name);
}

std::optional<std::string> Door::obstacle_to_new_name(const Visitor& visitor, Time now) const {
    if (guests_.find(*visitor.name)) {
        return wording::taken();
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
