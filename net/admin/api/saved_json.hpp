#pragma once

#include "net/admin/api/json.hpp"
#include "worlds/model/block_entity.hpp"
#include "worlds/model/entity_data.hpp"

// Things as they would be saved, so that a new component shows without further code.
namespace orrery::net {

json::value saved_json(const EntityData& entity);
json::value saved_json(const BlockEntity& block_entity);

}  // namespace orrery::net
