find_package(GTest REQUIRED)
find_library(rapidcheck rapidcheck REQUIRED)
include(GoogleTest)

function(orrery_test_program name layer)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ${support} orrery_${layer} GTest::gtest_main ${rapidcheck})
  orrery_unite_folders(${name})
  orrery_reuse_standard_headers(${name})
endfunction()

# Each layer's tests are one program, test_LAYER, since under the sanitizers a program takes 400 MB of disk.
# tests/LAYER/support/ holds the doubles and drivers that the suites of LAYER and the layers above it share.
set(support)
foreach(layer runtime worlds net actors app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  file(GLOB support_sources ${layer}/support/*.cpp)
  file(GLOB postgres_sources ${layer}/postgres/*.cpp)
  list(REMOVE_ITEM sources ${support_sources} ${postgres_sources})

  if(support_sources)
    add_library(${layer}_support STATIC ${support_sources})
    target_link_libraries(${layer}_support PUBLIC ${support} orrery_${layer} GTest::gtest)
    orrery_reuse_standard_headers(${layer}_support)
    set(support ${layer}_support)
  endif()

  orrery_test_program(test_${layer} ${layer} ${sources})
  gtest_discover_tests(test_${layer} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

  if(postgres_sources)
    # In one process, so that its tests share one PostgreSQL.
    orrery_test_program(test_${layer}_postgres ${layer} ${postgres_sources})
    add_test(NAME ${layer}_postgres COMMAND test_${layer}_postgres WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${layer}_postgres PROPERTIES TIMEOUT 600)
  endif()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS faults/*.cpp)
add_executable(test_faults ${sources})
target_link_libraries(test_faults PRIVATE actors_support GTest::gtest_main)
gtest_discover_tests(test_faults WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES TIMEOUT 600)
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
