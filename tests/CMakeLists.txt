find_package(GTest REQUIRED)
find_library(rapidcheck rapidcheck REQUIRED)
include(GoogleTest)

# tests/LAYER/support/ holds the doubles and drivers that the suites of LAYER and the layers above it share.
# Every other folder under tests/LAYER/ is one program, named test_LAYER_FOLDER.
set(support)
foreach(layer runtime worlds net actors app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  set(folders)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(REPLACE "/" "_" name ${folder})
    list(APPEND folders ${name})
    list(APPEND ${name}_sources ${source})
  endforeach()
  list(REMOVE_DUPLICATES folders)

  if(${layer}_support_sources)
    add_library(${layer}_support STATIC ${${layer}_support_sources})
    target_link_libraries(${layer}_support PUBLIC ${support} orrery_${layer} GTest::gtest)
    orrery_reuse_standard_headers(${layer}_support)
    set(support ${layer}_support)
    list(REMOVE_ITEM folders ${layer}_support)
  endif()

  foreach(name ${folders})
    add_executable(test_${name} ${${name}_sources})
    target_link_libraries(test_${name} PRIVATE ${support} orrery_${layer} GTest::gtest_main ${rapidcheck})
    orrery_reuse_standard_headers(test_${name})
    if(name MATCHES "_postgres$")
      # In one process, so that its tests share one PostgreSQL.
      add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
      set_tests_properties(${name} PROPERTIES TIMEOUT 600)
    else()
      gtest_discover_tests(test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                           PROPERTIES TIMEOUT 300)
    endif()
  endforeach()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS faults/*.cpp)
add_executable(test_faults ${sources})
target_link_libraries(test_faults PRIVATE actors_support GTest::gtest_main)
gtest_discover_tests(test_faults WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 600)
add_subdirectory(faults/fuzz)

find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(bench ${sources})
target_link_libraries(bench PRIVATE worlds_support benchmark::benchmark_main)

add_test(NAME IncludeDirection.Holds
         COMMAND ${CMAKE_COMMAND} -D ROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/include_direction.cmake)
add_test(NAME IncludeDirection.NamesEachFault
         COMMAND ${CMAKE_COMMAND} -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/planted_includes
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/include_direction_faults.cmake)
add_test(NAME Installation.Works
         COMMAND ${CMAKE_COMMAND} -D BUILD=${PROJECT_BINARY_DIR} -D SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/installation.cmake)
