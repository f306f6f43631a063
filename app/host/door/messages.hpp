#pragma once

#include <string>

// What a connection's process asks the main one, which alone decides who gets in.

namespace arcade::host {

/// In the order in which a visitor takes them.
enum class Step : char {
    /// With the name. Yes means that it needs no door code or ticket.
    name,
    /// With the fields of an OfferedKey. Yes means that the client should sign with it.
    offer_key,
    /// The same, once it has signed. From here on, yes admits the visitor.
    prove_key,
    /// The client has no more keys. No comes with what to say before the question.
    no_key,
    /// With the door code or ticket. No comes with the reason.
    answer,
    /// With the visitor's command, if any. The reply has what to show them, such as a new ticket.
    /// A newcomer's name is theirs from here on.
    greet,
    /// The greeting could not be sent, so a new name is free again.
    withdraw,
    /// The greeting has been sent.
    start,

    // The rest are for the guest's arcade, and not for the Door.

    /// With the fields of an ArcadeRequest. Yes comes with the descriptors of its streams.
    launch,
    /// With the number of a signal for it. There is no reply.
    signal,
    /// With what has gone wrong in the connection's process, for the log. There is no reply.
    failure,
};

struct Request {
    Step step = Step::name;
    std::string text;
};

enum class Verdict : char {
    no,
    yes,
    /// Yes, and a visitor with a terminal needs time to read the text.
    pause,
    /// End the connection, with the text as the reason. This one may also come unasked.
    dismiss,
    /// The arcade has ended, with the status in the text. It comes unasked.
    arcade_ended,
};

struct Reply {
    Verdict verdict = Verdict::no;
    std::string text;
};

struct OfferedKey {
    /// For a certificate, these two are of the key that it certifies.
    std::string type;
    std::string fingerprint;
    /// The whole certificate's fingerprint, if it is one.
    std::string certificate;
};

}  // namespace arcade::host
