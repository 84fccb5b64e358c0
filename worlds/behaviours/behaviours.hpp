#pragma once

#include <string_view>
#include <vector>

#include "worlds/blocks/behaviour.hpp"
#include "worlds/items/behaviour.hpp"

namespace orrery {

/// Which block and item does what. A family's file adds its hooks once, when the table is first needed.
///
/// `names` is a list of words, applied from left to right: a name, a name with `*` at its start, its end or both,
/// or a `#tag`; after `-` it takes those out again. Several families may give one block different hooks. A word that
/// matches nothing, or a hook that is given twice, throws.
class Behaviours {
 public:
  Behaviours();

  void blocks(std::string_view names, const BlockBehaviour& hooks);
  void items(std::string_view names, const ItemBehaviour& hooks);

  const BlockBehaviour& of(Block block) const { return blocks_[static_cast<std::size_t>(block)]; }
  const ItemBehaviour& of(Item item) const { return items_[static_cast<std::size_t>(item)]; }

 private:
  std::vector<BlockBehaviour> blocks_;
  std::vector<ItemBehaviour> items_;
};

}  // namespace orrery
