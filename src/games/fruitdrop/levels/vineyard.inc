// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{401, translatable("Save the Best"),
 "336633/"
 "223322/"
 "223322/"
 "336633/",
 "harvest 6, harvest 2, group 12",
 "c4 c1 a2 f2 c1",
 translatable("Save one kind for last, and clear the others from between."), kGuided},

{402, translatable("Count First"),
 "33233/"
 "66266/"
 "63336/"
 "66266/"
 "33233/",
 "score 75, group 7, group 11",
 "a2 d2 a1",
 translatable("Keep the kind that you have most of, even when it lies in pieces.")},

{403, translatable("Trellis"),
 "336633/"
 "443344/"
 "338833/"
 "683386/"
 "332233/",
 "group 4, score 150, group 16",
 "c1 e4 a4 b2 a1"},

{404, translatable("Two Bunches"),
 "3336333/"
 "3336333/"
 "2362632/"
 "6626266/"
 "6223226/",
 "score 150, group 8, group 15",
 "b1 e1 e1 a1 a2"},

{405, translatable("Vine Rows"),
 "3.3.3.3/"
 "4.4.4.4/"
 "3436343/"
 "4466644/"
 "3436343/",
 "score 150, harvest 4, group 12",
 "f1 b2 d2 d3 d1"},

{406, translatable("Goblet"),
 "6333336/"
 "6333336/"
 "2233322/"
 "6288826/"
 "2826282/"
 "2233322/",
 "score 200, score 240, group 16",
 "c3 f1 a1 a2 b2"},

{407, translatable("Barrel"),
 ".6666./"
 "333333/"
 "664466/"
 "446644/"
 "333333/"
 "222222/",
 "harvest 6, group 11, score 230",
 "e3 a3 c4 b5 a3 a1 a1"},

{408, translatable("Corkscrew"),
 "33882/"
 "22332/"
 "28882/"
 "83388/"
 "28833/"
 "33222/"
 "28338/",
 "group 7, score 185, group 12",
 "b3 c2 c3 a5 a4 a2"},

{409, translatable("Red or White"),
 "6662111/"
 "6633311/"
 "1322236/"
 "1133366/"
 "1112666/",
 "score 145, group 8, score 250",
 "c3 a4 b3 d1 e1 b1"},

{410, translatable("Harvest Moon"),
 "3822283/"
 "3222223/"
 "3622263/"
 "8636368/"
 "3636363/"
 "3366633/",
 "score 300, harvest 2, group 16",
 "c1 b2 f2 a3 c3 f3 b1 f1"},

{411, translatable("Stained Glass"),
 "..535../"
 ".83238./"
 "3552553/"
 "2255522/"
 "5232325/"
 "3323233/"
 "5558555/",
 "score 125, group 8, group 12",
 "e1 a2 a3 c2 d4 f2 a1"},

{412, translatable("The Big Bunch"),
 "46677664/"
 "33883388/"
 "33883388/"
 "48833884/"
 "28833882/"
 "42338824/"
 "22338822/"
 "44233244/"
 "22433422/",
 "score 560, score 630, group 19",
 "g2 a2 a1 f2 a4 a3 b1"},
