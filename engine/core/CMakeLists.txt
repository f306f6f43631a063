pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
arcade_library(fmt::fmt)
target_link_libraries(engine_core PRIVATE PkgConfig::utf8proc)
