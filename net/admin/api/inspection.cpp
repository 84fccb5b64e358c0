#include "net/admin/api/inspection.hpp"

#include <functional>
#include <map>
#include <utility>

#include "net/admin/api/json.hpp"
#include "net/admin/api/saved_json.hpp"
#include "net/admin/api/world_map.hpp"
#include "net/admin/findings.hpp"
#include "worlds/data/blocks.hpp"
#include "worlds/data/entities.hpp"

namespace orrery::net {
namespace {

constexpr int world_radius_chunks = world_radius_blocks / 16;

/// A question, and how to show what comes of it.
struct Inspection {
  Question question;
  std::function<json::object(const Findings&)> show;
};

template <class Found>
Inspection inspection_of(Question question, auto show) {
  return {question, [show](const Findings& findings) { return show(std::get<Found>(findings.found)); }};
}

/// `note` is the name for SeenEntity::note, if the list has any.
json::array entities_json(const std::vector<SeenEntity>& entities, std::string_view note = {}) {
  return json_array(entities, [note](const SeenEntity& entity) {
    json::object shown{{"kind", data::name_of(entity.identity.kind)},
                       {"uuid", to_string(entity.identity.uuid)},
                       {"x", rounded(entity.position.x)},
                       {"y", rounded(entity.position.y)},
                       {"z", rounded(entity.position.z)}};
    if (!note.empty()) {
      shown[note] = entity.note;
    }
    return shown;
  });
}

json::object contents_json(const Survey& survey) {
  std::map<EntityKind, std::size_t> counts;
  for (const auto& [kind, chunk] : survey.entities) {
    ++counts[kind];
  }
  json::object entities;
  for (const auto& [kind, count] : counts) {
    entities[data::name_of(kind)] = count;
  }
  return {{"entities", std::move(entities)},
          {"players", entities_json(survey.players, "name")},
          {"quarantine", entities_json(survey.quarantine, "reason")}};
}

json::object chunk_json(const SeenChunk& chunk) {
  const auto block_entity_json = [](const std::pair<BlockPos, BlockEntityKind>& seen) {
    const auto [at, kind] = seen;
    return json::object{{"kind", data::name_of(kind)}, {"x", at.x}, {"y", at.y}, {"z", at.z}};
  };
  return {{"ticking", chunk.ticking},
          {"entity_count", chunk.entity_count},
          {"entities", entities_json(chunk.entities)},
          {"block_entities", json_array(chunk.block_entities, block_entity_json)}};
}

json::object entity_json(const EntityData& entity) {
  return {{"entity", saved_json(entity)}};
}

json::object block_json(const SeenBlock& block) {
  return {{"block", data::name_of(data::block_of(block.state))},
          {"block_entity", block.block_entity ? saved_json(*block.block_entity) : json::value()}};
}

Result<Inspection> block_inspection(const Query& query) {
  BlockPos at;
  for (const auto& [name, place] : {std::pair("x", &at.x), {"y", &at.y}, {"z", &at.z}}) {
    const auto value = query.integer(name, -world_radius_blocks, world_radius_blocks);
    if (!value) {
      return value.error();
    }
    *place = *value;
  }
  return inspection_of<SeenBlock>(at, block_json);
}

Result<Inspection> chunk_or_map_inspection(std::string_view part, const Query& query) {
  const auto x = query.integer("x", -world_radius_chunks, world_radius_chunks);
  const auto z = query.integer("z", -world_radius_chunks, world_radius_chunks);
  if (!x || !z) {
    return x ? z.error() : x.error();
  }
  const ChunkPos at{*x, *z};
  if (part == "chunk") {
    return inspection_of<SeenChunk>(at, chunk_json);
  }
  const auto radius = query.integer("radius", 0, widest_map_radius_chunks, 8);
  if (!radius) {
    return radius.error();
  }
  return inspection_of<Survey>({}, [at, reach = *radius](const Survey& survey) { return map_json(survey, at, reach); });
}

Result<Inspection> inspection_for(std::string_view part, const Query& query) {
  if (part == "contents") {
    return inspection_of<Survey>({}, contents_json);
  }
  if (part == "chunk" || part == "map") {
    return chunk_or_map_inspection(part, query);
  }
  if (part == "block") {
    return block_inspection(query);
  }
  if (part != "entity") {
    return Error{"a world has contents, map, chunk, entity and block"};
  }
  const auto uuid = parse_uuid(query.text("uuid"));
  if (!uuid) {
    return Error{"uuid must be an entity's UUID"};
  }
  return inspection_of<EntityData>(*uuid, entity_json);
}

}  // namespace

AdminResponse inspect_world(const AdminSource& source, std::string_view world, std::string_view part,
                            const Query& query) {
  const auto inspection = inspection_for(part, query);
  if (!inspection) {
    return bad_request(inspection.error());
  }
  const auto inquiry = std::make_shared<Inquiry>();
  inquiry->question = inspection->question;
  const AdminSource::Asked asked = source.ask(world, inquiry);
  if (asked == AdminSource::Asked::out_of_reach) {
    return {503, "the node that runs the world does not answer\n"};
  }
  if (asked != AdminSource::Asked::taken) {
    return asked == AdminSource::Asked::asleep ? AdminResponse{409, "the world is asleep\n"} : no_such_world();
  }
  const auto poll = [inquiry, show = inspection->show]() -> std::optional<AdminResponse> {
    if (!inquiry->answered) {
      return std::nullopt;
    }
    if (std::holds_alternative<std::monostate>(inquiry->findings->found)) {
      return AdminResponse{404, "that is not loaded in this world\n"};
    }
    json::object shown = show(*inquiry->findings);
    shown["tick"] = inquiry->findings->tick;
    return json_response(std::move(shown));
  };
  return {.status = 503, .body = "the world has not finished a tick in time to answer\n", .awaited = poll};
}

}  // namespace orrery::net
