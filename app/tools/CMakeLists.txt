if(ARCADE_TESTS)
  arcade_subfolders()
endif()
