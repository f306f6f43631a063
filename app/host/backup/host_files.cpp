#include "app/host/backup/host_files.hpp"

#include <fstream>
#include <stdexcept>
#include <tuple>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sodium.h>

#include "app/host/accounts/guest_schema.hpp"
#include "app/host/accounts/secret.hpp"
#include "app/host/ssh/host_key.hpp"
#include "app/store/migration.hpp"
#include "app/store/schema.hpp"
#include "app/system/files.hpp"

namespace arcade::host {

namespace files = std::filesystem;

std::string checksum_line(const files::path& file) {
    std::array<unsigned char, crypto_generichash_BYTES_MAX> hash{};
    crypto_generichash_state state;
    std::ifstream in(file, std::ios::binary);
    start_sodium();
    if (crypto_generichash_init(&state, nullptr, 0, hash.size()) != 0) {
        throw std::runtime_error("libsodium cannot make a checksum.");
    }
    for (std::vector<char> bytes(65536); in.read(bytes.data(), std::ssize(bytes)).gcount() > 0;) {
        crypto_generichash_update(&state, reinterpret_cast<const unsigned char*>(bytes.data()),
                                  in.gcount());
    }
    if (!in.eof()) {
        throw std::runtime_error(file.string() + " cannot be read.");
    }
    crypto_generichash_final(&state, hash.data(), hash.size());
    return fmt::format("{:02x}  {}\n", fmt::join(hash, ""), file.filename().string());
}

std::optional<UnusableFile> find_unusable_file(const files::path& folder) {
    try {
        const HostKey readable(folder / "host_key");
    } catch (const std::runtime_error&) {
        return UnusableFile{"host_key", "is damaged"};
    }
    for (const auto& [name, version_in, latest] :
         {std::tuple("arcade.db", &store::version_of, store::schema_version),
          std::tuple("guests.db", &guest_schema_in, guest_schema_version)}) {
        store::Database database(folder / name, SQLite::OPEN_READWRITE);
        if (const int version = version_in(database); version < 1 || version > latest) {
            return UnusableFile{name, version < 1 ? "is empty, or not a host's"
                                                  : "is from a newer version of the arcade"};
        }
    }
    return std::nullopt;
}

DraftFolder::DraftFolder(files::path path) : path_(std::move(path)), made_(!files::exists(path_)) {
    if (!made_ && !(files::is_directory(path_) && files::is_empty(path_))) {
        throw std::runtime_error(
            fmt::format("{} is there already. Name a new or an empty folder.", path_.string()));
    }
    std::error_code failure;
    files::create_directories(path_, failure);
    if (failure) {
        throw std::system_error(failure,
                                fmt::format("The folder {} cannot be made", path_.string()));
    }
}

DraftFolder::~DraftFolder() {
    std::error_code ignored;
    if (kept_) {
        return;
    }
    for (files::directory_iterator file(path_, ignored); file != files::directory_iterator();
         file.increment(ignored)) {
        files::remove(file->path(), ignored);
    }
    if (made_) {
        files::remove(path_, ignored);
    }
}

void DraftFolder::sync() const {
    for (const files::directory_entry& file : files::directory_iterator(path_)) {
        sync_to_disk(file.path());
    }
    sync_to_disk(path_);
}

}  // namespace arcade::host
