# With CMAKE_UNITY_BUILD, a folder's sources compile as one, since parsing headers is most of what a file costs.
# So names in unnamed namespaces must differ within a folder.
function(orrery_unite_folders target)
  get_target_property(sources ${target} SOURCES)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
  endforeach()
endfunction()
