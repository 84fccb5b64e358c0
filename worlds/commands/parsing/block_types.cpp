#include "worlds/commands/parsing/block_types.hpp"

#include "worlds/blocks/block_entity_nbt.hpp"
#include "worlds/commands/block_tasks.hpp"
#include "worlds/commands/filters.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::commands {
namespace {

/// The properties are checked against `block`, unless they follow a tag.
std::vector<PropertyTest> read_properties(Reader& reader, std::optional<Block> block, const std::string& id) {
  std::vector<PropertyTest> tests;
  reader.skip_spaces();
  while (!reader.at_end() && reader.peek() != ']') {
    const std::size_t start = reader.position();
    const std::string name = reader.string();
    if (block && !data::property(data::default_state(*block), name)) {
      reader.fail("argument.block.property.unknown", start, {id, name});
    }
    if (std::any_of(tests.begin(), tests.end(), [&](const PropertyTest& test) { return test.name == name; })) {
      reader.fail("argument.block.property.duplicate", start, {name, id});
    }
    if (!reader.skip_padded('=')) {
      reader.fail("argument.block.property.novalue", reader.position(), {name, id});
    }
    const std::size_t value_start = reader.position();
    const std::string value = reader.string();
    if (block && !data::with_property(data::default_state(*block), name, value)) {
      reader.fail("argument.block.property.invalid", value_start, {id, value, name});
    }
    tests.push_back({name, value});
    if (!reader.skip_padded(',')) {
      break;
    }
  }
  if (!reader.skip(']')) {
    reader.fail("argument.block.property.unclosed", reader.position());
  }
  return tests;
}

BlockFilter read_blocks(Reader& reader) {
  const std::size_t start = reader.position();
  const bool tagged = reader.skip('#');
  const std::string_view id = reader.id();
  const auto block = tagged ? std::nullopt : data::find_block(id);
  BlockFilter filter;
  if (block) {
    filter.any_of = {*block};
  } else if (const auto tag = tagged ? data::find_tag("block", id) : std::nullopt) {
    filter.any_of = members_of<Block>(tag->members);
  } else {
    reader.fail(tagged ? "arguments.block.tag.unknown" : "argument.block.id.invalid", start, {with_namespace(id)});
  }
  if (reader.skip('[')) {
    filter.properties = read_properties(reader, block, with_namespace(id));
  }
  return filter;
}

BlockFilter read_block_filter(Reader& reader) {
  BlockFilter filter = read_blocks(reader);
  if (reader.peek() == '{') {
    reader.fail(literal("Blocks cannot be matched by their data"), reader.position());
  }
  return filter;
}

std::optional<BlockEntity> read_contents(Reader& reader, Block block) {
  const std::size_t start = reader.position();
  const nbt::Tag tag = read_snbt(reader);
  const auto kind = data::block_entity_kind(block);
  if (reader.failed() || !kind) {
    return std::nullopt;
  }
  auto contents = block_entity_from_nbt(*kind, *tag.as<nbt::Compound>());
  if (!contents) {
    reader.fail(literal(contents.error().message), start);
    return std::nullopt;
  }
  return std::move(*contents);
}

tasks::BlockInput read_state(Reader& reader) {
  if (reader.peek() == '#') {
    reader.fail("argument.block.tag.disallowed", reader.position());
  }
  const BlockFilter filter = read_blocks(reader);
  if (reader.failed()) {
    return {};
  }
  const Block block = filter.any_of->front();
  return {with_given(data::default_state(block), filter.properties), filter.properties,
          reader.peek() == '{' ? read_contents(reader, block) : std::nullopt};
}

}  // namespace

ArgumentType block_state_type() {
  return {{"minecraft:block_state"}, read_state, entries_of("block")};
}

ArgumentType block_filter_type() {
  return {{"minecraft:block_predicate"}, read_block_filter, entries_of("block")};
}

}  // namespace orrery::commands
