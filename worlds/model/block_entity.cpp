#include "worlds/model/block_entity.hpp"

#include "worlds/model/nbt.hpp"

namespace orrery {

bool BlockEntity::operator==(const BlockEntity& other) const {
  const bool same_data = data == other.data || (data && other.data && *data == *other.data);
  return kind == other.kind && numbers == other.numbers && stacks == other.stacks && block == other.block && same_data;
}

void BlockEntity::set_number(std::size_t index, std::int32_t value) {
  if (index >= numbers.size()) {
    numbers.resize(index + 1);
  }
  numbers[index] = value;
}

}  // namespace orrery
