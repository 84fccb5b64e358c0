// An input is binary NBT or, if it starts with a printable character, SNBT. Whatever tag comes of it is written, read
// again, and offered as the value of each item component.

#include <utility>

#include "net/protocol/component_codec.hpp"
#include "tests/faults/fuzz/harness/seed_tools.hpp"
#include "tests/faults/fuzz/harness/target.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/format/nbt_codec.hpp"
#include "worlds/model/item_components.hpp"

namespace orrery::fuzz {
namespace {

Bytes written(const nbt::Tag& tag) {
  Bytes bytes;
  ByteWriter out(bytes);
  nbt::write(out, tag);
  return bytes;
}

/// Tags are compared as bytes, since one that holds a NaN is unequal to itself.
void check_round_trip(const nbt::Tag& tag) {
  const Bytes bytes = written(tag);
  ByteReader in(bytes);
  const nbt::Tag again = nbt::read(in, SIZE_MAX);
  require(in.remaining() == 0 && written(again) == bytes, "a tag reads back as it was written");
}

void offer_as_component(const nbt::Tag& tag, std::string_view name) {
  const auto canonical = canonical_component(name, tag);
  if (!canonical) {
    return;
  }
  Bytes bytes;
  net::PacketWriter out(bytes);
  net::write_component(out, name, *canonical);
  net::PacketReader in(bytes);
  const auto again = canonical_component(name, net::read_component(in, name));
  require(in.remaining() == 0 && again, "a component that is sent can be read");
}

void use(const nbt::Tag& tag) {
  check_round_trip(tag);
  for (const schema::Field& component : component_shapes()) {
    offer_as_component(tag, component.name);
  }
}

std::optional<nbt::Tag> read_binary(ByteSpan input) {
  try {
    ByteReader in(input);
    return nbt::read(in);
  } catch (const MalformedData&) {
    return std::nullopt;
  }
}

std::optional<nbt::Tag> read_text(ByteSpan input) {
  commands::Reader reader(text_of(input));
  nbt::Tag tag = commands::read_snbt(reader);
  return reader.failed() ? std::nullopt : std::optional(std::move(tag));
}

}  // namespace

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  for (const std::string_view text :
       {"{a: 1b, b: 2s, c: 3, d: 4L, e: 0.5f, f: -1e3, 'g h': true}", "[[B; 1b], [I; 2, 3], [L; 4L]]",
        R"(["é\n😀", 'it\'s', word, {a: 1}, [], 7])", R"({text: "a", color: "#ff0000", extra: [{translate: "b"}]})"}) {
    inputs.emplace_back(text.begin(), text.end());
    inputs.push_back(written(tag_of(text)));
  }
  const ItemStack stack = ornate_stack();
  for (const nbt::Entry& component : stack.components->entries()) {
    inputs.push_back(written(component.tag));
  }
  return inputs;
}

bool run(ByteSpan input) {
  const auto tag = input.empty() || input[0] < ' ' ? read_binary(input) : read_text(input);
  if (tag) {
    use(*tag);
  }
  return tag.has_value();
}

}  // namespace orrery::fuzz
