arcade_library(fmt::fmt)
