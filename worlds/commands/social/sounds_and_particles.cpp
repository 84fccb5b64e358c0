#include <cmath>

#include "runtime/tick/hasher.hpp"
#include "worlds/commands/displays.hpp"
#include "worlds/commands/limits.hpp"
#include "worlds/commands/parsing/coordinates.hpp"
#include "worlds/commands/parsing/particle_type.hpp"
#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/commands/select.hpp"

namespace orrery::commands {
namespace {

/// In the order of SoundSource.
constexpr std::array<std::string_view, 11> sound_sources{"master",  "music",  "record",  "weather", "block", "hostile",
                                                         "neutral", "player", "ambient", "voice",   "ui"};
constexpr double sound_reach_blocks = 16;
/// A listener out of reach who is to hear a sound anyway has it played this near.
constexpr double faint_sound_blocks = 2;
constexpr double particle_reach_blocks = 32;
constexpr double forced_particle_reach_blocks = 512;

using AudienceHandler = std::function<void(CommandHost&, Feedback&, const std::vector<Target>&)>;

/// Asks where those of `players` are who are in the source's world, and goes on without the answer. So a command that
/// runs once for each of many entities still takes one tick.
Job<> with_audience(Context& context, std::vector<Uuid> players, AudienceHandler handle) {
  tasks::FindEntities query{.filter = {.players_only = true}, .limit = limits::selected_entities};
  if (players.size() == 1) {
    query.filter.uuid = players.front();
  }
  std::sort(players.begin(), players.end());
  auto on_answer = [host = &context.host(), players = std::move(players), handle = std::move(handle)](
                       Feedback& feedback, const TaskResult& result) {
    std::vector<Target> audience = std::get<tasks::Found>(result.value).entities;
    std::erase_if(audience, [&](const Target& target) {
      return !std::binary_search(players.begin(), players.end(), target.identity.uuid);
    });
    handle(*host, feedback, audience);
  };
  return context.submit_one(in_world(context.source.world, {std::move(query)}), std::move(on_answer));
}

Job<Vec3> position_in(Context& context, const Arguments& arguments) {
  const auto* written = arguments.find<Coordinates>("pos");
  const Vec3 at = written != nullptr ? written->from(context.source.placement) : context.source.placement.position;
  if (!within_world_limits(at)) {
    co_return failure("argument.pos.outofworld");
  }
  co_return at;
}

std::optional<SoundSource> source_in(const Arguments& arguments) {
  const auto place = place_of_word(arguments, sound_sources);
  return place ? std::optional{static_cast<SoundSource>(*place)} : std::nullopt;
}

void play_to(CommandHost& host, Feedback& feedback, const std::vector<Target>& audience,
             const displays::PlaySound& play, float least_volume) {
  const double reach = sound_reach_blocks * std::max(play.sound.volume, 1.0F);
  std::vector<Target> listeners;
  std::vector<Uuid> near;
  for (const Target& target : audience) {
    const Vec3 line = play.sound.at - target.placement.position;
    const double distance = std::sqrt(line.length_squared());
    if (distance <= reach) {
      near.push_back(target.identity.uuid);
    } else if (least_volume > 0) {
      displays::PlaySound faint = play;
      faint.sound.at = target.placement.position + line * (faint_sound_blocks / distance);
      faint.sound.volume = least_volume;
      host.show({target.identity.uuid}, {std::move(faint)});
    } else {
      continue;
    }
    listeners.push_back(in_team_looks(host.scoreboard(), target));
  }
  if (listeners.empty()) {
    feedback.fail(translate("commands.playsound.failed"));
    return;
  }
  host.show(near, {play});
  feedback.announce(about("commands.playsound.success", listeners, {literal(with_namespace(play.sound.name))}),
                    std::ssize(listeners));
}

Job<> play_sound(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  displays::PlaySound play;
  play.sound.at = co_await position_in(context, arguments);
  play.sound.name = without_namespace(arguments.get<std::string>("sound"));
  play.sound.source = source_in(arguments).value_or(SoundSource::master);
  play.sound.volume = arguments.optional<float>("volume").value_or(1);
  play.sound.pitch = arguments.optional<float>("pitch").value_or(1);
  play.seed = Hasher::of(context.host().cycle(), play.sound.at);
  const float least_volume = arguments.optional<float>("minVolume").value_or(0);
  co_return co_await with_audience(context, uuids_of(targets),
                                   [=](CommandHost& host, Feedback& feedback, const std::vector<Target>& audience) {
                                     play_to(host, feedback, audience, play, least_volume);
                                   });
}

Job<> stop_sound(Context& context, const Arguments& arguments) {
  const auto targets = co_await require_players(context, arguments.find<Selector>("targets"));
  const displays::StopSound stop{arguments.optional<std::string>("sound"), source_in(arguments)};
  context.host().show(uuids_of(targets), {stop});
  Text message = translate(std::string("commands.stopsound.success.") + (stop.source ? "source." : "sourceless.") +
                           (stop.name ? "sound" : "any"));
  if (stop.name) {
    message.arguments.push_back(literal(*stop.name));
  }
  if (stop.source) {
    message.arguments.push_back(literal(std::string(sound_sources.at(static_cast<std::size_t>(*stop.source)))));
  }
  context.feedback().announce(std::move(message), std::ssize(targets));
  co_return Done{};
}

void show_to(CommandHost& host, Feedback& feedback, const std::vector<Target>& audience,
             const displays::Particles& particles) {
  const double reach = particles.forced ? forced_particle_reach_blocks : particle_reach_blocks;
  std::vector<Uuid> viewers;
  for (const Target& target : audience) {
    if ((block_at(target.placement.position).center() - particles.cloud.at).length_squared() < reach * reach) {
      viewers.push_back(target.identity.uuid);
    }
  }
  if (viewers.empty()) {
    feedback.fail(translate("commands.particle.failed"));
    return;
  }
  host.show(viewers, {particles});
  feedback.announce(translate("commands.particle.success", {literal(with_namespace(particles.cloud.name))}),
                    std::ssize(viewers));
}

Job<> show_particles(Context& context, const Arguments& arguments) {
  const Selector chosen = arguments.optional<Selector>("viewers").value_or(Selector{.filter = {.players_only = true}});
  const auto viewers = co_await select(context, chosen);
  auto particles = arguments.get<displays::Particles>("name");
  particles.cloud.at = co_await position_in(context, arguments);
  if (const auto* delta = arguments.find<Coordinates>("delta")) {
    particles.cloud.spread = delta->from(context.source.placement);
  }
  if (!within_world_limits(particles.cloud.spread)) {
    co_return failure("argument.pos.outofworld");
  }
  particles.cloud.speed = arguments.optional<float>("speed").value_or(0);
  particles.cloud.count = arguments.optional<std::int32_t>("count").value_or(0);
  particles.forced = arguments.has_word("force");
  co_return co_await with_audience(context, uuids_of(viewers),
                                   [=](CommandHost& host, Feedback& feedback, const std::vector<Target>& audience) {
                                     show_to(host, feedback, audience, particles);
                                   });
}

Node sound_argument(Handler handler) {
  return argument("sound", {{"minecraft:resource_location"}, read_valid_id, entries_of("sound_event"), true})
      .runs(handler);
}

}  // namespace

Node playsound_command() {
  Node pitch = argument("pitch", float_type(0, 2))
                   .runs(play_sound)
                   .then(argument("minVolume", float_type(0, 1)).runs(play_sound));
  Node place = argument("pos", position_type())
                   .runs(play_sound)
                   .then(argument("volume", float_type(0)).runs(play_sound).then(std::move(pitch)));
  const Node targets = argument("targets", players_type()).runs(play_sound).then(std::move(place));
  Node sound = sound_argument(play_sound);
  for (const std::string_view source : sound_sources) {
    sound.children.push_back(word(source).runs(play_sound).then(targets));
  }
  return word("playsound").needs(levels::game_master).pipelined().then(std::move(sound));
}

Node stopsound_command() {
  const Node sound = sound_argument(stop_sound);
  Node targets = argument("targets", players_type()).runs(stop_sound).then(word("*").then(sound));
  for (const std::string_view source : sound_sources) {
    targets.children.push_back(word(source).runs(stop_sound).then(sound));
  }
  return word("stopsound").needs(levels::game_master).then(std::move(targets));
}

Node particle_command() {
  const Node viewers = argument("viewers", players_type()).runs(show_particles);
  Node count = argument("count", integer_type(0))
                   .runs(show_particles)
                   .then(word("force").runs(show_particles).then(viewers))
                   .then(word("normal").runs(show_particles).then(viewers));
  Node delta = argument("delta", offset_type()).then(argument("speed", float_type(0)).then(std::move(count)));
  Node place = argument("pos", position_type()).runs(show_particles).then(std::move(delta));
  return word("particle")
      .needs(levels::game_master)
      .pipelined()
      .then(argument("name", particle_type()).runs(show_particles).then(std::move(place)));
}

}  // namespace orrery::commands
