#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "worlds/model/column.hpp"
#include "worlds/model/entity_data.hpp"
#include "worlds/model/world_info.hpp"
#include "worlds/store/row_list.hpp"

namespace orrery {

struct WorldStore;

template <class Key, class Value>
struct Keyed {
  Key key{};
  Value value{};

  ORRERY_FIELDS(key, value)
};

using PlacedColumn = Keyed<ChunkPos, std::shared_ptr<const Column>>;

/// Every table of a store, in the order of its keys. Unlike a save, it leaves nothing out. Terrain is shared with the
/// store, not copied, and any thread may read it.
struct StoreImage {
  WorldInfo info;
  WorldRules rules;
  std::uint64_t tick = 0;
  std::vector<PlacedColumn> chunks;
  /// With their transient components too.
  std::vector<EntityData> entities;
  // NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define ORRERY_MEMBER(Type, name) std::vector<Keyed<Type::Key, Type>> name;
  ORRERY_ROWS(ORRERY_MEMBER)
#undef ORRERY_MEMBER
  // NOLINTEND(bugprone-macro-parentheses)

#define ORRERY_NAME(Type, name) , name
  ORRERY_EXPANDED_FIELDS(info, rules, tick, chunks, entities ORRERY_ROWS(ORRERY_NAME))
#undef ORRERY_NAME
};

/// No block or light may have been written since the last close.
StoreImage image_of(const WorldStore& store);

/// Writes the image into an empty store, through its log. Throws if the image breaks one of the store's rules.
void fill_from_image(WorldStore& store, const StoreImage& image);

}  // namespace orrery
