#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <utility>

#include "worlds/store/view.hpp"

namespace orrery {

class Light;
struct TickScratch;
enum class LightLayer : std::uint8_t;

/// The only way to change a world. It exists only inside that world's tick, cannot be copied or moved, and records
/// every write in the change log, so a unit of work that throws can be undone. A write that changes nothing is free.
/// Breaking a precondition is a fault in the caller, and throws.
class Tx : public View {
 public:
  explicit Tx(WorldStore& store) : View(store), store_(&store) {}

  /// The chunk must be loaded and y inside the world. Marks the light stale; block entities are the caller's job.
  void set_block(BlockPos at, BlockState state);
  /// As `set_block` for each cell of a section in turn, by BlockPos::cell, and far cheaper if many of them change.
  void set_blocks(SectionPos at, std::span<const BlockState> states);
  void set_light(SectionPos at, LightLayer layer, std::shared_ptr<const Light> light);

  void add_chunk(ChunkPos at, std::shared_ptr<const Column> added);
  /// The chunk must hold no entities.
  void remove_chunk(ChunkPos at);

  /// Needs an Identity, and a Body in a loaded chunk. Gives a new id unless `entity` has one, and a new UUID if its
  /// own is zero.
  EntityId spawn(const EntityData& entity);
  void remove(EntityId entity);
  /// A Body must stay in a loaded chunk.
  template <class Component>
  void set(EntityId entity, Component component);
  template <class Component>
  void erase(EntityId entity);

  template <class Row>
  void put_row(typename Row::Key key, Row value);
  template <class Row>
  void erase_row(typename Row::Key key);

  void put_rows(const auto& keyed_rows) {
    for (const auto& [key, value] : keyed_rows) {
      put_row(key, value);
    }
  }

  template <class Row>
  void erase_rows(auto&& unwanted) {
    for (auto next = rows<Row>().begin(); next != rows<Row>().end();) {
      const auto& [key, value] = *next++;
      if (unwanted(value)) {
        erase_row<Row>(key);
      }
    }
  }

  /// Takes one of worlds/model/events.hpp.
  template <class AnEvent>
  void emit(AnEvent event) {
    append(as_log_entry(std::move(event)));
  }
  /// Takes one of worlds/model/reports.hpp.
  template <class AReport>
  void report(AReport report) {
    append(as_log_entry(std::move(report)));
  }

  /// What the block engine keeps for the length of a tick. It is no part of the world's state.
  TickScratch& scratch();

 private:
  template <class Entry>
  void append(Entry entry);

  WorldStore* store_;
};

}  // namespace orrery
