// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{601, translatable("Rendezvous"),
 "5.....5/"
 "4.....4/"
 "4444444/"
 "4888884/",
 "harvest 4, harvest 8, harvest 5",
 "d2 d1 f1",
 translatable("Two of a kind can meet from far apart, if all that is between them goes."), kGuided},

{602, translatable("Eye to Eye"),
 "5...5/"
 "2...6/"
 "2...4/"
 "2...1/"
 "38883/",
 "harvest 8, score 13, harvest 5",
 "b1 d5",
 translatable("A pair must end up touching, so mind how far each of the two falls.")},

{603, translatable("Drawbridge"),
 "5.....5/"
 "4.....4/"
 "44...44/"
 "4264624/"
 "2868682/",
 "score 45, group 5, harvest 5",
 "e1 d1 d1 c1 f1 c1 f1"},

{604, translatable("The Balcony"),
 "....1/"
 "...26/"
 "...62/"
 "88222/"
 "16668/",
 "score 30, harvest 2, harvest 1",
 "b1 d3 d2 c1 d1 d1"},

{605, translatable("Tightrope"),
 "1.....1/"
 "8444448/"
 "6336336/"
 "6663666/",
 "group 4, score 65, harvest 1",
 "b3 e1 d1 d2 c1 f2"},

{606, translatable("Viaduct"),
 "5.....5/"
 "3366633/"
 "3386833/"
 "4843484/"
 "4846484/",
 "score 65, harvest 3, harvest 5",
 "c1 d3 e1 e1 b1 c1 g1 d1 c1 f1"},

{607, translatable("Pen Pals"),
 "122222/"
 "442428/"
 "288882/"
 "824244/"
 "222221/",
 "group 4, score 250, harvest 1",
 "e2 a4 b3 a1 c1 d1 e1"},

{608, translatable("Double Date"),
 "1.....1/"
 "37...73/"
 "3888883/"
 "8223228/"
 "3328233/",
 "score 55, harvest 7, harvest 1",
 "b2 e1 c1 c2 c1 e1 f1"},

{609, translatable("Seesaw"),
 "7....../"
 "228..../"
 "22838../"
 "2828227/"
 "8334323/"
 "8844432/",
 "score 85, harvest 7, harvest 7 in 9",
 "b2 c1 e1 a1 a1 e1 e1 f1 f1"},

{610, translatable("Toll Gate"),
 "5..9..5/"
 "8838388/"
 "6663666/"
 "6888886/"
 "6339336/",
 "score 95, harvest 9, harvest 5",
 "e3 a1 c3 b2 d1 c1 f1 f1"},

{611, translatable("Three Friends"),
 "...1.../"
 "..646../"
 ".26462./"
 "8844488/"
 "2466642/"
 "1622261/",
 "score 95, harvest 4, harvest 1",
 "c1 a3 f3 b2 a2 f2 b1 e1"},

{612, translatable("Tower Bridge"),
 ".5.....5./"
 ".4.....4./"
 "242...242/"
 "2422.2242/"
 "333333333/"
 "647777746/"
 "746888647/"
 "846767648/",
 "score 120, score 220, harvest 5",
 "f5 c5 a5 i5 a4 d2 d1 e1 f1 g7 g1"},
