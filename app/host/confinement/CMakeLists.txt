pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp>=2.5)
arcade_library(app_host_system)
target_link_libraries(app_host_confinement PRIVATE PkgConfig::seccomp)
