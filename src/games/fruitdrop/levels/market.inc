// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{801, translatable("Opening Time"),
 "6665666/"
 "5588855/"
 "2228222/"
 "8855588/"
 "8885888/"
 "5885885/"
 "5558555/",
 "group 4, score 350, score 400",
 "a5 c4 a3 a1",
 translatable("On a full board, work from the top: a move low down shakes all above it.")},

{802, translatable("Pick Your Stall"),
 "38488483/"
 "38488483/"
 "66666666/"
 "64366346/"
 "34433443/"
 "34433443/"
 "36333363/",
 "score 210, group 11, group 13",
 "d6 a4 a1 c1 h1 e2",
 translatable("Choose one kind to keep, and spend the others to bring it together.")},

{803, translatable("Striped Awning"),
 "52525252/"
 "52525252/"
 "52525252/"
 "66844866/"
 "64888846/"
 "64866846/"
 "44666644/"
 "44488444/",
 "group 8, score 430, score 490",
 "g5 h3 c2 c2 a1 e1 g1 f1"},

{804, translatable("Paper Lanterns"),
 "648838846/"
 "555888555/"
 "555646555/"
 "833555338/"
 "833555338/"
 "333666333/"
 "636868636/"
 "333868333/",
 "score 440, harvest 6, group 18",
 "c8 a6 g6 d4 i4 a4 f1 d1 c2 c1 f1 h1"},

{805, translatable("Spice Stall"),
 "338888833/"
 "348818823/"
 "444111222/"
 "888383888/"
 "888333888/"
 "323343313/"
 "222444111/"
 "833383338/",
 "group 9, score 660, score 730",
 "d2 g6 b1 c5 a4 a2 a4 d1"},

{806, translatable("Magic Carpet"),
 "338181833/"
 "218828812/"
 "233818332/"
 "288232882/"
 "288232882/"
 "233818332/"
 "218828812/"
 "338181833/",
 "score 290, harvest 1, clear",
 "b6 e4 e3 g6 b3 a2 d4 g3 e2 h1 i1 a1 f4 b2 e1 g1"},

{807, translatable("Top Shelf"),
 "983393389/"
 "444444444/"
 "363353363/"
 "855858558/"
 "633353336/"
 "683353386/"
 "388888883/"
 "638858836/",
 "score 410, group 14, drop 9",
 "a7 b5 g5 i3 a3 a3 e1 a2 b1 c1 d1 f1 h1"},

{808, translatable("Fireworks"),
 "233828332/"
 "826828628/"
 "882888288/"
 "683656386/"
 "223555322/"
 "683656386/"
 "882888288/"
 "826828628/"
 "233828332/",
 "score 310, group 16, group 20",
 "h5 a5 d5 d4 f4 g1 i4 g6 c4 c3 c2 b1 b4 h1 b6 e5 g3 e1 b1 b1"},

{809, translatable("Patchwork"),
 "1112266662/"
 "1112266662/"
 "6682233112/"
 "6686633888/"
 "6626633888/"
 "3321118888/"
 "3321118666/"
 "6666228332/"
 "6666228332/",
 "score 620, group 25, clear in 13",
 "a3 d3 f3 h7 j7 g1 e1 h1 c6 a6 c3 j1 a1"},

{810, translatable("Lost in the Crowd"),
 "238484832/"
 "473323374/"
 "324383423/"
 "243343342/"
 "343222343/"
 "428383824/"
 "344838443/"
 "842888248/"
 "233484332/",
 "score 230, group 9, harvest 7",
 "b5 h5 d5 b4 g3 g2 b2 c3 f2 f1 b3 e1 e3 f2 e2 d1 e1 g1"},

{811, translatable("Closing Time"),
 "1111111111/"
 "6646886466/"
 "4866116684/"
 "8166446618/"
 "8884444888/"
 "1844444481/"
 "1664444661/"
 "8661441668/"
 "6188888816/"
 "1186446811/",
 "score 600, harvest 6, clear",
 "i1 a1 g7 b7 c1 a5 b3 a1 c1 h3 g1 j4 a2 f1 g1 i2 i1 i1"},

{812, translatable("Lucky Cat"),
 "84338883348/"
 "84433333448/"
 "84444444448/"
 "34664446643/"
 "34664446643/"
 "34444544443/"
 "32244444223/"
 "38444444483/"
 "38555255583/"
 "38444444483/",
 "score 2360, score 2960, clear",
 "b4 a1 c9 k1 j1 i6 f9 b1 h2 c1 i1 h2 h1"},
