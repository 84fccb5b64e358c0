#include "worlds/store/store_image.hpp"

#include <stdexcept>

#include "worlds/store/tx.hpp"
#include "worlds/store/world_store.hpp"

namespace orrery {
namespace {

template <class Component>
void copy_table(const ComponentTable<Component>& table, std::vector<Keyed<EntityId, Component>>& copy) {
  copy.reserve(table.size());
  for (const EntityId entity : table.ids()) {
    copy.push_back({entity, *table.find(entity)});
  }
}

template <class Key, class Row>
void copy_table(const std::map<Key, Row>& table, std::vector<Keyed<Key, Row>>& copy) {
  copy.reserve(table.size());
  for (const auto& [key, row] : table) {
    copy.push_back({key, row});
  }
}

void spawn_entities(Tx& tx, const StoreImage& image) {
  for (std::size_t index = 0; index < image.identity.size(); ++index) {
    EntityData entity{.id = image.identity[index].key};
    if (index >= image.body.size() || image.body[index].key != entity.id) {
      throw std::invalid_argument("an entity has no body");
    }
    entity.set(image.identity[index].value);
    entity.set(image.body[index].value);
    tx.spawn(entity);
  }
}

template <class Component>
void set_components(Tx& tx, const std::vector<Keyed<EntityId, Component>>& components) {
  if constexpr (!std::is_same_v<Component, Identity>) {
    for (const auto& [entity, component] : components) {
      tx.set(entity, component);
    }
  }
}

}  // namespace

StoreImage image_of(const WorldStore& store) {
  StoreImage image{.info = store.info, .rules = store.rules, .tick = store.tick};
  for (const ChunkPos at : store.chunks.positions()) {
    image.chunks.push_back({at, store.chunks.find(at)->column});
  }
#define ORRERY_COPY_TABLE(Type, name) copy_table(store.name, image.name);
  ORRERY_COMPONENTS(ORRERY_COPY_TABLE)
  ORRERY_ROWS(ORRERY_COPY_TABLE)
  return image;
}

void fill_from_image(WorldStore& store, const StoreImage& image) {
  store.tick = image.tick;
  Tx tx(store);
  for (const auto& [at, column] : image.chunks) {
    if (!column) {
      throw std::invalid_argument("a chunk has no terrain");
    }
    tx.add_chunk(at, column);
  }
  spawn_entities(tx, image);
#define ORRERY_SET(Type, name) set_components(tx, image.name);
  ORRERY_COMPONENTS(ORRERY_SET)
#define ORRERY_PUT(Type, name) tx.put_rows(image.name);
  ORRERY_ROWS(ORRERY_PUT)
}

}  // namespace orrery
