// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{701, translatable("Thin Ice"),
 "58885/"
 "36663/"
 "22222/",
 "harvest 8, harvest 5, clear",
 "c3 d3 c2 d2 c1",
 translatable("On ice, every row slides to the right and closes its gaps."), kGuided},

{702, translatable("Snowdrift"),
 "18888/"
 "66661/"
 "33333/",
 "group 5, harvest 1, clear",
 "b3 e2 b2 a1",
 translatable("A fruit that slides gets new neighbours above and below it.")},

{703, translatable("Ski Slope"),
 ".....3/"
 "....66/"
 "...368/"
 "..6668/"
 ".63383/"
 "668363/",
 "score 50, harvest 3, clear",
 "a1 f3 f1 c3 e1 d1 e1"},

{704, translatable("Curling"),
 "733342/"
 "332432/"
 "888888/"
 "222447/",
 "group 4, score 75, harvest 7",
 "f3 a2 d1 a1 c1 e1"},

{705, translatable("Icicles"),
 "8283828/"
 "8383838/"
 "2286822/"
 "6626266/",
 "score 60, harvest 8, group 10",
 "d1 a2 f2 d1 f1 c2"},

{706, translatable("Avalanche"),
 ".....88/"
 "....888/"
 "...6643/"
 "..36443/"
 ".643643/"
 "8836634/",
 "score 70, harvest 8, group 7",
 "e5 d1 d2 f2 a1 e1 d1"},

{707, translatable("Toboggan"),
 ".....9/"
 "....36/"
 "...833/"
 ".66686/"
 "888333/"
 "866368/",
 "score 75, drop 9, drop 9 in 5",
 "e4 d1 b2 b1 e1"},

{708, translatable("Snowflake"),
 "6228226/"
 "6828286/"
 "6388836/"
 "8888888/"
 "2688862/"
 "2828282/"
 "3338333/",
 "group 17, score 400, group 21",
 "e1 a2 a3 e5 g1 f2 a2"},

{709, translatable("Crevasse"),
 "863282/"
 "623386/"
 "282382/"
 "683326/"
 "283668/",
 "score 75, harvest 8, clear",
 "d1 c1 c1 b1 e2 d1 d1 d1"},

{710, translatable("Ice Bricks"),
 "22334466/"
 "36644883/"
 "88336622/"
 "22266446/"
 "88442288/",
 "score 90, harvest 2, clear",
 "g5 g5 g5 e4 g4 a3 f2 d2 e2 a1 g1 c1 d1 g1"},

{711, translatable("Northern Lights"),
 "6622335/"
 "6223355/"
 "8833886/"
 "8338866/"
 "3355662/"
 "3556622/",
 "group 9, score 250, score 280",
 "b5 d3 a1 a1 f1 c3 c1"},

{712, translatable("Penguin"),
 "6688866/"
 "6828286/"
 "3884883/"
 "3822283/"
 "8822288/"
 "8822288/"
 "3822283/"
 "6888886/"
 "6443446/",
 "group 22, score 790, score 960",
 "c3 d8 a4 e3 e1 f1 f2"},
