# Generates the game's tables from the minecraft-data package and worlds/data/rules/. See docs/game-data.md.

find_program(node_program NAMES node nodejs REQUIRED)
set(data_package ${PROJECT_SOURCE_DIR}/node_modules/minecraft-data)
if(NOT EXISTS ${data_package}/package.json)
  message(FATAL_ERROR "The minecraft-data package is missing: run ./dev build, or npm ci")
endif()

set(generated ${PROJECT_BINARY_DIR}/generated)
set(generated_headers
    net/protocol/command_parser_ids.hpp net/protocol/component_ids.hpp net/protocol/metadata_ids.hpp
    net/protocol/packet_ids.hpp worlds/data/biome_names.hpp worlds/data/block_entity_names.hpp
    worlds/data/block_names.hpp worlds/data/counts.hpp worlds/data/entity_names.hpp worlds/data/item_names.hpp
    worlds/data/attribute_names.hpp worlds/data/damage_type_names.hpp worlds/data/effect_names.hpp
    worlds/data/enchantment_names.hpp worlds/data/potion_names.hpp worlds/data/property_names.hpp)
set(generated_sources block digging entity fact item language registry tag)
list(TRANSFORM generated_headers PREPEND ${generated}/)
list(TRANSFORM generated_sources REPLACE "(.+)" "${generated}/worlds/data/\\1_tables.cpp")
file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS worlds/data/generator/*.js worlds/data/rules/*)

# The generator leaves an unchanged file alone, so the stamp is the only output that is always new.
add_custom_command(
  OUTPUT ${generated}/game_data.stamp
  BYPRODUCTS ${generated_headers} ${generated_sources}
  COMMAND ${node_program} ${PROJECT_SOURCE_DIR}/worlds/data/generator/main.js ${generated}
  COMMAND ${CMAKE_COMMAND} -E touch ${generated}/game_data.stamp
  DEPENDS ${generator_inputs} ${data_package}/package.json
  COMMENT "Generating the game's tables"
  VERBATIM)
add_custom_target(game_data DEPENDS ${generated}/game_data.stamp)
add_dependencies(orrery_worlds game_data)
target_sources(orrery_worlds PRIVATE ${generated_sources})
