#include "worlds/commands/parsing/text_types.hpp"

#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::commands {
namespace {

Text text_or_fail(Reader& reader, const nbt::Tag& tag, std::string error_key, std::size_t start) {
  const Result<Text> text = text_from_nbt(tag);
  if (!text) {
    reader.fail(std::move(error_key), start, {text.error().message});
    return {};
  }
  return *text;
}

Text read_component(Reader& reader) {
  const std::size_t start = reader.position();
  return text_or_fail(reader, read_snbt(reader), "argument.component.invalid", start);
}

Text read_style(Reader& reader) {
  const std::size_t start = reader.position();
  const nbt::Tag tag = read_snbt(reader);
  if (tag.as<nbt::Compound>() == nullptr) {
    reader.fail("argument.style.invalid", start, {"it must be a compound"});
    return {};
  }
  nbt::Compound fields = *tag.as<nbt::Compound>();
  fields.erase("type");
  fields.erase("extra");
  fields.set("text", {std::string()});
  return text_or_fail(reader, {std::move(fields)}, "argument.style.invalid", start);
}

}  // namespace

ArgumentType text_type() {
  return {{"minecraft:component"}, read_component};
}

ArgumentType style_type() {
  return {{"minecraft:style"}, read_style};
}

}  // namespace orrery::commands
