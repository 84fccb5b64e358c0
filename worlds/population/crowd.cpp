#include "worlds/population/crowd.hpp"

#include <algorithm>
#include <utility>

#include "worlds/model/entity.hpp"
#include "worlds/model/player.hpp"
#include "worlds/survival/traits.hpp"

namespace orrery {

Crowd::Crowd(std::vector<Vec3> places) : places_(std::move(places)) {
  std::ranges::stable_sort(places_, {}, &Vec3::x);
}

void Crowd::add(Vec3 place) {
  places_.insert(std::ranges::upper_bound(places_, place.x, {}, &Vec3::x), place);
}

std::span<const Vec3> Crowd::strip(double x, double distance) const {
  return {std::ranges::lower_bound(places_, x - distance, {}, &Vec3::x),
          std::ranges::upper_bound(places_, x + distance, {}, &Vec3::x)};
}

bool Crowd::any_within(Vec3 at, double distance) const {
  return std::ranges::any_of(strip(at.x, distance),
                             [&](Vec3 place) { return (place - at).length_squared() <= distance * distance; });
}

bool Crowd::has_around(Vec3 at, double distance, int count) const {
  for (const Vec3 place : strip(at.x, distance)) {
    if (Vec3{place.x - at.x, 0, place.z - at.z}.length_squared() <= distance * distance && --count == 0) {
      return true;
    }
  }
  return false;
}

Crowd watchers_in(const View& view) {
  std::vector<Vec3> places;
  for (const EntityId player : view.entities_with<Player>()) {
    if (!is_spectator(view, player)) {
      places.push_back(view.get<Body>(player).position);
    }
  }
  return Crowd(std::move(places));
}

}  // namespace orrery
