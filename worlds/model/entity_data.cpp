#include "worlds/model/entity_data.hpp"

namespace orrery {
namespace {

template <class Component>
void drop_if_transient(std::shared_ptr<const Component>& component) {
  if constexpr (requires { Component::transient; }) {
    component.reset();
  }
}

template <class Component>
bool same(const std::shared_ptr<const Component>& left, const std::shared_ptr<const Component>& right) {
  return left == right || (left && right && *left == *right);
}

}  // namespace

EntityData::EntityData() = default;
EntityData::EntityData(const EntityData& other) = default;
EntityData::EntityData(EntityData&& other) noexcept = default;
EntityData& EntityData::operator=(const EntityData& other) = default;
EntityData& EntityData::operator=(EntityData&& other) noexcept = default;
EntityData::~EntityData() = default;

#define ORRERY_SETTER(Type, name)                                \
  void EntityData::set(Type component) {                         \
    (name) = std::make_shared<const Type>(std::move(component)); \
  }
ORRERY_COMPONENTS(ORRERY_SETTER)  // NOLINT(performance-move-const-arg): some components own memory.

void EntityData::drop_transient_components() {
#define ORRERY_DROP(Type, name) drop_if_transient(name);
  ORRERY_COMPONENTS(ORRERY_DROP)
}

bool EntityData::operator==(const EntityData& other) const {
#define ORRERY_AND_SAME(Type, name) &&same(name, other.name)
  return id == other.id ORRERY_COMPONENTS(ORRERY_AND_SAME);
}

}  // namespace orrery
