#include "worlds/scripts/reference.hpp"

#include <fmt/format.h>

#include "worlds/scripts/api/function.hpp"
#include "worlds/scripts/events.hpp"

namespace orrery::scripts {
namespace {

struct NamedType {
  std::string_view name;
  std::string_view shape;
  std::string_view about;
};

constexpr auto named_types = std::to_array<NamedType>({
    {"Text", "string|number|{[integer]: Text, color?: string, bold?: boolean, italic?: boolean, underlined?: boolean}",
     "A string, which is shown as it is, or parts with a style: `{\"Hello \", {name, bold = true}, color = "
     "\"gold\"}`."},
    {"Item", "string|{item: string, count?: integer, name?: Text}",
     "As in commands, `\"iron_sword[damage=3]\"`, or `{item = \"bread\", count = 8, name = \"Lunch\"}`."},
    {"CommandOptions", "{level?: integer, arguments?: {[1]: string, [2]: string|string[], optional?: boolean}[]}",
     "`level` is the permission level that it takes, 0 unless given. Each argument is a name and a type: `word`, "
     "`integer`, `number`, `boolean`, `text` (the rest of the line), `player`, `world`, or a list of choices. A player "
     "comes as a handle, which is stale if they are in another world."},
    {"WorldOptions", "{generator?: string, group?: string}", "A clone has its original's generator."},
});

constexpr std::array<std::string_view, 6> owners{"orrery",      "orrery.shared", types::world,
                                                 types::entity, types::player,   types::console};

struct Field {
  std::string_view name;
  std::string_view type;
};

/// Splits at the commas that are outside brackets.
std::vector<Field> parameters_of(const ApiFunction& function) {
  std::vector<Field> parameters;
  for (std::string_view rest = function.parameters; !rest.empty();) {
    std::size_t end = 0;
    for (int depth = 0; end < rest.size() && (depth > 0 || rest[end] != ','); ++end) {
      depth += rest[end] == '(' || rest[end] == '<' ? 1 : rest[end] == ')' || rest[end] == '>' ? -1 : 0;
    }
    const std::size_t colon = rest.find(':');
    parameters.push_back({rest.substr(0, colon), rest.substr(colon + 2, end - colon - 2)});
    rest.remove_prefix(std::min(end + 2, rest.size()));
  }
  return parameters;
}

std::vector<Field> fields_of(const EventFacts& facts) {
  const std::string_view coordinate = facts.has_place ? "integer" : "";
  std::vector<Field> fields{{facts.subject, facts.subject == "player" ? types::player : types::entity},
                            {facts.other, types::entity},
                            {"x", coordinate},
                            {"y", coordinate},
                            {"z", coordinate},
                            {facts.text, "string"},
                            {facts.item, "string"},
                            {facts.number, "number"},
                            {facts.flag, "boolean"}};
  std::erase_if(fields, [](const Field& field) { return field.name.empty() || field.type.empty(); });
  return fields;
}

std::string names_in(const std::vector<Field>& fields, bool marks_optional) {
  std::string names;
  for (const auto& [name, type] : fields) {
    names.append(names.empty() ? "" : ", ").append(marks_optional ? name : name.substr(0, name.find('?')));
  }
  return names;
}

std::string full_name(const ApiFunction& function) {
  return fmt::format("{}{}{}", function.owner, function.owner.starts_with("orrery") ? '.' : ':', function.name);
}

std::string definition_of(const ApiFunction& function) {
  const std::vector<Field> parameters = parameters_of(function);
  std::string text = fmt::format("\n---{}\n", function.about);
  for (const auto& [name, type] : parameters) {
    text += fmt::format("---@param {} {}\n", name, type);
  }
  // A declaration may leave out its middle argument.
  if (function.access == Access::declares && parameters.size() == 3) {
    text += fmt::format("---@overload fun({}: {}, {}: {})\n", parameters[0].name, parameters[0].type,
                        parameters[2].name, parameters[2].type);
  }
  text += function.returns.empty() ? "" : fmt::format("---@return {}\n", function.returns);
  return text + fmt::format("function {}({}) end\n", full_name(function), names_in(parameters, false));
}

std::string in_cell(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    escaped.append(letter == '|' ? "\\" : "").push_back(letter);
  }
  return escaped;
}

}  // namespace

std::string type_definitions() {
  std::string text = "---@meta\n-- Made by `orrery plugin types`.\n";
  for (const auto& [name, shape, about] : named_types) {
    text += fmt::format("\n---{}\n---@alias {} {}\n", about, name, shape);
  }
  text += "\n---@alias EventName\n";
  std::map<std::string_view, std::string_view> event_fields;
  for (std::size_t hook = 0; hook < names_of(Hook{}).size(); ++hook) {
    const EventFacts& facts = facts_of(static_cast<Hook>(hook));
    text += fmt::format("---| \"{}\" # {}\n", names_of(Hook{})[hook], facts.about);
    for (const auto& [name, type] : fields_of(facts)) {
      event_fields[name] = type;
    }
  }
  text += "\n---Each event has some of these.\n---@class Event\n";
  for (const auto& [name, type] : event_fields) {
    text += fmt::format("---@field {} {}\n", name, type);
  }
  for (const std::string_view owner : owners) {
    text += owner.starts_with("orrery") ? fmt::format("\n{} = {{}}\n", owner)
                                        : fmt::format("\n---@class {0}{1}\nlocal {0} = {{}}\n", owner,
                                                      owner == types::player ? ": Entity" : "");
    for (const ApiFunction& function : whole_api()) {
      text += function.owner == owner ? definition_of(function) : "";
    }
  }
  return text;
}

std::string api_reference() {
  std::string text =
      "# Plugin API\n\nMade by `orrery plugin reference`. [Plugins](plugins.md) explains the rules. A player is an "
      "entity too.\nA `reply` names a handler that runs on a later tick as `reply(world, data, ok, result)`; if `ok` "
      "is false, `result` says why.\n\n## Events\n\n| Event | When | Fields | A guard's answer |\n|---|---|---|---|\n";
  for (std::size_t hook = 0; hook < names_of(Hook{}).size(); ++hook) {
    const EventFacts& facts = facts_of(static_cast<Hook>(hook));
    text += fmt::format("| `{}` | {} | {} | {} |\n", names_of(Hook{})[hook], facts.about,
                        names_in(fields_of(facts), true), facts.guard);
  }
  constexpr std::array<std::string_view, 5> whens{"loading", "reads", "speaks", "writes", "writes"};
  for (const std::string_view owner : owners) {
    text += fmt::format("\n## {}\n\n| Function | Gives | Kind | |\n|---|---|---|---|\n", owner);
    for (const ApiFunction& function : whole_api()) {
      if (function.owner == owner) {
        text +=
            fmt::format("| `{}({})` | {} | {} | {} |\n", function.name, names_in(parameters_of(function), true),
                        in_cell(function.returns), whens.at(static_cast<std::size_t>(function.access)), function.about);
      }
    }
  }
  text += "\n## Values\n\n| Type | |\n|---|---|\n";
  for (const auto& [name, shape, about] : named_types) {
    text += fmt::format("| `{}` | {} |\n", name, about);
  }
  return text;
}

}  // namespace orrery::scripts
