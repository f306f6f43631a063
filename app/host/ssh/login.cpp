#include "app/host/ssh/login.hpp"

#include <exception>

#include "app/host/ssh/key_fingerprint.hpp"
#include "app/host/ssh/wrapping.hpp"
#include "app/host/system/messages.hpp"

namespace arcade::host {
namespace {

constexpr int methods_without_password = SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE;

std::string text_or_empty(const char* text) {
    return text == nullptr ? "" : text;
}

}  // namespace

Login::Login(ssh_session session, DoorClient& door, const Limits& limits)
    : session_(session), door_(door), attempts_left_(limits.attempts_per_login) {
    ssh_set_auth_methods(session, methods_without_password | SSH_AUTH_METHOD_PASSWORD);
    const auto on_message = [](ssh_session, ssh_message message, void* self) noexcept {
        constexpr int handled = 0;
        constexpr int default_reply = 1;
        if (ssh_message_type(message) != SSH_REQUEST_AUTH) {
            return default_reply;
        }
        auto& login = *static_cast<Login*>(self);
        try {
            login.take(message);
        } catch (const std::exception& failure) {
            login.door_.dismiss(failure.what());
        }
        return handled;
    };
    ssh_set_message_callback(session, on_message, this);
}

void Login::take(ssh_message message) {
    if (--attempts_left_ < 0) {
        door_.dismiss("Your ssh made too many attempts. Try it with -o IdentitiesOnly=yes.");
    }
    if (ssh_message_auth_kbdint_is_response(message) == 0) {
        take_name(text_or_empty(ssh_message_auth_user(message)));
    }
    if (door_.dismissal()) {
        return;
    }
    switch (ssh_message_subtype(message)) {
        case SSH_AUTH_METHOD_PUBLICKEY:
            take_key(message);
            break;
        case SSH_AUTH_METHOD_INTERACTIVE:
            take_interactive(message);
            break;
        case SSH_AUTH_METHOD_PASSWORD:
            take_password(message);
            break;
        // Granting "none", even at an open door, would stop clients from offering their keys.
        default:
            reply(message, Verdict::no);
    }
}

void Login::take_name(const std::string& name) {
    if (name_) {
        // Otherwise one name's proof could admit another.
        if (name != *name_) {
            door_.dismiss("The name cannot change while signing in.");
        }
        return;
    }
    name_ = name;
    const Verdict verdict = door_.ask(Step::name, name).verdict;
    if (verdict == Verdict::yes && client_is("dropbear")) {
        // It may try a password first, and would ask for one though none is needed.
        ssh_set_auth_methods(session_, methods_without_password);
    } else if (verdict != Verdict::dismiss && !client_is_well_known()) {
        send_banner(verdict == Verdict::yes
                        ? "If you are asked for a password, anything will do."
                        : "If you are asked for a password, give the door code or ticket.");
    }
}

void Login::take_key(ssh_message message) {
    const OfferedKey key = identify(ssh_message_auth_pubkey(message));
    const std::string text = join_fields({key.type, key.fingerprint, key.certificate});
    // Without a valid signature it is only a question, which proves nothing.
    if (ssh_message_auth_publickey_state(message) == SSH_PUBLICKEY_STATE_VALID) {
        reply(message, door_.ask(Step::prove_key, text).verdict);
    } else if (door_.ask(Step::offer_key, text).verdict == Verdict::yes) {
        ssh_message_auth_reply_pk_ok_simple(message);
    } else {
        reply(message, Verdict::no);
    }
}

void Login::take_interactive(ssh_message message) {
    if (ssh_message_auth_kbdint_is_response(message) != 0) {
        const bool answered = ssh_userauth_kbdint_getnanswers(session_) == 1;
        const Reply judged =
            door_.ask(Step::answer,
                      answered ? text_or_empty(ssh_userauth_kbdint_getanswer(session_, 0)) : "");
        complaint_ = judged.text;
        reply(message, judged.verdict);
        return;
    }
    const Reply preface = door_.ask(Step::no_key);
    if (preface.verdict != Verdict::no) {
        reply(message, preface.verdict);
        return;
    }
    const char* prompt = "Door code or ticket: ";
    char echoes = 0;
    // The others end the line themselves.
    const std::string instruction =
        wrapped(complaint_.empty() ? preface.text : complaint_, narrowest_window) +
        (client_is("dropbear") ? "\n" : "");
    ssh_message_auth_interactive_request(message, "", instruction.c_str(), 1, &prompt, &echoes);
}

void Login::take_password(ssh_message message) {
    const Reply judged = door_.ask(Step::answer, text_or_empty(ssh_message_auth_password(message)));
    if (judged.verdict == Verdict::no) {
        send_banner(judged.text);
    }
    reply(message, judged.verdict);
}

void Login::reply(ssh_message message, Verdict verdict) {
    if (verdict == Verdict::yes) {
        admitted_ = true;
        ssh_message_auth_reply_success(message, 0);
    } else if (!door_.dismissal()) {
        ssh_message_reply_default(message);
    }
}

void Login::explain_dismissal(const std::string& reason) {
    if (name_ && !admitted_ && !client_is_well_known()) {
        send_banner(reason);
    }
}

void Login::send_banner(const std::string& text) {
    const SshString banner(ssh_string_from_char((text + "\r\n").c_str()));
    ssh_send_issue_banner(session_, banner.get());
}

bool Login::client_is(std::string_view software) const {
    return text_or_empty(ssh_get_clientbanner(session_)).find(software) != std::string::npos;
}

/// These two show our own question, and the reason for a disconnection, so they need no banner.
bool Login::client_is_well_known() const {
    return client_is("OpenSSH") || client_is("PuTTY");
}

}  // namespace arcade::host
