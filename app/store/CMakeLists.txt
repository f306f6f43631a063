# For unixepoch() and the ->> operator.
find_package(SQLite3 3.38 REQUIRED)
find_package(SQLiteCpp REQUIRED)
find_package(nlohmann_json REQUIRED)
arcade_library(app_system engine_core nlohmann_json::nlohmann_json SQLiteCpp)
