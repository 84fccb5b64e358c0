#include "worlds/commands/parsing/selector_options.hpp"

#include <algorithm>
#include <set>

#include "worlds/commands/parsing/simple_types.hpp"
#include "worlds/data/entities.hpp"
#include "worlds/data/entity_names.hpp"
#include "worlds/data/tags.hpp"

namespace orrery::commands {
namespace {

constexpr std::array<std::string_view, 4> sort_names{"arbitrary", "nearest", "furthest", "random"};
constexpr std::array<std::string_view, 3> unsupported_options{"advancements", "nbt", "predicate"};

class OptionReader {
 public:
  OptionReader(Reader& reader, Selector& selector) : reader_(reader), selector_(selector), filter_(selector.filter) {
    if (filter_.players_only) {
      closed_.insert("type");
    }
    if (selector.self) {
      closed_.insert({"limit", "sort"});
    }
  }

  void read_option() {
    start_ = reader_.position();
    name_ = reader_.string();
    if (!reader_.skip_padded('=')) {
      reader_.fail("argument.entity.options.valueless", start_, {name_});
    }
    const bool negatable =
        name_ == "type" || name_ == "name" || name_ == "gamemode" || name_ == "team" || name_ == "tag";
    const bool negated = negatable && reader_.skip_padded('!');
    const bool repeatable = negated || name_ == "tag" || (name_ == "type" && reader_.peek() == '#');
    if (closed_.contains(name_) || (!repeatable && negated_.contains(name_))) {
      reader_.fail("argument.entity.options.inapplicable", start_, {name_});
    }
    if (negated) {
      negated_.insert(name_);
    } else if (!repeatable) {
      closed_.insert(name_);
    }
    value_start_ = reader_.position();
    if (!read_ordering() && !read_scoreboard_test(negated)) {
      selector_.tested = true;
      if (read_place()) {
        selector_.local = true;
      } else {
        read_test(negated);
      }
    }
  }

 private:
  bool read_ordering() {
    if (name_ == "limit") {
      selector_.limit = reader_.integer();
      if (*selector_.limit < 1) {
        reader_.fail("argument.entity.options.limit.toosmall", value_start_);
      }
    } else if (name_ == "sort") {
      selector_.sort =
          static_cast<EntitySort>(read_choice(reader_, sort_names, "argument.entity.options.sort.irreversible"));
    } else {
      return false;
    }
    return true;
  }

  bool read_scoreboard_test(bool negated) {
    if (name_ == "team") {
      selector_.teams.push_back({std::string(reader_.word()), negated});
    } else if (name_ == "scores") {
      read_scores();
    } else {
      return false;
    }
    return true;
  }

  void read_scores() {
    reader_.expect('{');
    reader_.skip_spaces();
    while (!reader_.at_end() && reader_.peek() != '}') {
      std::string objective(reader_.word());
      reader_.skip_spaces();
      reader_.expect('=');
      reader_.skip_spaces();
      selector_.scores.push_back({std::move(objective), read_whole_interval(reader_)});
      reader_.skip_padded(',');
    }
    reader_.expect('}');
  }

  bool read_place() {
    if (name_ == "x" || name_ == "y" || name_ == "z") {
      selector_.origin.at(name_[0] - 'x') = reader_.number();
    } else if (name_ == "dx" || name_ == "dy" || name_ == "dz") {
      Vec3 extent = filter_.extent.value_or(Vec3{});
      (name_ == "dx" ? extent.x : name_ == "dy" ? extent.y : extent.z) = reader_.number();
      filter_.extent = extent;
    } else if (name_ == "distance") {
      const auto [min, max] = filter_.distance = read_interval(reader_);
      if (min.value_or(0) < 0 || max.value_or(0) < 0) {
        reader_.fail("argument.entity.options.distance.negative", value_start_);
      } else if (min && max && *min > *max) {
        reader_.fail("argument.range.swapped", value_start_);
      }
    } else {
      return false;
    }
    return true;
  }

  void read_test(bool negated) {
    if (name_ == "type") {
      filter_.kinds.push_back({read_kinds(), negated});
      filter_.players_only |= !negated && filter_.kinds.back().any_of == std::vector{entity_kinds::player};
    } else if (name_ == "name") {
      filter_.names.push_back({reader_.string(), negated});
    } else if (name_ == "tag") {
      filter_.tags.push_back({std::string(reader_.word()), negated});
    } else if (name_ == "level") {
      filter_.level = read_whole_interval(reader_);
      filter_.players_only = true;
      if (filter_.level.min.value_or(0) < 0 || filter_.level.max.value_or(0) < 0) {
        reader_.fail("argument.entity.options.level.negative", value_start_);
      }
    } else if (name_ == "gamemode") {
      const auto mode = read_choice(reader_, names_of(GameMode{}), "argument.entity.options.mode.invalid");
      filter_.modes.push_back({static_cast<GameMode>(mode), negated});
      filter_.players_only = true;
    } else if (name_ == "x_rotation") {
      filter_.pitch = read_interval(reader_);
    } else if (name_ == "y_rotation") {
      filter_.yaw = read_interval(reader_);
    } else if (std::count(unsupported_options.begin(), unsupported_options.end(), name_) > 0) {
      reader_.fail(literal("The selector option '" + name_ + "' is not supported"), start_);
    } else {
      reader_.fail("argument.entity.options.unknown", start_, {name_});
    }
  }

  std::vector<EntityKind> read_kinds() {
    const bool tagged = reader_.skip('#');
    const std::string_view id = reader_.id();
    if (const auto tag = tagged ? data::find_tag("entity_type", id) : std::nullopt) {
      return members_of<EntityKind>(tag->members);
    }
    if (const auto kind = tagged ? std::nullopt : data::find_entity_kind(id)) {
      return {*kind};
    }
    reader_.fail("argument.entity.options.type.invalid", value_start_, {(tagged ? "#" : "") + with_namespace(id)});
    return {};
  }

  Reader& reader_;
  Selector& selector_;
  EntityFilter& filter_;
  /// Options that may not come again, and those that may come again only negated.
  std::set<std::string> closed_;
  std::set<std::string> negated_;
  std::string name_;
  std::size_t start_ = 0;
  std::size_t value_start_ = 0;
};

}  // namespace

void read_selector_options(Reader& reader, Selector& selector) {
  OptionReader options(reader, selector);
  reader.skip_spaces();
  while (!reader.at_end() && reader.peek() != ']') {
    options.read_option();
    if (!reader.skip_padded(',')) {
      break;
    }
  }
  if (!reader.skip(']')) {
    reader.fail("argument.entity.options.unterminated", reader.position());
  }
}

}  // namespace orrery::commands
