// What the host runs for each connection: arcade-guest HOST_FOLDER PLAYER [COMMAND]

#include <csignal>
#include <iostream>

#include "app/host/confinement/confinement.hpp"
#include "app/host/guest/guest_session.hpp"
#include "app/streams/failure.hpp"
#include "app/streams/standard_streams.hpp"

int main(int count, char** words) {
    using namespace arcade::app;
    prepare_standard_streams();
    std::signal(SIGXFSZ, SIG_IGN);
    if (count < 3 || count > 4) {
        std::cerr << "arcade-guest is run by `arcade host` for each of its guests.\n";
        return static_cast<int>(ExitStatus::bad_usage);
    }
    try {
        arcade::host::confine_arcade(words[1]);
        return static_cast<int>(serve_guest(words[1], words[2], count > 3 ? words[3] : "",
                                            {std::cin, std::cout, std::cerr}));
    } catch (const std::exception& failure) {
        std::cerr << explain_failure(failure) << '\n';
        return static_cast<int>(ExitStatus::failure);
    }
}
