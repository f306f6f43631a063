#pragma once

#include <memory>

#include <libssh/callbacks.h>
#include <libssh/libssh.h>
#include <libssh/server.h>

// Owners of libssh's objects.

namespace arcade::host {

template <auto Free>
struct FreeWith {
    void operator()(auto* object) const { Free(object); }
};

using SshBind = std::unique_ptr<ssh_bind_struct, FreeWith<ssh_bind_free>>;
using SshEvent = std::unique_ptr<ssh_event_struct, FreeWith<ssh_event_free>>;
using SshKey = std::unique_ptr<ssh_key_struct, FreeWith<ssh_key_free>>;
using SshSession = std::unique_ptr<ssh_session_struct, FreeWith<ssh_free>>;
using SshString = std::unique_ptr<ssh_string_struct, FreeWith<ssh_string_free>>;
using SshText = std::unique_ptr<char, FreeWith<ssh_string_free_char>>;

}  // namespace arcade::host
