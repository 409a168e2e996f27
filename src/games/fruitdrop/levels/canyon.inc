// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{301, translatable("The Wall"),
 "11411/"
 "11411/"
 "11411/",
 "harvest 4, clear, group 12",
 "c2 d2",
 translatable("When a column empties, its neighbours close up and touch."), kGuided},

{302, translatable("Looking Glass"),
 "16461/"
 "23432/"
 "61416/",
 "harvest 4, harvest 3, clear",
 "c1 c2 c1 b1 d1 d1",
 translatable("Lone fruit on both sides of a wall become pairs once the wall is gone.")},

{303, translatable("The Last Brick"),
 "33233/"
 "33633/"
 "33633/"
 "33233/",
 "harvest 6, clear, group 16",
 "c2 c1 b1",
 translatable("Empty the whole column: one fruit left in it keeps the two sides apart.")},

{304, translatable("Bow Tie"),
 "1222221/"
 "1188811/"
 "1166611/"
 "1668661/",
 "group 4, score 155, group 12",
 "b4 b1 c1 d1"},

{305, translatable("Picket Fence"),
 "2..2..2/"
 "2362632/"
 "2362632/"
 "2882882/"
 "2832382/",
 "group 4, score 115, group 15",
 "e3 b1 e2 c2 b1 e1 e1"},

{306, translatable("Slot Canyon"),
 "14...41/"
 "13...31/"
 "322.223/"
 "3241423/"
 "1144411/",
 "score 70, harvest 2, clear",
 "b2 a2 e3 f2 b2 c1"},

{307, translatable("Bookends"),
 "1.....1/"
 "1828281/"
 "1866681/"
 "1886881/"
 "1226221/",
 "score 115, harvest 2, group 10",
 "e1 c3 b1 b1 e1 f1"},

{308, translatable("Keystone"),
 "..898../"
 ".28282./"
 "4322234/"
 "4483844/"
 "4482844/",
 "score 75, drop 9, drop 9 in 7",
 "e1 a1 c3 c1 f1 e1 d1"},

{309, translatable("Table Mountain"),
 ".44444./"
 ".22222./"
 ".81818./"
 "2812182/"
 "4118114/",
 "group 4, harvest 4, clear",
 "b5 b4 b2 f2 b1 e1 e2 f1 f1"},

{310, translatable("Organ Pipes"),
 "...4.../"
 "..242../"
 ".82428./"
 "3838383/"
 "3638363/"
 "3684863/"
 "3684863/",
 "score 120, group 7, clear in 10",
 "b4 d5 c5 e5 d1 f1 c1 d1 d1"},

{311, translatable("Echo"),
 "8614861/"
 "8114811/"
 "8684868/"
 "8614861/"
 "1114111/",
 "score 125, harvest 6, clear",
 "d1 d3 f2 b1 e1 f1 g1"},

{312, translatable("Cactus"),
 "8886822/"
 "8886822/"
 "6886888/"
 "6886886/"
 "6666886/"
 "8886666/"
 "1116414/"
 "1446114/",
 "group 15, score 760, score 880",
 "f7 a4 c1 b3 b1 f1"},
