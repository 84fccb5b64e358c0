#include <algorithm>

#include <gtest/gtest.h>

#include "net/protocol/component_codec.hpp"
#include "net/protocol/component_ids.hpp"
#include "net/protocol/item_codec.hpp"
#include "net/protocol/window_packets.hpp"
#include "runtime/base/random.hpp"
#include "worlds/commands/parsing/snbt.hpp"
#include "worlds/data/item_names.hpp"
#include "worlds/data/registries.hpp"
#include "worlds/data/tags.hpp"
#include "worlds/format/saved_form.hpp"
#include "worlds/format/text_codec.hpp"
#include "worlds/model/item_components.hpp"
#include "worlds/model/item_data.hpp"

namespace orrery::testing {
namespace {

using nbt::Compound;
using nbt::List;
using nbt::Tag;
using schema::Field;
using schema::Shape;
using Kind = Shape::Kind;

Tag tag_of(std::string_view snbt) {
  commands::Reader reader(snbt);
  Tag tag = commands::read_snbt(reader);
  EXPECT_FALSE(reader.failed()) << snbt;
  return tag;
}

Result<ItemStack> made(std::string_view components, Item item = items::iron_sword) {
  return make_stack(item, 1, *tag_of(components).as<Compound>());
}

/// Makes values that mostly fit their shape.
class Inventor {
 public:
  explicit Inventor(std::uint64_t seed) : random_(seed) {}

  Tag value(const Shape& shape, int stacks_left = 2) {
    switch (shape.kind) {
      case Kind::holder:
        return coin() ? name_in(shape.key) : value(shape.fields[0].shape);
      case Kind::entry_set:
        return coin() ? Tag{List(random_.below(3), name_in(shape.key))} : tag_in(shape.key);
      case Kind::typed_data:
        return {Compound({{"id", name_in(shape.key)}, {"more", {1.5}}})};
      case Kind::opaque:
      case Kind::either:
        return value(pick(shape.fields).shape);
      case Kind::list:
        return {shape.max > 0 ? several([&] { return value(shape.fields[0].shape, stacks_left); }) : List()};
      case Kind::map:
        return {coin() ? Compound()
                       : Compound({{*value(shape.fields[0].shape).as<std::string>(), value(shape.fields[1].shape)}})};
      case Kind::record:
      case Kind::profile:
        return {record(shape)};
      case Kind::variant: {
        const Field& which = pick(shape.fields);
        Compound fields = record(which.shape);
        fields.set(std::string(shape.key), {std::string(which.name)});
        return {fields};
      }
      case Kind::stack:
        return stack(stacks_left);
      case Kind::slots:
        return {several([&] { return Tag{Compound({{"slot", {whole(30)}}, {"item", stack(stacks_left)}})}; })};
      default:
        return scalar(shape);
    }
  }

 private:
  Tag scalar(const Shape& shape) {
    switch (shape.kind) {
      case Kind::flag:
        return {whole(2)};
      case Kind::byte:
      case Kind::number:
        return {static_cast<std::int32_t>(coin() ? shape.min : coin() ? shape.max : std::max(shape.min, 1.0))};
      case Kind::color:
      case Kind::seed:
        return {whole(1 << 30) - 9};
      case Kind::real:
      case Kind::wide_real:
        return {(1 + whole(10)) / 10.0};
      case Kind::integers:
      case Kind::position:
        return {nbt::IntArray(shape.min > 0 ? 4 : 3, whole(99) - 50)};
      case Kind::string:
        return {std::string(coin() ? "facing" : "é😀")};
      case Kind::identifier:
        return {std::string(coin() ? "plain" : "own:a/b")};
      case Kind::choice:
        return {std::string(pick(shape.fields).name)};
      case Kind::entry:
        return name_in(shape.key);
      case Kind::component_name:
        return {std::string(pick(component_shapes()).name)};
      case Kind::text:
        return tag_of(coin() ? "'plain'" : "[{translate:a,with:[1,{text:b}],color:'#ff00aa',bold:false},c]");
      default:
        return tag_of(coin() ? "{}" : "{custom_data:{a:[1b,two]}}");
    }
  }

  Compound record(const Shape& shape) {
    Compound fields;
    for (const Field& field : shape.fields) {
      if ((!field.optional && !field.fallback) || (field.shape.kind != Kind::nothing && coin())) {
        fields.set(std::string(field.name), value(field.shape));
      }
    }
    return fields;
  }

  Tag stack(int stacks_left) {
    Compound components({{"!rarity", {Compound()}}});
    if (const Field& inner = pick(component_shapes()); stacks_left > 0) {
      components.set(std::string(inner.name), value(inner.shape, stacks_left - 1));
    }
    return {Compound({{"id", name_in("item")}, {"components", {components}}})};
  }

  List several(auto&& make) {
    List elements(random_.below(3));
    std::ranges::generate(elements, make);
    return elements;
  }

  Tag name_in(std::string_view registry) {
    const data::Registry* entries = data::find_registry(registry);
    EXPECT_NE(entries, nullptr) << registry;
    return {std::string(entries != nullptr ? entries->name_of(random_.below(entries->size())) : "")};
  }

  Tag tag_in(std::string_view registry) {
    const auto tags = std::ranges::find(data::tag_lists(), registry, &data::TagList::registry);
    return tags != data::tag_lists().end() ? Tag{'#' + std::string((*tags)[random_.below(tags->size())].name)}
                                           : name_in(registry);
  }

  const Field& pick(std::span<const Field> fields) { return fields[random_.below(fields.size())]; }
  std::int32_t whole(int bound) { return static_cast<std::int32_t>(random_.below(bound)); }
  bool coin() { return whole(2) == 0; }

  Random random_;
};

Bytes slot_bytes(const ItemStack& stack) {
  Bytes bytes;
  ByteWriter out(bytes);
  net::write_slot(out, stack);
  return bytes;
}

using WireComponent = std::pair<net::ComponentType, Bytes>;

net::UntrustedSlot read_creative(Item item, const std::vector<WireComponent>& added,
                                 const std::vector<int>& removed = {}) {
  Bytes bytes;
  net::PacketWriter out(bytes);
  for (const std::size_t field : {std::size_t{1}, static_cast<std::size_t>(item), added.size(), removed.size()}) {
    out.count(field);
  }
  for (const auto& [type, value] : added) {
    out.varint(static_cast<int>(type));
    out.bytes(value);
  }
  for (const int type : removed) {
    out.varint(type);
  }
  ByteReader in(bytes);
  net::UntrustedSlot slot = net::read_untrusted_slot(in);
  EXPECT_EQ(in.remaining(), 0);
  return slot;
}

/// Reads a slot as a client does, and sends it back from the creative inventory.
ItemStack echoed(net::PacketReader& in) {
  if (in.varint() == 0) {
    return {};
  }
  const auto item = static_cast<Item>(in.varint());
  std::vector<WireComponent> added(in.varint());
  std::vector<int> removed(in.varint());
  for (auto& [type, value] : added) {
    type = net::ComponentType{in.varint()};
    net::PacketReader start = in;
    net::read_component(in, name_of(type));
    const ByteSpan body = start.raw(start.remaining() - in.remaining());
    value.assign(body.begin(), body.end());
  }
  std::ranges::generate(removed, [&] { return in.varint(); });
  const net::UntrustedSlot slot = read_creative(item, added, removed);
  EXPECT_TRUE(slot.whole);
  return slot.stack;
}

ItemStack echoed(const ItemStack& stack) {
  const Bytes bytes = slot_bytes(stack);
  net::PacketReader in(bytes);
  ItemStack back = echoed(in);
  EXPECT_EQ(in.remaining(), 0);
  return back;
}

TEST(ItemComponents, TheShapesAreThoseOfTheProtocolsComponents) {
  std::size_t count = 0;
  for (; !name_of(net::ComponentType(count)).empty(); ++count) {
    EXPECT_NE(find_component_shape(name_of(net::ComponentType(count))), nullptr) << count;
  }
  EXPECT_EQ(count, component_shapes().size());
}

TEST(ItemComponents, EachSurvivesTheWireASaveAndItsOwnSavedForm) {
  Inventor inventor(1);
  for (const Field& field : component_shapes()) {
    SCOPED_TRACE(field.name);
    int kept = 0;
    for (int trial = 0; trial < 400 && kept < 25 && field.shape.kind != Kind::nothing; ++trial) {
      const auto stack =
          make_stack(items::stick, 1, Compound({{std::string(field.name), inventor.value(field.shape)}}));
      if (stack && stack->components) {
        ++kept;
        ASSERT_EQ(echoed(*stack), *stack);
        ASSERT_EQ(saved::from_body<ItemStack>(saved::to_body(*stack)), *stack);
        ASSERT_EQ(*stack_from_nbt({to_nbt(*stack)}), *stack);
      }
    }
    EXPECT_EQ(kept, field.shape.kind != Kind::nothing ? 25 : 0);
  }
}

TEST(ItemComponents, ARemovedDefaultSurvivesAndTakesEffect) {
  const ItemStack stack = *made("{'!max_damage':{},'!tool':{}}");
  EXPECT_EQ(echoed(stack), stack);
  EXPECT_FALSE(is_damageable(stack));
  EXPECT_EQ(max_stack_size_of(*made("{'!max_stack_size':{}}", items::stone)), 1);
}

TEST(ItemComponents, SpellingsOfOneValueStack) {
  for (const auto& [one, other] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"{damage:0b,repair_cost:0,lore:[],enchantments:{},rarity:common,max_damage:250}", "{}"},
           {"{damage:3s}", "{'minecraft:damage':3}"},
           {"{custom_name:{text:a}}", "{custom_name:[a]}"},
           {"{custom_name:{text:a,color:'#abcdef'}}", "{custom_name:{text:a,color:'#ABCDEF',unknown:1}}"},
           {"{potion_contents:healing}", "{potion_contents:{potion:'minecraft:healing',custom_effects:[]}}"},
           {"{dyed_color:[1.0,0.0,0.0]}", "{dyed_color:-65536}"},
           {"{repairable:{items:[stick]}}", "{repairable:{items:stick}}"},
           {"{profile:Alex}", "{profile:{name:Alex,properties:[]}}"},
           {"{writable_book_content:{pages:[a]}}", "{writable_book_content:{pages:[{raw:a}]}}"},
           {"{container:[{slot:4,item:dirt},{slot:1b,item:{id:stone,components:{repair_cost:0}}}]}",
            "{container:[{slot:1,item:{id:stone,count:1}},{slot:4,item:{id:dirt}}]}"}}) {
    EXPECT_EQ(*made(one), *made(other)) << one;
  }
  const ItemStack sword{items::iron_sword, 1};
  EXPECT_EQ(with_damage(with_damage(sword, 5), 0), sword);
  EXPECT_EQ(with_enchantments(sword, {{"sharpness", 2}, {"smite", 0}}), *made("{enchantments:{sharpness:2}}"));
}

TEST(ItemComponents, RefusalsNameTheCause) {
  for (const auto& [components, cause] : std::vector<std::pair<std::string_view, std::string_view>>{
           {"{wings:{}}", "no item component 'minecraft:wings'"},
           {"{creative_slot_lock:{}}", "no item component"},
           {"{damage:-1}", "damage must be a whole number from 0"},
           {"{damage:1,'!damage':{}}", "twice"},
           {"{food:{nutrition:1}}", "food lacks saturation"},
           {"{enchantments:{sharpest:1}}", "enchantments.sharpest must be a known enchantment"},
           {"{repairable:{items:'#wood'}}", "a known item tag"},
           {"{item_model:'A:b'}", "item_model must be a name"},
           {"{debug_stick_state:{stone:facing}}", "a property for each block"},
           {"{use_remainder:{id:iron_sword,count:2}}", "does not make a stack of that size"},
           {"{use_remainder:air}", "does not make a stack"},
           {"{custom_name:{text:a,color:puce}}", "color must be"},
           {"{custom_name:{text:a,click_event:{action:open_file,path:a}}}", "whose action is"},
           {"{custom_name:{text:a,click_event:{action:open_url,url:'file:/a'}}}", "http or https"},
           {"{custom_name:{text:a,hover_event:{action:show_item,id:stone,components:{damage:-1}}}}", "from 0"}}) {
    const auto stack = made(components);
    ASSERT_FALSE(stack) << components;
    EXPECT_NE(stack.error().message.find(cause), std::string::npos) << stack.error().message;
  }
}

TEST(ItemComponents, WhatWouldOverwhelmAClientIsRefused) {
  const auto refusal = [](std::string name, Tag value) {
    const auto stack = make_stack(items::stick, 1, Compound({{std::move(name), std::move(value)}}));
    return stack ? "" : stack.error().message;
  };
  Tag deep{Compound()};
  Text bomb = literal("a");
  for (int depth = 0; depth < max_component_depth; ++depth) {
    deep = {Compound({{"in", deep}})};
    bomb = depth < 10 ? translate("%1$s%1$s%1$s%1$s", {bomb}) : bomb;
  }
  EXPECT_EQ(refusal("custom_data", deep), "custom_data is nested more than 96 deep");
  EXPECT_EQ(refusal("custom_name", to_nbt(bomb)), "custom_name: the text could show more than 262144 characters");
  EXPECT_EQ(refusal("custom_data", {Compound({{"n", {nbt::ByteArray(max_component_bytes)}}})}),
            "an item's components may take at most 256 KiB");
  EXPECT_NE(refusal("custom_data", {Compound({{"n", {List(40'000, Tag{Compound()})}}})}).find("small enough"),
            std::string::npos);
}

TEST(ItemCodec, ACreativeStackLosesOnlyWhatCannotBeKept) {
  using enum net::ComponentType;
  Bytes endless;
  for (int depth = 0; depth < 5000; ++depth) {
    endless.insert(endless.end(), {1, 1, 1, 0, static_cast<std::uint8_t>(use_remainder)});
  }
  for (const WireComponent& bad : std::vector<WireComponent>{{food, {1, 2, 3}},
                                                             {max_stack_size, {100}},
                                                             {rarity, {4}},
                                                             {repair_cost, {1, 1}},
                                                             {custom_name, {3, 0, 0, 0, 1}},
                                                             {enchantments, {1, 127, 1}},
                                                             {lore, {0xff, 0xff, 0xff, 0xff, 7}},
                                                             {use_remainder, endless},
                                                             {net::ComponentType{-1}, {}}}) {
    const net::UntrustedSlot slot = read_creative(items::iron_sword, {bad, {damage, {9}}});
    EXPECT_FALSE(slot.whole) << name_of(bad.first);
    EXPECT_EQ(slot.stack, *made("{damage:9}")) << name_of(bad.first);
  }
}

TEST(ItemCodec, WhateverRandomBytesLeaveOnAStackIsCanonical) {
  Random random(2);
  int kept = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    Bytes value(random.below(6));
    std::ranges::generate(value, [&] { return random.below(2) * random.below(12); });
    const ItemStack stack = read_creative(items::stick, {{net::ComponentType(random.below(110)), value}}).stack;
    if (stack.components) {
      EXPECT_EQ(*make_stack(stack.item, 1, *stack.components), stack);
      ++kept;
    }
  }
  EXPECT_GT(kept, 50);
}

ItemStack full_book(Random& random) {
  List pages(max_book_pages);
  for (Tag& page : pages) {
    std::string letters(max_page_characters, ' ');
    std::ranges::generate(letters, [&] { return ' ' + random.below(95); });
    page = {letters};
  }
  return with_component({items::writable_book, 1}, "writable_book_content", {Compound({{"pages", {pages}}})});
}

TEST(ItemCodec, AFullBookAndAShulkerBoxOfGearAreSentWhole) {
  Random random(3);
  const ItemStack book = full_book(random);
  EXPECT_EQ(echoed(book), book);
  const std::vector gear(27, *made("{damage:9,custom_name:Sting,enchantments:{sharpness:5,looting:3,mending:1}}"));
  const ItemStack box = with_contents({items::shulker_box, 1}, gear);
  EXPECT_EQ(contents_of(echoed(box)), gear);
}

TEST(ItemCodec, AShulkerBoxOfFullBooksKeepsThemAndIsSentWithoutTheirPages) {
  Random random(3);
  const std::vector books(27, with_custom_name(full_book(random), literal("Diary")));
  const ItemStack box = with_contents({items::shulker_box, 1}, books);
  EXPECT_EQ(contents_of(saved::from_body<ItemStack>(saved::to_body(box))), books);
  EXPECT_EQ(contents_of(echoed(box)), std::vector(27, with_custom_name({items::writable_book, 1}, literal("Diary"))));
}

TEST(ItemCodec, AWindowOfTheLargestStacksFitsAFrame) {
  Random random(3);
  std::vector<ItemStack> stacks(90);
  std::ranges::generate(stacks, [&] {
    nbt::LongArray noise(max_component_bytes / 8 - 10);
    std::ranges::generate(noise, [&] { return random.next(); });
    return *make_stack(items::stick, 1, Compound({{"custom_data", {Compound({{"n", {noise}}})}}}));
  });
  Bytes frame;
  net::write_window_contents(frame, {}, stacks, stacks[0]);
  EXPECT_GT(frame.size(), net::max_frame_bytes / 2);
  EXPECT_LE(frame.size(), net::max_frame_bytes);

  Bytes shown;
  ByteWriter out(shown);
  net::write_slot_for_show(out, stacks[0]);
  EXPECT_EQ(shown, slot_bytes({items::stick, 1}));
}

TEST(Texts, EveryPartComesBackFromNbt) {
  for (const std::string_view snbt : {
           "{text:a,bold:1b,italic:0b,underlined:1b,strikethrough:0b,obfuscated:1b,color:gold,insertion:b,extra:[c]}",
           "{translate:a,fallback:'',with:[b,{keybind:key.jump}],font:'minecraft:alt',shadow_color:-1}",
           "{selector:'@a',separator:{score:{name:a,objective:b}},hover_event:{action:show_text,value:c}}",
           "{sprite:'minecraft:block/stone',click_event:{action:open_url,url:'https://example.org/a%20b'}}",
           "{player:{name:Alex},hover_event:{action:show_entity,id:'minecraft:pig',uuid:[I;1,2,3,4]}}",
           "{text:a,hover_event:{action:show_item,id:'minecraft:stone',count:2}}",
       }) {
    const auto text = text_from_nbt(tag_of(snbt));
    ASSERT_TRUE(text) << text.error().message;
    EXPECT_EQ(to_nbt(*text), tag_of(snbt)) << snbt;
    EXPECT_EQ(saved::from_body<Text>(saved::to_body(*text)), *text) << snbt;
  }
}

}  // namespace
}  // namespace orrery::testing
