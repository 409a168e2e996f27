// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{201, translatable("Splash"),
 "..5../"
 ".888./"
 "88888/"
 "22522/",
 "harvest 8, harvest 5, clear",
 "c2 c1 c1",
 translatable("A lone fruit cannot go. Let another of its kind fall onto it."), kGuided},

{202, translatable("High Dive"),
 "..9../"
 "..8../"
 ".888./"
 "66666/"
 "22222/",
 "harvest 8, harvest 6, drop 9",
 "c3 c2 c1",
 translatable("To bring a fruit down to the bottom row, take all that is under it."), kGuided},

{203, translatable("Zip"),
 ".6./"
 ".4./"
 "626/"
 "414/"
 "282/"
 "181/",
 "harvest 8, group 3, clear",
 "b1 a1 a1 a1 a1",
 translatable("One small move can line up many: look where each fruit will land.")},

{204, translatable("Raindrops"),
 "8.8.8/"
 "66266/"
 "22322/"
 "63336/"
 "83838/",
 "group 4, score 60, harvest 8",
 "a3 d4 d3 a2 b1 d3 c1"},

{205, translatable("Lighthouse"),
 "..2../"
 ".666./"
 ".888./"
 ".656./"
 "56865/"
 "55855/",
 "score 40, drop 2, drop 2 in 5",
 "b4 b2 c1 a1"},

{206, translatable("Cascade"),
 "8..../"
 "28.../"
 "228../"
 "6668./"
 "62268/"
 "62662/",
 "group 5, score 90, harvest 8",
 "b1 a1 c1 c1 c1"},

{207, translatable("Plunge Pool"),
 "..888../"
 "..222../"
 ".66266./"
 "4822284/"
 "4888884/",
 "score 120, harvest 8, group 10",
 "e3 b3 c2 g1 c1"},

{208, translatable("Twin Falls"),
 "9...9/"
 "3...3/"
 "88.88/"
 "33833/"
 "86668/",
 "group 4, score 50, drop 9",
 "d2 a2 b1 a1 d1"},

{209, translatable("Totem Pole"),
 ".7./"
 "484/"
 "111/"
 "181/"
 "121/"
 "818/"
 "242/"
 "242/",
 "score 55, harvest 1, drop 7",
 "a1 b1 b3 b2 a2 a1"},

{210, translatable("Fountain"),
 "8..8..8/"
 "6.888.6/"
 "3636363/"
 "3363633/"
 "3368633/",
 "group 6, harvest 6, clear",
 "e1 c4 c1 e1 d1 b1 c1 f1"},

{211, translatable("Three Divers"),
 "..9../"
 "9.5.9/"
 "8.8.8/"
 "86568/"
 "86568/"
 "65556/",
 "score 50, harvest 8, drop 9",
 "b2 a2 b1 d1 d1 c2"},

{212, translatable("Rainbow"),
 "..55555../"
 ".5444445./"
 "544222445/"
 "542666245/"
 "426888624/"
 "423838324/",
 "group 4, score 140, score 200",
 "d3 a1 b3 c3 b1 i1 c3"},
