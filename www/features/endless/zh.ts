import type { en } from "./en.ts";

export const zh = (): typeof en => ({
  names:
    "面条,芒果,小辣椒,豆豆,麻花,流星,橄榄,饭团,扭扭,枫糖,飞毛腿,麻薯,酸黄瓜,小星星,无花果,汤圆,豆芽,闪电,桃子,圈圈,豆腐,小火苗,弹簧,四叶草,果冻,捣蛋鬼,薄荷,嘶嘶,锅巴,小石头,转转,生姜,涂鸦,汽水,香菜,弯弯,可可,嗖嗖,花卷,拉面".split(
      ",",
    ),
  you: "你",
  player: "玩家",
  kills: "击杀",
  place: "排名",
  bestPlace: "最高排名",
  survived: "存活时间",
  topTen: "长度前十名",
  map: "小地图",
  got: (killer, victim) => `${killer} 击杀了 ${victim}`,
  kill: (victim, kills) => `击杀「${victim}」！${kills > 1 ? `×${kills}` : ""}`,
  hitEdge: (name) => `${name} 撞上了边界`,
  ranInto: (name) => `被「${name}」击杀`,
  ranIntoEdge: "撞上了边界",
  comingBack: "马上复活",
  longest: "全场最长就是你！",
  placed: (place, of) => `第 ${place} 名，共 ${of} 条蛇`,
  grown: (length) => `长度 ${length}`,
  bestMoment: "精彩时刻",
  rule: "吃掉光点就能变长，想办法让别的蛇撞上你。",
  timed: (duration) => `限时 ${duration}，人人可复活，最长的获胜。`,
  touch: "按住任意位置拖动转向；按住“加速”，或用另一根手指按住屏幕，就能加速。",
  keys: (steer) => `用${steer}或鼠标转向，按住空格或鼠标键加速，回车开始或暂停。`,
  task: (length) => `长度超过 ${length}`,
  shared: (game, length, time) => `贪吃蛇${game}：长度 ${length}，用时 ${time}`,
});
