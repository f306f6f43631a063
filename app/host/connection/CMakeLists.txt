# Always the shared library, so that the system's security fixes reach it.
pkg_check_modules(libssh REQUIRED IMPORTED_TARGET libssh)
arcade_library(app_host_door PkgConfig::libssh util)
# For the accessors of a login's messages; login.hpp says why they are needed.
target_compile_definitions(app_host_connection PUBLIC SSH_SUPPRESS_DEPRECATED)
