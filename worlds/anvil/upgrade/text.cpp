#include <charconv>

#include <boost/json/parse.hpp>

#include "worlds/anvil/upgrade/parts.hpp"
#include "worlds/anvil/upgrade/versions.hpp"
#include "worlds/format/text_codec.hpp"

namespace orrery::anvil {
namespace {

Tag tag_from_json(const boost::json::value& value) {
  if (const auto* array = value.if_array()) {
    List elements;
    for (const auto& element : *array) {
      elements.push_back(tag_from_json(element));
    }
    return {std::move(elements)};
  }
  if (const auto* object = value.if_object()) {
    std::vector<nbt::Entry> entries;
    for (const auto& member : *object) {
      entries.push_back({std::string(member.key()), tag_from_json(member.value())});
    }
    return {Compound(std::move(entries))};
  }
  if (value.is_int64()) {
    return {static_cast<std::int32_t>(value.get_int64())};
  }
  if (value.is_double()) {
    return {value.get_double()};
  }
  return value.is_bool() ? flag_tag(value.get_bool()) : Tag{value.is_string() ? std::string(value.get_string()) : ""};
}

void upgrade_click(Compound& click) {
  const std::string action(Fields(&click).name("action"));
  if (action == "change_page") {
    const auto page = take_as<std::string>(click, "value");
    std::int32_t number = 1;
    std::from_chars(page.data(), page.data() + page.size(), number);
    click.set("page", {number});
  } else if (action != "copy_to_clipboard") {
    move_entry(click, "value", click, action == "open_url" ? "url" : "command");
  }
}

void upgrade_hover(Compound& hover, int version) {
  if (Fields(&hover).name("action") == "show_text") {
    rename_entries(hover, {{"contents", "value"}});
    return;
  }
  auto subject = take_as<Compound>(hover, "contents");
  move_entry(hover, "contents", hover, "id");
  if (subject.find("type") != nullptr) {
    move_entries(subject, hover, {{"id", "uuid"}, {"type", "id"}, {"name", "name"}});
  } else if (subject.find("id") != nullptr) {
    hover.set("id", name_tag(present_name(Fields(&subject).name("id"), version)));
  }
}

void upgrade_style(Tag& text, int version) {
  const auto upgrade_inner = [version](Tag& inner) { upgrade_style(inner, version); };
  if (auto* list = std::get_if<List>(&text.value)) {
    std::ranges::for_each(*list, upgrade_inner);
  }
  auto* fields = std::get_if<Compound>(&text.value);
  if (fields == nullptr) {
    return;
  }
  for (const auto& [name, member] : text_flags) {
    if (const auto* spelt = fields->get<std::string>(name)) {
      fields->set(std::string(name), flag_tag(*spelt == "true"));
    }
  }
  rename_entries(*fields, {{"clickEvent", "click_event"}, {"hoverEvent", "hover_event"}});
  for_each_compound(*fields, "click_event", upgrade_click);
  for_each_compound(*fields, "hover_event", [&](Compound& hover) {
    upgrade_hover(hover, version);
    for_each_tag(hover, "value", upgrade_inner);
  });
  // Older games passed over a colour or an event that they could not use. Today it would spoil the whole text.
  for (const char* part : {"color", "click_event", "hover_event"}) {
    if (const Tag* value = fields->find(part);
        value != nullptr && !text_from_nbt({compound({{"text", {""}}, {part, *value}})})) {
      fields->erase(part);
    }
  }
  for (const char* key : {"extra", "with", "separator"}) {
    for_each_tag(*fields, key, upgrade_inner);
  }
}

}  // namespace

void upgrade_text(Tag& text, int version) {
  const auto* json = text.as<std::string>();
  if (json == nullptr || version >= since::text_as_nbt) {
    return;
  }
  boost::json::error_code error;
  const boost::json::value parsed = boost::json::parse(*json, error);
  // What is no JSON, or is a mere number, was shown as it stood.
  if (!error && !parsed.is_number() && !parsed.is_bool()) {
    text = tag_from_json(parsed);
    upgrade_style(text, version);
  }
}

void upgrade_texts(Compound& owner, std::string_view key, int version) {
  for_each_tag(owner, key, [version](Tag& text) { upgrade_text(text, version); });
}

}  // namespace orrery::anvil
