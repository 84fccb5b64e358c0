#include "worlds/commands/select.hpp"
#include "worlds/commands/vitals/resource_type.hpp"
#include "worlds/data/effects.hpp"

namespace orrery::commands {
namespace {

constexpr std::int32_t effect_ticks_per_second = 20;
constexpr std::int32_t usual_effect_seconds = 30;
constexpr std::int32_t max_effect_seconds = 1'000'000;

Text name_of_effect(Effect effect) {
  return translate(std::string("effect.minecraft.").append(data::name_of(effect)));
}

/// `key` is followed by ".success" or ".failed".
Job<> apply_to_targets(Context& context, const Arguments& arguments, tasks::ChangeEffects task, std::string key,
                       std::vector<Text> before) {
  const auto targets = co_await require_entities(context, arguments.find<Selector>("targets"));
  const auto task_for = [&task](std::vector<Uuid> entities) {
    return Task{tasks::ChangeEffects{std::move(entities), task.added, task.removed}};
  };
  const Text success = about(key + ".success", targets, std::move(before));
  co_return co_await context.submit(aimed_at_groups(targets, task_for),
                                    announce_unless_none(success, translate(key + ".failed")));
}

Job<> give_effect(Context& context, const Arguments& arguments) {
  const auto effect = arguments.get<Effect>("effect");
  const auto seconds = arguments.optional<std::int32_t>("seconds");
  // For an instant effect, the number counts ticks.
  const std::int32_t ticks = data::facts_of(effect).instant
                                 ? seconds.value_or(1)
                                 : seconds.value_or(usual_effect_seconds) * effect_ticks_per_second;
  const bool shown = !arguments.optional<bool>("hideParticles").value_or(false);
  const ActiveEffect added{.effect = effect,
                           .ticks = arguments.has_word("infinite") ? ActiveEffect::endless : ticks,
                           .amplifier = arguments.optional<std::int32_t>("amplifier").value_or(0),
                           .particles = shown,
                           .icon = shown};
  return apply_to_targets(context, arguments, {.added = added}, "commands.effect.give", {name_of_effect(effect)});
}

Job<> clear_effect(Context& context, const Arguments& arguments) {
  if (const auto effect = arguments.optional<Effect>("effect")) {
    return apply_to_targets(context, arguments, {.removed = effect}, "commands.effect.clear.specific",
                            {name_of_effect(*effect)});
  }
  return apply_to_targets(context, arguments, {}, "commands.effect.clear.everything", {});
}

Node with_strength(Node duration) {
  Node hidden = argument("hideParticles", boolean_type()).runs(give_effect);
  Node amplifier = argument("amplifier", integer_type(0, ActiveEffect::max_amplifier)).runs(give_effect);
  return std::move(duration).runs(give_effect).then(std::move(amplifier).then(std::move(hidden)));
}

}  // namespace

Node effect_command() {
  const ArgumentType effect = resource_type("minecraft:mob_effect", data::find_effect);
  Node given = argument("effect", effect)
                   .runs(give_effect)
                   .then(with_strength(argument("seconds", integer_type(1, max_effect_seconds))))
                   .then(with_strength(word("infinite")));
  Node cleared =
      argument("targets", entities_type()).runs(clear_effect).then(argument("effect", effect).runs(clear_effect));
  return word("effect")
      .needs(levels::game_master)
      .pipelined()
      .then(word("clear").runs(clear_effect).then(std::move(cleared)))
      .then(word("give").then(argument("targets", entities_type()).then(std::move(given))));
}

}  // namespace orrery::commands
