#pragma once

#include <string_view>
#include <vector>

#include "runtime/base/bytes.hpp"
#include "worlds/model/item_stack.hpp"
#include "worlds/model/nbt.hpp"

namespace orrery::fuzz {

/// The parts of `input` between separators. Unlike lengths, separators survive a mutation that inserts or erases.
std::vector<ByteSpan> split(ByteSpan input, std::string_view separator);

/// Throws unless the text is SNBT.
nbt::Tag tag_of(std::string_view snbt);

/// It has a component of each form.
ItemStack ornate_stack();

}  // namespace orrery::fuzz
