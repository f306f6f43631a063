find_package(SQLiteCpp REQUIRED)
find_package(nlohmann_json REQUIRED)
arcade_library(engine_core nlohmann_json::nlohmann_json SQLiteCpp)
