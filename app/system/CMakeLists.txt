arcade_library()
