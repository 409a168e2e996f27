// Each level is its id, name, board, three goals, a solution, and any lesson. See docs/developer/levels.md.

{501, translatable("Castaway"),
 "..5../"
 ".222./"
 "55555/"
 "85558/",
 "harvest 2, harvest 5, clear",
 "c3 c2 d1",
 translatable("Before you take a group, look for one of its kind that would be left alone."), kGuided},

{502, translatable("Three's Company"),
 "..4../"
 "86668/"
 "88488/"
 "88488/",
 "score 55, harvest 4, clear",
 "b3 c1 b1",
 translatable("A kind with only three fruit must go in one move.")},

{503, translatable("Sandbar"),
 "..646../"
 ".22622./"
 "4444444/"
 "8888888/",
 "group 4, harvest 4, clear",
 "a1 e2 b2 c2 a1"},

{504, translatable("Coconut Shy"),
 "4.4.4/"
 "4.2.4/"
 "45254/"
 "46664/"
 "22522/",
 "score 40, harvest 4, clear",
 "c3 b2 d1 a1 b1 c1"},

{505, translatable("Atoll"),
 "8844488/"
 "8662668/"
 "6688866/"
 "8662668/"
 "8844488/",
 "score 130, harvest 4, clear",
 "c3 c1 c3 d1 b3 d1"},

{506, translatable("Whale"),
 "..2...../"
 ".8888..8/"
 "88888.88/"
 "83888888/"
 "23226636/"
 "66362226/",
 "score 250, harvest 2, clear",
 "h1 c2 a3 b1 f1 e1 f1 g1"},

{507, translatable("Volcano"),
 "..5.5../"
 "..555../"
 ".66466./"
 "4464644/"
 "3356533/",
 "group 4, harvest 5, clear",
 "a2 d2 a1 e2 f2 c2 c1 f1 f1"},

{508, translatable("Starfish"),
 "3384833/"
 "3444443/"
 "8844488/"
 "3466643/"
 "3338333/",
 "score 145, harvest 4, clear",
 "f3 a3 c2 b2 e1 c1 e1"},

{509, translatable("Sandcastle"),
 "5..5..5/"
 "2.444.2/"
 "5225225/"
 "4258524/"
 "4458544/",
 "score 75, clear, clear in 8",
 "f1 c4 d1 c1 b1 b2 f1"},

{510, translatable("X Marks the Spot"),
 "52225/"
 "25252/"
 "66566/"
 "85658/"
 "52825/"
 "88288/",
 "score 60, harvest 6, clear",
 "a1 d1 a3 b1 a3 a1 c1 d1"},

{511, translatable("Turtle"),
 "..343.../"
 ".34443../"
 "32434236/"
 "32232236/"
 "64424466/",
 "score 100, harvest 2, clear",
 "a2 c3 b1 e1 b1 b1 g2 f1"},

{512, translatable("Homeward Bound"),
 "....6..../"
 "....12.../"
 "...5122../"
 "..551222./"
 ".55512222/"
 "844444448/"
 "884444488/"
 "868888868/"
 "868333868/",
 "score 370, harvest 2, clear",
 "f5 e5 h3 e1 c5 c4 c1 b1 h1"},
