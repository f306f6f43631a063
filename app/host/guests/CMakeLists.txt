find_package(ICU 58 REQUIRED COMPONENTS uc i18n)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
arcade_library(app_online)
target_link_libraries(app_host_guests PRIVATE ICU::i18n ICU::uc PkgConfig::sodium)
