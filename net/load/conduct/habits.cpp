#include "net/load/conduct/habits.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include <fmt/core.h>

namespace orrery::net::load {
namespace {

constexpr Vec3 eyes{0, 1.62, 0};
constexpr double block_reach_blocks = 4.5;
constexpr double attack_reach_blocks = 3;
/// Far enough that the builder's own body is never in the way.
constexpr double building_distance_blocks = 2.5;
/// Grass by hand takes 18 ticks, and dirt 15.
constexpr int survival_dig_ticks = 18;
constexpr Nanoseconds opponent_interval = 2 * second;

bool can_fight(const Avatar& avatar, const Avatar* other) {
  return other != nullptr && other != &avatar && other->can_act() && other->ground().shares_world_with(avatar.ground());
}

std::optional<std::size_t> nearest_opponent(const Avatar& avatar, Fellows fellows) {
  std::optional<std::size_t> nearest;
  double least = INFINITY;
  for (std::size_t index = 0; index < fellows.size(); ++index) {
    if (!can_fight(avatar, fellows[index])) {
      continue;
    }
    if (const double distance = (fellows[index]->position() - avatar.position()).length_squared(); distance < least) {
      least = distance;
      nearest = index;
    }
  }
  return nearest;
}

}  // namespace

Nanoseconds about(Nanoseconds mean, Random& random) {
  return std::llround(static_cast<double>(mean) * (0.5 + random.fraction()));
}

Habits::Habits(const Group& group, std::string name, Commons& commons, Random& random)
    : group_(group),
      name_(std::move(name)),
      commons_(commons),
      random_(random),
      legs_(group.walk.value_or(Walk{.radius_blocks = 0}), random) {
  if (group.chat) {
    chat_at_ = commons.now + std::llround(static_cast<double>(group.chat->every) * random.fraction());
  }
}

void Habits::act(Avatar& avatar, Fellows fellows) {
  if (std::exchange(arrivals_seen_, avatar.arrivals()) != avatar.arrivals()) {
    home_ = avatar.position();
    digging_.reset();
  }
  if (group_.chat && !avatar.awaits_echo() && is_due(chat_at_, group_.chat->every)) {
    ++lines_said_;
    avatar.say(fmt::format("{} ({} {})", group_.chat->text, name_, lines_said_));
  }
  if (!build(avatar) && !fight(avatar, fellows) && group_.walk) {
    legs_.roam(avatar, home_);
  }
}

bool Habits::is_due(Nanoseconds& due_at, Nanoseconds every) {
  if (commons_.now < due_at) {
    return false;
  }
  due_at = commons_.now + about(every, random_);
  return true;
}

bool Habits::build(Avatar& avatar) {
  // It stands still until it knows what has come of its last change, and so never walks into its own block.
  if (avatar.awaits_block()) {
    return true;
  }
  if (digging_) {
    ++digging_ticks_;
    if (digging_ticks_ >= survival_dig_ticks) {
      avatar.finish_digging(*std::exchange(digging_, std::nullopt));
    }
    return true;
  }
  if (group_.build_every && is_due(build_at_, *group_.build_every)) {
    change_a_block(avatar);
  }
  return avatar.awaits_block();
}

/// It digs what stands above its home and builds on the rest, so the work never ends and never piles up.
void Habits::change_a_block(Avatar& avatar) {
  const double angle = random_.fraction() * 2 * std::numbers::pi;
  BlockPos top = block_at(avatar.position() + Vec3{std::cos(angle), 0, std::sin(angle)} * building_distance_blocks);
  top.y = avatar.ground().height_at(top.x, top.z).value_or(no_ground) - 1;
  if ((top.center() - avatar.position() - eyes).length_squared() > block_reach_blocks * block_reach_blocks) {
    return;
  }
  if (top.y < floor_to_int(home_.y)) {
    return avatar.place_on(top);
  }
  avatar.start_digging(top);
  if (avatar.mode() != GameMode::creative) {
    digging_ = top;
    digging_ticks_ = 0;
  }
}

bool Habits::fight(Avatar& avatar, Fellows fellows) {
  if (!group_.fight_every) {
    return false;
  }
  if (is_due(choose_at_, opponent_interval)) {
    opponent_ = nearest_opponent(avatar, fellows);
  }
  const Avatar* opponent = opponent_ ? fellows[*opponent_] : nullptr;
  if (!can_fight(avatar, opponent)) {
    return false;
  }
  const double distance_squared = (opponent->position() - avatar.position()).length_squared();
  if (distance_squared <= attack_reach_blocks * attack_reach_blocks && is_due(attack_at_, *group_.fight_every)) {
    avatar.attack(opponent->id());
  }
  legs_.close_in(avatar, opponent->position());
  return true;
}

}  // namespace orrery::net::load
