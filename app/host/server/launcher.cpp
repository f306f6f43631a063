#include "app/host/server/launcher.hpp"

#include <csignal>
#include <filesystem>

#include <fcntl.h>
#include <sys/prctl.h>

#include "app/host/ssh/connection.hpp"
#include "app/host/system/messages.hpp"
#include "app/host/system/programs.hpp"

namespace arcade::host {
namespace {

constexpr int launcher_link = STDERR_FILENO + 1;

}  // namespace

Launcher::Launcher(std::vector<std::string> words, const std::string& host_folder)
    : words_(std::move(words)) {
    // It has neither our folder nor our variables to find that by. The first of two options counts.
    words_.insert(words_.begin(),
                  "--data-dir=" + std::filesystem::path(host_folder).parent_path().string());
    // It is still this version of the program after an upgrade has replaced the file.
    words_.insert(words_.begin(), "/proc/self/exe");
    words_.push_back(std::string(launcher_option) + "=");
    start();
}

Launcher::~Launcher() {
    if (pid_ > 0) {
        kill(-pid_, SIGKILL);
    }
}

void Launcher::start() {
    auto [ours, theirs] = make_link();
    // Connections must not have the owner's terminal, nor the owner's variables.
    const Descriptor nowhere(checked(open("/dev/null", O_RDWR | O_CLOEXEC), "/dev/null"));
    pid_ = start_program(words_, own_variables({"LD_LIBRARY_PATH"}),
                         std::array{nowhere.get(), nowhere.get(), nowhere.get(), theirs.get()});
    link_ = std::move(ours);
}

void Launcher::launch(const Descriptor& client, const Descriptor& door) {
    const auto hand_over = [&] {
        std::array<pollfd, 1> room{{{link_.get(), POLLOUT}}};
        poll_until(room, Clock::now() + std::chrono::seconds(1));
        return send_message(link_.get(), 0, "", std::array{client.get(), door.get()});
    };
    bool handed_over = hand_over();
    if (!handed_over && (errno == EPIPE || errno == ECONNRESET)) {
        start();
        handed_over = hand_over();
    }
    checked(handed_over ? 0 : -1, "No process is free for a connection");
}

void Launcher::child_ended(pid_t child) {
    pid_ = child == pid_ ? -1 : pid_;
}

void run_launcher(const Options& options) {
    prctl(PR_SET_NAME, "arcade-launcher");
    std::signal(SIGPIPE, SIG_IGN);
    // The main process learns of a connection's end from its link, so nobody waits for it.
    std::signal(SIGCHLD, SIG_IGN);
    const HostKey host_key(options.folder + "/host_key");
    while (std::optional<Message> client = receive_message(launcher_link, Sender::trusted)) {
        if (client->descriptors.size() == 2 && fork() == 0) {
            close(launcher_link);
            prctl(PR_SET_NAME, "arcade-ssh");
            serve_connection(host_key, options.limits, std::move(client->descriptors[0]),
                             client->descriptors[1]);
            _exit(0);
        }
    }
}

}  // namespace arcade::host
