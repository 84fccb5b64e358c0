cmake_minimum_required(VERSION 3.25)
project(orrery VERSION 0.1.0 LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
option(BUILD_TESTING "Build the GoogleTest suites" ON)

# Fused multiply-add would make digests depend on the processor.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow -Werror -Wno-missing-field-initializers)

# With Clang, libstdc++ 12 warns about its own std::stable_sort.
add_compile_options(-U__DEPRECATED)

include(cmake/dependencies.cmake)
include(cmake/standard_headers.cmake)
include(cmake/unity.cmake)

# One library for each top folder. It links, and may include from, only the layers below it.
function(orrery_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$|/worlds/generation/")
  add_library(orrery_${name} STATIC ${sources})
  target_include_directories(orrery_${name} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(orrery_${name} PUBLIC ${ARGN})
  orrery_unite_folders(orrery_${name})
  orrery_reuse_standard_headers(orrery_${name})
endfunction()

orrery_layer(runtime fmt::fmt spdlog::spdlog SQLiteCpp SQLite::SQLite3 PkgConfig::deflate PkgConfig::xxhash PkgConfig::zstd)
target_link_libraries(orrery_runtime PRIVATE PostgreSQL::PostgreSQL)
orrery_layer(worlds orrery_runtime Boost::json PkgConfig::lua PkgConfig::lz4)
orrery_layer(net orrery_worlds ZLIB::ZLIB OpenSSL::Crypto CURL::libcurl Threads::Threads)
orrery_layer(actors orrery_net ${caf_core} ${caf_io} ${caf_openssl} OpenSSL::SSL)
orrery_layer(app orrery_actors PkgConfig::edit PkgConfig::toml PkgConfig::yaml)
include(cmake/game_data.cmake)
include(cmake/dashboard.cmake)

# Part of the worlds layer, but optimised in every build: a test could not wait for its terrain otherwise.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/worlds/generation/*.cpp)
add_library(orrery_generation OBJECT ${sources})
target_link_libraries(orrery_generation PRIVATE orrery_runtime)
target_compile_options(orrery_generation PRIVATE -O2)
add_dependencies(orrery_generation game_data)
orrery_unite_folders(orrery_generation)
target_sources(orrery_worlds PRIVATE $<TARGET_OBJECTS:orrery_generation>)

add_executable(orrery app/main.cpp)
target_link_libraries(orrery PRIVATE orrery_app)
target_compile_definitions(orrery_app PUBLIC ORRERY_VERSION="${PROJECT_VERSION}")
include(cmake/package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
