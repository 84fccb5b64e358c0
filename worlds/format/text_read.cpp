#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "worlds/format/text_codec.hpp"
#include "worlds/model/schema/text_parts.hpp"

namespace orrery {
namespace {

struct BadText : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Text read_text(const nbt::Tag& tag);

template <class T>
const T* field_of(const nbt::Compound& fields, std::string_view name, std::string_view expected) {
  const nbt::Tag* tag = fields.find(name);
  if (tag != nullptr && tag->as<T>() == nullptr) {
    throw BadText(fmt::format("'{}' must be {}", name, expected));
  }
  return tag != nullptr ? tag->as<T>() : nullptr;
}

std::optional<std::string> string_field(const nbt::Compound& fields, std::string_view name) {
  const auto* value = field_of<std::string>(fields, name, "a string");
  return value != nullptr ? std::optional(*value) : std::nullopt;
}

nbt::Tag text_part(TextPart part, const nbt::Tag& tag) {
  auto checked = canonical_text_part(part, tag);
  if (!checked) {
    throw BadText(checked.error().message);
  }
  return std::move(*checked);
}

std::shared_ptr<const nbt::Compound> shared_text_part(TextPart part, const nbt::Tag& tag) {
  return std::make_shared<const nbt::Compound>(std::get<nbt::Compound>(text_part(part, tag).value));
}

Text read_argument(const nbt::Tag& tag) {
  if (const auto whole = nbt::whole_number(tag)) {
    return literal(std::to_string(*whole));
  }
  const auto number = nbt::number(tag);
  return number ? literal(fmt::format("{:g}", *number)) : read_text(tag);
}

Text read_translation(const nbt::Compound& fields, std::string key) {
  Text text = translate(std::move(key));
  if (const auto* numbers = fields.get<nbt::IntArray>("with")) {
    for (const std::int32_t number : *numbers) {
      text.arguments.push_back(read_argument({number}));
    }
  } else if (const auto* arguments = field_of<nbt::List>(fields, "with", "a list")) {
    std::ranges::transform(*arguments, std::back_inserter(text.arguments), read_argument);
  }
  return text;
}

Text read_content(const nbt::Compound& fields, TextDetails& details) {
  if (auto text = string_field(fields, "text")) {
    return literal(std::move(*text));
  }
  if (auto key = string_field(fields, "translate")) {
    details.fallback = string_field(fields, "fallback");
    return read_translation(fields, std::move(*key));
  }
  if (auto key = string_field(fields, "keybind")) {
    return {.content = std::move(*key), .kind = Text::Kind::keybind};
  }
  if (const auto* score = field_of<nbt::Compound>(fields, "score", "a compound")) {
    auto holder = string_field(*score, "name");
    auto objective = string_field(*score, "objective");
    if (!holder || !objective) {
      throw BadText("a score needs a name and an objective");
    }
    details.objective = std::move(*objective);
    return {.content = std::move(*holder), .kind = Text::Kind::score};
  }
  if (auto selector = string_field(fields, "selector")) {
    if (const nbt::Tag* separator = fields.find("separator")) {
      details.separator = read_text(*separator);
    }
    return {.content = std::move(*selector), .kind = Text::Kind::selector};
  }
  if (fields.find("sprite") != nullptr || fields.find("player") != nullptr) {
    details.object = shared_text_part(fields.find("sprite") != nullptr ? TextPart::sprite : TextPart::head, {fields});
    return {.kind = Text::Kind::object};
  }
  throw BadText(fields.find("nbt") != nullptr ? "text that shows NBT is not supported"
                                              : "it needs one of text, translate, keybind, score, selector or sprite");
}

void read_hover(const nbt::Compound& hover, TextDetails& details) {
  if (string_field(hover, "action") != "show_text") {
    details.hover_subject = shared_text_part(TextPart::hover, {hover});
  } else if (const nbt::Tag* value = hover.find("value")) {
    details.hover_text = read_text(*value);
  } else {
    throw BadText("show_text needs a value");
  }
}

void read_style(const nbt::Compound& fields, Text& text, TextDetails& details) {
  for (const auto& [name, member] : text_flags) {
    if (const auto* flag = field_of<std::int8_t>(fields, name, "true or false")) {
      text.*member = *flag != 0;
    }
  }
  text.insertion = string_field(fields, "insertion").value_or("");
  if (const nbt::Tag* color = fields.find("color")) {
    text.color = std::get<std::string>(text_part(TextPart::color, *color).value);
  }
  if (const nbt::Tag* font = fields.find("font")) {
    details.font = std::get<std::string>(text_part(TextPart::font, *font).value);
  }
  if (const nbt::Tag* shadow = fields.find("shadow_color")) {
    details.shadow_color = std::get<std::int32_t>(text_part(TextPart::shadow, *shadow).value);
  }
  if (const nbt::Tag* click = fields.find("click_event")) {
    details.click = shared_text_part(TextPart::click, *click);
  }
  if (const auto* hover = field_of<nbt::Compound>(fields, "hover_event", "a compound")) {
    read_hover(*hover, details);
  }
}

Text read_text(const nbt::Tag& tag) {
  if (const auto* text = tag.as<std::string>()) {
    return literal(*text);
  }
  if (const auto* parts = tag.as<nbt::List>(); parts != nullptr && !parts->empty()) {
    Text first = read_text(parts->front());
    std::transform(parts->begin() + 1, parts->end(), std::back_inserter(first.children), read_text);
    return first;
  }
  const auto* fields = tag.as<nbt::Compound>();
  if (fields == nullptr) {
    throw BadText("a text is a string, a compound or a list that is not empty");
  }
  TextDetails details;
  Text text = read_content(*fields, details);
  read_style(*fields, text, details);
  if (const auto* extra = field_of<nbt::List>(*fields, "extra", "a list")) {
    std::ranges::transform(*extra, std::back_inserter(text.children), read_text);
  }
  return with_details(std::move(text), std::move(details));
}

/// At most this much is shown, counting one for each part. Anything past the limit is one past it.
std::size_t most_shown_bytes(const Text& text) {
  const TextDetails& details = details_of(text);
  std::size_t bytes = 1 + text.content.size();
  if (text.kind == Text::Kind::translated) {
    const std::string_view pattern = english_pattern(text);
    std::size_t longest = 0;
    for (const Text& argument : text.arguments) {
      longest = std::max(longest, most_shown_bytes(argument));
    }
    bytes += pattern.size() + longest * std::max<std::size_t>(std::ranges::count(pattern, '%'), 1);
  }
  for (const Text& child : text.children) {
    bytes += most_shown_bytes(child);
  }
  bytes += details.hover_text ? most_shown_bytes(*details.hover_text) : 0;
  bytes += details.separator ? most_shown_bytes(*details.separator) : 0;
  return std::min(bytes, max_shown_text_bytes + 1);
}

}  // namespace

Result<Text> text_from_nbt(const nbt::Tag& tag) {
  const auto too_deep = [] { return Error{fmt::format("the text is nested more than {} deep", max_text_depth)}; };
  if (!nbt::nests_within(tag, max_text_depth)) {
    return too_deep();
  }
  try {
    Text text = read_text(tag);
    if (most_shown_bytes(text) > max_shown_text_bytes) {
      return Error{fmt::format("the text could show more than {} characters", max_shown_text_bytes)};
    }
    // Lists become compounds with extra parts, which lie deeper, and what is written must be readable again.
    return nbt::nests_within(to_nbt(text), max_text_depth) ? Result<Text>(std::move(text)) : too_deep();
  } catch (const BadText& bad) {
    return Error{bad.what()};
  }
}

}  // namespace orrery
