#include "app/host/ssh/key_fingerprint.hpp"

#include <array>
#include <map>
#include <stdexcept>

#include <sodium.h>

namespace arcade::host {
namespace {

constexpr const char* no_fingerprint = "A key has no fingerprint.";

/// The key as it is sent.
std::string blob_of(ssh_key key) {
    char* exported = nullptr;
    const int result = ssh_pki_export_pubkey_base64(key, &exported);
    const SshText owner(exported);
    const std::string_view text = result == SSH_OK ? exported : "";
    std::string blob(text.size(), '\0');
    std::size_t size = 0;
    if (text.empty() || sodium_base642bin(reinterpret_cast<unsigned char*>(blob.data()),
                                          blob.size(), text.data(), text.size(), nullptr, &size,
                                          nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
        throw std::runtime_error(no_fingerprint);
    }
    return blob.substr(0, size);
}

std::string fingerprint_of(std::string_view blob) {
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(blob.data()),
                       blob.size());
    const SshText text(
        ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash.data(), hash.size()));
    if (!text) {
        throw std::runtime_error(no_fingerprint);
    }
    return text.get();
}

/// One of the blob's strings, with the four bytes of its length.
std::string_view take_field(std::string_view& blob) {
    std::size_t length = 0;
    for (const char byte : blob.substr(0, 4)) {
        length = length << 8U | static_cast<unsigned char>(byte);
    }
    const std::string_view field = blob.substr(0, 4 + length);
    blob.remove_prefix(field.size());
    return field;
}

struct Certified {
    ssh_keytypes_e type;
    /// How many strings the key takes, by OpenSSH's PROTOCOL.certkeys and PROTOCOL.u2f.
    int fields;
};

}  // namespace

OfferedKey identify(ssh_key key) {
    const std::map<ssh_keytypes_e, Certified> certificates{
        {SSH_KEYTYPE_DSS_CERT01, {SSH_KEYTYPE_DSS, 4}},
        {SSH_KEYTYPE_RSA_CERT01, {SSH_KEYTYPE_RSA, 2}},
        {SSH_KEYTYPE_ECDSA_P256_CERT01, {SSH_KEYTYPE_ECDSA_P256, 2}},
        {SSH_KEYTYPE_ECDSA_P384_CERT01, {SSH_KEYTYPE_ECDSA_P384, 2}},
        {SSH_KEYTYPE_ECDSA_P521_CERT01, {SSH_KEYTYPE_ECDSA_P521, 2}},
        {SSH_KEYTYPE_ED25519_CERT01, {SSH_KEYTYPE_ED25519, 1}},
        {SSH_KEYTYPE_SK_ECDSA_CERT01, {SSH_KEYTYPE_SK_ECDSA, 3}},
        {SSH_KEYTYPE_SK_ED25519_CERT01, {SSH_KEYTYPE_SK_ED25519, 2}}};
    const std::string blob = blob_of(key);
    std::string_view rest = blob;
    const std::string type(take_field(rest).substr(4));
    const auto certified = certificates.find(ssh_key_type(key));
    if (certified == certificates.end()) {
        return {type, fingerprint_of(blob)};
    }
    // libssh does not give out a certificate's key, which follows its nonce.
    take_field(rest);
    const std::string plain_type = ssh_key_type_to_char(certified->second.type);
    std::string plain = std::string(3, '\0') + static_cast<char>(plain_type.size()) + plain_type;
    for (int field = 0; field < certified->second.fields; ++field) {
        plain += take_field(rest);
    }
    return {plain_type, fingerprint_of(plain), fingerprint_of(blob)};
}

}  // namespace arcade::host
