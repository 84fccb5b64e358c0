#pragma once

#include <string_view>

// A drawing shows its floor on the left and its roof on the right, with the street above. The legend is in houses.cpp.
namespace orrery::generation::drawings {

inline constexpr std::string_view cottage = R"(
...c... ....... ..t.t.. >.....< .>...<. ..>R<.. ..._...
.ccccc. .LcDcL. .LwdwL. >LwwwL< .>wgw<. ..>R<.. ..._...
.cpppc. .c..Jc. .w...w. >w.T.w< .>...<. ..>R<.. ..._...
.cpppc. .cBV.c. .g...g. >w...w< .>...<. ..>R<.. ..._...
.cpppc. .cH.ac. .w..Pw. >w...w< .>...<. ..>R<.. ..._...
.ccccc. .LcccL. .LwgwL. >LwwwL< .>www<. ..>R<.. ..._...
....... ....... ....... >.....< .>...<. ..>R<.. ..._...
)";

inline constexpr std::string_view longhouse = R"(
.....c..... ........... ....t.t.... vvvvvvvvvvv
.ccccccccc. .LcccDcccL. .LwgwdwgwL. .L=======L. vvvvvvvvvvv
.cpppppppc. .c.......c. .w.......w. .w...T...w. .w.......w. vvvvvvvvvvv
.cpppppppc. .cBV.r.VBc. .g.......g. .w.......w. .g.......g. RRRRRRRRRRR ___________
.cpppppppc. .cH.CJj.Hc. .w.......w. .w.......w. .w.......w. ^^^^^^^^^^^
.ccccccccc. .LcccccccL. .LwgwgwgwL. .L=======L. ^^^^^^^^^^^
........... ........... ........... ^^^^^^^^^^^
)";

inline constexpr std::string_view townhouse = R"(
....c.... ......... ...t.t... ......... ......... ......... >.......< .>.....<. ..>...<.. ...>R<... ...._....
.ccccccc. .LccDccL. .LgcdcgL. .LcccccL. .L=====L. .LwgwgwL. >LwwwwwL< .>wwgww<. ..>www<.. ...>R<... ...._....
.cpppppc. .c.....c. .c.....c. .c..T..c. .wpppppw. .w.....w. >w..T..w< .>.....<. ..>...<.. ...>R<... ...._....
.cpppppc. .c.V..kc. .g....kg. .c.....c. .wpppppw. .g.....g. >w.....w< .>.....<. ..>...<.. ...>R<... ...._....
.cpppppc. .c..r.kc. .c....kc. .c.....c. .wpppppw. .w.....w. >w.....w< .>.....<. ..>...<.. ...>R<... ...._....
.cpppppc. .cB....c. .g.....g. .c.....c. .wpppppw. .g.....g. >w.....w< .>.....<. ..>...<.. ...>R<... ...._....
.cpppppc. .cHJj.#c. .c....#c. .c....#c. .wpppp#w. .wCk...w. >w.P...w< .>.....<. ..>...<.. ...>R<... ...._....
.ccccccc. .LcccccL. .LcgcgcL. .LcccccL. .L=====L. .LwgwgwL. >LwwwwwL< .>wwgww<. ..>www<.. ...>R<... ...._....
......... ......... ......... ......... ......... ......... >.......< .>.....<. ..>...<.. ...>R<... ...._....
)";

inline constexpr std::string_view chapel = R"(
...c... ....... ..t.t..
.ccccc. .ccDcc. .ccdcc. .ccccc. .ccgcc. .>ccc<. ..>c<..
.cpppc. .c...c. .c...c. .c.T.c. .c...c. .>...<. ..>R<..
.cpppc. .cB..c. .g...g. .g...g. .c...c. .>...<. ..>R<..
.cpppc. .cHV.c. .c...c. .c...c. .c...c. .>...<. ..>R<..
.ccccc. .c...c. .c...c. .cc.cc. .ccccc. .ccccc. .ccccc. .ccccc. .ccgcc. .ccccc. .ccccc. .c.c.c. .i...i.
.ccccc. .c...c. .c...c. .c...c. .c...c. .c...c. .c...c. .c...c. .c...c. .c...c. .ccccc. .......
.ccccc. .c...c. .g...g. .g...g. .c...c. .c...c. .c...c. .g...g. .g...g. .c...c. .ccccc. .c...c.
.ccccc. .cJ.#c. .c..#c. .ct.#c. .c..#c. .c..#c. .c..#c. .c..#c. .ct.#c. .c..#c. .ccc#c. .......
.ccccc. .ccccc. .ccgcc. .ccgcc. .ccccc. .ccccc. .ccccc. .ccgcc. .ccgcc. .ccccc. .ccccc. .c.c.c. .i...i.
)";

inline constexpr std::string_view smithy = R"(
ccccccccc f...f...f f...f...f f...f...f ccccccccc sssssssss
ccccccccc ......... ......... ..l...l.. ccccccccc s.......s
ccccccccc LwDwL..A. LwdwL.... LwwwL.... ccccccccc s.......s
cpppccccc w...w.... w...w.... w.T.w.... ccccccccc s.......s
cpppccccc wBV.wJ.Uc g...w..Uc w...w..cc ccccccccc s......cs .......c. .......c.
cpppccccc wH.Swcccc w...wcccc w...wcccc ccccccccc s.......s
ccccccccc LwwwLcccc LwgwLcccc LwwwLcccc ccccccccc sssssssss
)";

inline constexpr std::string_view adobe = R"(
...c... ....... ..t.t..
.ccccc. .LwDwL. .LwdwL. .LwwwL. .LcccL. .s...s.
.cpppc. .w..Jw. .w...w. .w.T.w. .ccccc.
.cpppc. .wBV.w. .g...g. .w...w. .ccccc.
.cpppc. .wH.aw. .w..Pw. .w...w. .ccccc.
.ccccc. .LwwwL. .LwgwL. .LwwwL. .LcccL. .s...s.
)";

inline constexpr std::string_view terrace = R"(
..ccccccc.. ..f.....f.. ..f.....f.. ..yYyYyYy..
..ccccccc.. ........... ....t.t.... ..yYyYyYy..
.ccccccccc. .LwwwDwwwL. .LwgwdwgwL. .LeeeeeeeL. .LcccccccL. .LwgwLsssL. .LwwwL..... .LcccL..... .s...s.....
.cpppppppc. .w.......w. .w.......w. .w...T...w. .ccccccccc. .w...w...s. .w.T.w..... .ccccc.....
.cpppppppc. .w.V.r.VBw. .g.......g. .e.......e. .ccccccccc. .g.......s. .w......... .ccccc.....
.cpppppppc. .w.B....Hw. .w.......w. .w.......w. .ccccccccc. .w...w..Ps. .w...w..... .ccccc.....
.cpppppppc. .w#HCJj.aw. .w#......w. .w#......w. .c#ccccccc. .w...w...s. .w...w..... .ccccc.....
.ccccccccc. .LwwwwwwwL. .LwwgwgwwL. .LeeeeeeeL. .LcccccccL. .LwgwLsssL. .LwwwL..... .LcccL..... .s...s.....
)";

inline constexpr std::string_view igloo = R"(
..nnn.. ..nDn.. ..ndn.. ...n...
.nnnnn. .nn.nn. .nn.nn. ..nnn..
nnnnnnn n....Jn n.....n .n...n. ..nnn..
nnnnnnn nB.V..n n.....n .n...n. ..nnn.. ...n...
nnnnnnn nH..i.n n.....n .n...n. ..nnn..
.nnnnn. .nnnnn. .nnnnn. ..nnn..
)";

inline constexpr std::string_view farm = R"(
L=======L o.......i
|FF~F~FF| .xx.z.xx.
|FF~F~FF| .xx.z.xx.
|FF~F~FF| .xx.z.xx.
|FF~F~FF| .xx.z.xx.
|FF~F~FF| .xx.z.xx.
L=======L i.......h
)";

inline constexpr std::string_view pen = R"(
....... fffffff i.....i
....... f.....f
....... f.M...f
....... f...M.f
.~~..h. f.....f
....... fffffff
)";

inline constexpr std::string_view lamp = R"(
c f f L i
)";

}  // namespace orrery::generation::drawings
