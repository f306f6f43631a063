# Always the shared library, so that the system's security fixes reach it.
pkg_check_modules(libssh REQUIRED IMPORTED_TARGET libssh>=0.10)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
arcade_library(app_host_confinement app_host_system engine_core PkgConfig::libssh)
target_link_libraries(app_host_ssh PRIVATE ui_kit PkgConfig::sodium)
# For the accessors of a login's messages; login.hpp says why they are needed.
target_compile_definitions(app_host_ssh PUBLIC SSH_SUPPRESS_DEPRECATED)
