#include "worlds/store/store_image.hpp"

#include <stdexcept>

#include "worlds/store/tx.hpp"
#include "worlds/store/world_store.hpp"

namespace orrery {
namespace {

template <class Key, class Row>
void copy_table(const std::map<Key, Row>& table, std::vector<Keyed<Key, Row>>& copy) {
  copy.reserve(table.size());
  for (const auto& [key, row] : table) {
    copy.push_back({key, row});
  }
}

}  // namespace

StoreImage image_of(const WorldStore& store) {
  StoreImage image{.info = store.info, .rules = store.rules, .tick = store.tick};
  for (const ChunkPos at : store.chunks.positions()) {
    image.chunks.push_back({at, store.chunks.find(at)->column});
  }
  image.entities.reserve(store.identity.size());
  for (const EntityId entity : store.identity.ids()) {
    image.entities.push_back(View(store).data_of(entity));
  }
#define ORRERY_COPY_TABLE(Type, name) copy_table(store.name, image.name);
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
  for (const EntityData& entity : image.entities) {
    tx.spawn(entity);
  }
#define ORRERY_PUT(Type, name) tx.put_rows(image.name);
  ORRERY_ROWS(ORRERY_PUT)
}

}  // namespace orrery
