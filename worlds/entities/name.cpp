#include "worlds/entities/name.hpp"

#include "worlds/data/entities.hpp"
#include "worlds/data/items.hpp"
#include "worlds/model/entity.hpp"
#include "worlds/model/labels.hpp"
#include "worlds/model/player.hpp"

namespace orrery {

Text display_name(const View& view, EntityId entity) {
  if (const auto* player = view.find<Player>(entity)) {
    return player_name(player->name);
  }
  if (const auto* custom = view.find<CustomName>(entity)) {
    return custom->name;
  }
  if (const auto* item = view.find<DroppedItem>(entity)) {
    return translate(data::translation_key(item->stack.item));
  }
  return translate(data::translation_key(view.get<Identity>(entity).kind));
}

}  // namespace orrery
