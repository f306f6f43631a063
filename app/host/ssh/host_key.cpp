#include "app/host/ssh/host_key.hpp"

#include <stdexcept>

#include <fcntl.h>
#include <fmt/format.h>

#include "app/host/ssh/key_fingerprint.hpp"
#include "app/system/files.hpp"

namespace arcade::host {
namespace {

/// libssh's larger groups would let a client buy much of the host's time with a few bytes. It
/// skips those that it does not know, as it does the two post-quantum ones before version 0.12.
constexpr const char* key_exchanges =
    "mlkem768x25519-sha256,sntrup761x25519-sha512@openssh.com,"
    "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256,"
    "diffie-hellman-group14-sha256";

SshKey read_key(const std::string& path) {
    ssh_key key = nullptr;
    // An empty passphrase keeps OpenSSL from asking for one on the terminal.
    if (ssh_pki_import_privkey_file(path.c_str(), "", nullptr, nullptr, &key) != SSH_OK) {
        throw std::runtime_error(fmt::format(
            "The host key, {}, cannot be read. Restore it from a backup, or remove it to have a "
            "new one, about which every guest's ssh will warn.",
            path));
    }
    return SshKey(key);
}

}  // namespace

void HostKey::create(const std::string& path) {
    ssh_key made = nullptr;
    const int generated = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &made);
    const SshKey key(made);
    // libssh's own export to a file takes no notice of a full disk.
    char* exported = nullptr;
    if (generated != SSH_OK ||
        ssh_pki_export_privkey_base64(key.get(), nullptr, nullptr, nullptr, &exported) != SSH_OK) {
        throw std::runtime_error("libssh cannot make a host key.");
    }
    const SshText text(exported);
    write_whole_file(path, text.get(), "The host key cannot be written to " + path);
}

HostKey::HostKey(const std::string& path) : bind_(ssh_bind_new()) {
    if (!bind_) {
        throw std::bad_alloc();
    }
    SshKey key = read_key(path);
    fingerprint_ = identify(key.get()).fingerprint;
    const auto set = [this](ssh_bind_options_e option, const void* value) {
        if (ssh_bind_options_set(bind_.get(), option, value) != SSH_OK) {
            throw std::runtime_error(fmt::format("libssh: {}", ssh_get_error(bind_.get())));
        }
    };
    const bool reads_system_configuration = false;
    set(SSH_BIND_OPTIONS_PROCESS_CONFIG, &reads_system_configuration);
    set(SSH_BIND_OPTIONS_KEY_EXCHANGE, key_exchanges);
    set(SSH_BIND_OPTIONS_IMPORT_KEY, key.release());
}

SshSession HostKey::accept(int socket) const {
    SshSession session(ssh_new());
    const int copy = checked(fcntl(socket, F_DUPFD_CLOEXEC, 0), "A socket cannot be copied");
    if (!session) {
        throw std::bad_alloc();
    }
    // Without compression, the bytes on the wire are a true measure of what a client sends.
    if (ssh_bind_accept_fd(bind_.get(), session.get(), copy) != SSH_OK ||
        ssh_options_set(session.get(), SSH_OPTIONS_COMPRESSION, "none") != SSH_OK) {
        throw std::runtime_error(fmt::format("libssh: {}", ssh_get_error(bind_.get())));
    }
    return session;
}

}  // namespace arcade::host
