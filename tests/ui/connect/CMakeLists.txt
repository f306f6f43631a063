arcade_subfolders()
