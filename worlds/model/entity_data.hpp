#pragma once

#include <memory>

#include "worlds/model/component_list.hpp"

namespace orrery {

/// An entity outside any store: its saved form, and what crosses between worlds. Copies share the components.
struct EntityData {
  // With a member for each component, these are costly to compile, so that is done once.
  EntityData();
  EntityData(const EntityData& other);
  EntityData(EntityData&& other) noexcept;
  EntityData& operator=(const EntityData& other);
  EntityData& operator=(EntityData&& other) noexcept;
  ~EntityData();

  /// Kept while the entity rests in its own world's chunk; none gives it a new id.
  EntityId id = EntityId::none;
#define ORRERY_MEMBER(Type, name) std::shared_ptr<const Type> name;
  ORRERY_COMPONENTS(ORRERY_MEMBER)
#undef ORRERY_MEMBER

#define ORRERY_SETTER(Type, name) void set(Type component);
  ORRERY_COMPONENTS(ORRERY_SETTER)
#undef ORRERY_SETTER

#define ORRERY_NAME(Type, name) , name
  ORRERY_EXPANDED_FIELDS(id ORRERY_COMPONENTS(ORRERY_NAME))
#undef ORRERY_NAME

  void drop_transient_components();
  bool operator==(const EntityData& other) const;
};

}  // namespace orrery
