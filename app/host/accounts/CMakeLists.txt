find_package(ICU 58 REQUIRED COMPONENTS uc i18n)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
arcade_library(app_host_hub)
target_link_libraries(app_host_accounts PRIVATE ICU::i18n ICU::uc PkgConfig::sodium)
