// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{101, translatable("First Pick"),
 ".1111./"
 "222222/"
 "444444/"
 "444444/",
 "group 4, score 50, clear",
 "c4 c3 c2",
 translatable("Pick a group of like fruit that touch, and it pops."), kGuided},

{102, translatable("Sandwich"),
 ".444./"
 "44444/"
 "66666/"
 "44444/",
 "harvest 6, group 13, score 190",
 "c2 c2",
 translatable("A group of n scores n × n. Take the filling first, and the rest joins up."), kGuided},

{103, translatable("Double Decker"),
 "22222/"
 "11111/"
 "22222/"
 "33333/"
 "22222/",
 "group 5, group 10, group 15",
 "a2 a3 a1",
 translatable("Wait before you take a big group: it may grow bigger still.")},

{104, translatable("Layer Cake"),
 "..1../"
 "44444/"
 "33233/"
 "44244/"
 "33333/",
 "group 4, score 90, score 115",
 "a3 c2 a1 d2 a1"},

{105, translatable("Hourglass"),
 "33333/"
 "63336/"
 "62326/"
 "46264/"
 "43334/"
 "33333/",
 "score 135, score 165, group 11",
 "a2 a2 b3 a1"},

{106, translatable("Picnic Rug"),
 "552255/"
 "556655/"
 "266662/"
 "688886/"
 "558855/"
 "556655/",
 "group 6, score 230, group 13",
 "b3 c4 a3 c1"},

{107, translatable("Deckchair"),
 "55555/"
 "26262/"
 "22622/"
 "55555/"
 "88288/"
 "55555/",
 "harvest 8, score 155, group 15",
 "d2 c4 d3 a4 a2 a1"},

{108, translatable("Haystack"),
 "...6.../"
 "..666../"
 ".24442./"
 "4226224/"
 "6226226/",
 "group 4, score 135, score 150",
 "c3 c3 c1 f2 f1"},

{109, translatable("Apple Core"),
 "..6../"
 "55555/"
 "22422/"
 "82228/"
 "84448/"
 "55555/",
 "score 90, harvest 4, group 10",
 "a4 b2 e2 a2 a1"},

{110, translatable("Windmill"),
 "221882/"
 "882182/"
 "811121/"
 "121118/"
 "281288/"
 "288122/",
 "group 8, score 180, score 210",
 "e2 a4 b1 e2 b2 a1"},

{111, translatable("Beehive"),
 "..22../"
 ".6336./"
 "222222/"
 "646646/"
 "436634/"
 "226622/",
 "group 7, score 140, group 9",
 "c1 b2 e2 a2 a1"},

{112, translatable("The Old Tree"),
 "..666../"
 ".66226./"
 "6556666/"
 "6666226/"
 "8556668/"
 "8884888/"
 "8884888/"
 "5554555/",
 "group 11, score 440, score 510",
 "d7 a5 e1 d1 b1 b1"},
