#include "worlds/anvil/upgrade/upgrade.hpp"

#include <gtest/gtest.h>

#include "tests/worlds/support/anvil_samples.hpp"
#include "worlds/anvil/transcript.hpp"

namespace orrery::anvil {
namespace {

using testing::snbt;

struct Upgrade {
  int version;
  const char* before;
  const char* after;
};

// clang-format off
constexpr std::array item_upgrades{
    Upgrade{2860, R"({id:"scute",Count:2b})", R"({id:"turtle_scute",count:2})"},
    Upgrade{2860, R"({id:"iron_sword",Count:1b,tag:{Damage:3,RepairCost:1,Unbreakable:1b,HideFlags:1,mine:5,CustomModelData:7,
                      Enchantments:[{id:"sweeping",lvl:2s}],display:{Name:'{"text":"Edge","italic":false}',Lore:['"old"','not json']}}})",
            R"({id:"iron_sword",components:{damage:3,repair_cost:1,unbreakable:{},custom_data:{mine:5},custom_model_data:{floats:[7f]},
                enchantments:{sweeping_edge:2},tooltip_display:{hidden_components:["enchantments"]},
                custom_name:{text:"Edge",italic:false},lore:["old","not json"]}})"},
    Upgrade{2860, R"({id:"potion",Count:1b,tag:{Potion:"minecraft:water",CustomPotionEffects:[{Id:32b,Amplifier:1b,Duration:20}]}})",
            R"({id:"potion",components:{potion_contents:{potion:"water",custom_effects:[{id:"hero_of_the_village",amplifier:1,duration:20}]}}})"},
    Upgrade{3465, R"({id:"written_book",Count:1b,tag:{title:"T",author:"A",pages:['{"text":"p","clickEvent":{"action":"change_page","value":"2"}}',
                      '{"text":"q","color":"reset","hoverEvent":{"action":"show_text","contents":"h"}}']}})",
            R"({id:"written_book",components:{written_book_content:{title:"T",author:"A",pages:[
                {text:"p",click_event:{action:"change_page",page:2}},{text:"q",hover_event:{action:"show_text",value:"h"}}]}}})"},
    Upgrade{3465, R"({id:"firework_rocket",Count:3b,tag:{Fireworks:{Flight:2b,Explosions:[{Type:3b,Colors:[I;5],Trail:1b}]}}})",
            R"({id:"firework_rocket",count:3,components:{fireworks:{flight_duration:2,explosions:[{shape:"creeper",colors:[I;5],has_trail:1b}]}}})"},
    Upgrade{3465, R"({id:"shield",Count:1b,tag:{BlockEntityTag:{Base:14,Patterns:[{Pattern:"pig",Color:0},{Pattern:"rd",Color:1}]}}})",
            R"({id:"shield",components:{base_color:"red",banner_patterns:[{pattern:"piglin",color:"white"},{pattern:"diagonal_up_right",color:"orange"}]}})"},
    Upgrade{3700, R"({id:"player_head",Count:1b,tag:{SkullOwner:{Name:"A fine head",Id:[I;1,2,3,4],Properties:{textures:[{Value:"e30="}]}}}})",
            R"({id:"player_head",components:{profile:{id:[I;1,2,3,4],properties:[{name:"textures",value:"e30="}]}}})"},
    Upgrade{3700, R"({id:"filled_map",Count:1b,tag:{map:4,Decorations:[{id:"+",type:26b,x:1.0,z:2.0,rot:180.0}]}})",
            R"({id:"filled_map",components:{map_id:4,map_decorations:{"+":{type:"red_x",x:1.0,z:2.0,rotation:180f}}}})"},
    Upgrade{3700, R"({id:"compass",Count:1b,tag:{LodestonePos:{X:1,Y:2,Z:3},LodestoneDimension:"minecraft:the_end",LodestoneTracked:1b}})",
            R"({id:"compass",components:{lodestone_tracker:{target:{pos:[I;1,2,3],dimension:"the_end"}}}})"},
    Upgrade{3700, R"({id:"axolotl_bucket",Count:1b,tag:{Variant:4,Health:9f}})",
            R"({id:"axolotl_bucket",components:{"axolotl/variant":"blue",bucket_entity_data:{Health:9f}}})"},
    Upgrade{3700, R"({id:"beehive",Count:1b,tag:{BlockEntityTag:{Bees:[{EntityData:{id:"bee"},TicksInHive:1,MinOccupationTicks:2}]}}})",
            R"({id:"beehive",components:{bees:[{entity_data:{id:"bee"},ticks_in_hive:1,min_ticks_in_hive:2}]}})"},
    Upgrade{3837, R"({id:"leather_boots",count:1,components:{"minecraft:enchantments":{levels:{"minecraft:mending":1}},
                      "minecraft:dyed_color":{rgb:255,show_in_tooltip:0b},"minecraft:custom_name":'"Mine"',
                      "minecraft:attribute_modifiers":{modifiers:[{type:"minecraft:generic.armor",name:"n",uuid:[I;0,0,0,1],amount:1.0,operation:"add_value"}]}}})",
            R"({id:"leather_boots",components:{enchantments:{mending:1},dyed_color:255,tooltip_display:{hidden_components:["dyed_color"]},custom_name:"Mine",
                attribute_modifiers:[{type:"armor",id:"00000000-0000-0000-0000-000000000001",amount:1.0,operation:"add_value"}]}})"},
    Upgrade{4440, R"({id:"shulker_box",count:1,components:{"minecraft:custom_name":'"Quoted"',"minecraft:container":[{slot:1,item:{id:"chain",count:1}}]}})",
            R"({id:"shulker_box",components:{custom_name:'"Quoted"',container:[{slot:1,item:{id:"iron_chain"}}]}})"},
};
// clang-format on

TEST(AnvilUpgrade, ItemsOfEachAgeBecomeTodaysAndNothingOfThemIsRefused) {
  for (const auto& [version, before, after] : item_upgrades) {
    Compound stack = snbt(before);
    upgrade_stack(stack, version);
    Remarks remarks;
    const ItemStack upgraded = read_stack({stack}, remarks);
    EXPECT_TRUE(!upgraded.empty() && upgraded == read_stack({snbt(after)}, remarks)) << before;
    EXPECT_EQ(remarks.lines(), std::vector<std::string>()) << before;
  }
}

TEST(AnvilUpgrade, WhatOrreryDoesNotReadTakesTodaysFormToo) {
  Compound llama = snbt(R"({id:"llama",FallDistance:2f,DecorItem:{id:"red_carpet",Count:1b},ArmorDropChances:[0.5f],
    Items:[{Slot:2b,id:"grass",Count:1b}],Attributes:[{Name:"generic.max_health",Base:20.0,
    Modifiers:[{Name:"Random spawn bonus",Amount:0.1,Operation:1,UUID:[I;0,0,0,1]}]}]})");
  upgrade_entity(llama, 2860);
  EXPECT_TRUE(llama ==
              snbt(R"({id:"minecraft:llama",fall_distance:2.0,equipment:{body:{id:"minecraft:red_carpet",count:1}},
    drop_chances:{feet:0.5f},Items:[{Slot:0b,id:"minecraft:short_grass",count:1}],attributes:[{id:"minecraft:max_health",
    base:20.0,modifiers:[{id:"minecraft:random_spawn_bonus",amount:0.1,operation:"add_multiplied_base"}]}]})"));
  Compound beacon = snbt(R"({id:"beacon",Primary:3,Secondary:-1,Lock:"key"})");
  upgrade_block_entity(beacon, 2860);
  EXPECT_TRUE(
      beacon ==
      snbt(R"({id:"beacon",primary_effect:"minecraft:haste",lock:{components:{"minecraft:custom_name":"key"}}})"));
}

}  // namespace
}  // namespace orrery::anvil
