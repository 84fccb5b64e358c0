#include "worlds/commands/builtin/teleport.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"
#include "worlds/generation/generator.hpp"

namespace orrery::commands {
namespace {

Job<> list_worlds(Context& context, const Arguments& /*arguments*/) {
  co_await context.settle();
  const auto worlds = context.host().worlds();
  std::string names;
  for (const WorldInfo* world : worlds) {
    names += (names.empty() ? "" : ", ") + world->name;
    names += world->group == default_group ? "" : " (group " + world->group + ")";
  }
  context.feedback().inform(literal("There are " + std::to_string(worlds.size()) + " world(s): " + names),
                            std::ssize(worlds));
  co_return Done{};
}

Job<> create_world(Context& context, const Arguments& arguments) {
  const auto& name = arguments.get<std::string>("name");
  const requests::CreateWorld request{name, arguments.optional<std::string>("generator"),
                                      arguments.optional<std::int64_t>("seed"),
                                      arguments.optional<std::string>("group")};
  co_return co_await context.submit_new_world(request, literal("Created world " + name));
}

Job<> clone_world(Context& context, const Arguments& arguments) {
  const WorldInfo original = co_await context.world_named(arguments.get<std::string>("world"));
  const auto& name = arguments.get<std::string>("name");
  const requests::CloneWorld request{original.id, name, arguments.optional<std::string>("group")};
  co_return co_await context.submit_new_world(request, literal("Cloned world " + original.name + " as " + name));
}

Job<> delete_world(Context& context, const Arguments& arguments) {
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  co_await context.request(requests::DeleteWorld{world.id});
  context.feedback().announce(literal("Deleted world " + world.name));
  co_return Done{};
}

Job<> migrate_world(Context& context, const Arguments& arguments) {
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  const Answer answer = co_await context.request(requests::MigrateWorld{world.id, arguments.get<std::string>("node")});
  context.feedback().announce(literal(answer.note));
  co_return Done{};
}

template <requests::Pregenerate::Step step>
Job<> pregenerate(Context& context, const Arguments& arguments) {
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  const Answer answer = co_await context.request(
      requests::Pregenerate{world.id, step, arguments.optional<std::int32_t>("radius").value_or(0)});
  if (step == requests::Pregenerate::Step::status) {
    context.feedback().inform(literal(answer.note));
  } else {
    context.feedback().announce(literal(answer.note));
  }
  co_return Done{};
}

Node pregenerate_node() {
  using enum requests::Pregenerate::Step;
  return word("pregenerate")
      .needs(levels::owner)
      .then(argument("world", world_type())
                .then(word("status").runs(pregenerate<status>))
                .then(word("stop").runs(pregenerate<stop>))
                .then(argument("radius", integer_type(0, requests::Pregenerate::max_radius_chunks))
                          .runs(pregenerate<start>)));
}

Job<> send_to_spawn(Context& context, const Arguments& arguments) {
  co_await context.settle();
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const WorldInfo world = co_await context.world_named(arguments.get<std::string>("world"));
  co_return co_await teleport(context, targets, {.world = world.id},
                              about("commands.teleport.success.entity", targets, {}, {literal(world.name)}));
}

}  // namespace

Node world_command() {
  const auto generators = generator_names();
  ArgumentType new_name = world_type();
  new_name.suggest = nullptr;
  const auto group = [&](Handler handler) { return word("group").then(argument("group", new_name).runs(handler)); };
  Node generator = argument("generator", id_type({generators.begin(), generators.end()}))
                       .runs(create_world)
                       .then(group(create_world))
                       .then(argument("seed", long_type()).runs(create_world).then(group(create_world)));
  return word("world")
      .needs(levels::game_master)
      .pipelined()
      .then(word("list").runs(list_worlds))
      .then(word("create")
                .needs(levels::owner)
                .then(argument("name", new_name).runs(create_world).then(std::move(generator))))
      .then(word("clone")
                .needs(levels::owner)
                .then(argument("world", world_type())
                          .then(argument("name", new_name).runs(clone_world).then(group(clone_world)))))
      .then(word("delete").needs(levels::owner).then(argument("world", world_type()).runs(delete_world)))
      .then(word("migrate")
                .needs(levels::owner)
                .then(argument("world", world_type()).then(argument("node", word_type()).runs(migrate_world))))
      .then(pregenerate_node())
      .then(word("tp").then(
          argument("targets", players_type()).then(argument("world", world_type()).runs(send_to_spawn))));
}

}  // namespace orrery::commands
