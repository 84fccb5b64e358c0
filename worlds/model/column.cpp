#include "worlds/model/column.hpp"

#include "runtime/tick/hasher.hpp"

namespace orrery {
namespace {

std::shared_ptr<const Light> uniform(std::uint8_t both_nibbles) {
  Light::Nibbles nibbles;
  nibbles.fill(both_nibbles);
  return std::make_shared<const Light>(nibbles);
}

}  // namespace

Light::Light(const Nibbles& nibbles) : nibbles_(nibbles), hash_(hash_bytes(nibbles.data(), nibbles.size())) {}

std::shared_ptr<const Light> Light::of(const Nibbles& nibbles) {
  const auto& common = nibbles[0] == 0 ? dark() : bright();
  return nibbles == common->nibbles() ? common : std::make_shared<const Light>(nibbles);
}

const std::shared_ptr<const Light>& Light::dark() {
  static const auto light = uniform(0x00);
  return light;
}

const std::shared_ptr<const Light>& Light::bright() {
  static const auto light = uniform(0xff);
  return light;
}

}  // namespace orrery
