import type { en } from "./en.ts";
import type { Entries } from "./entry.ts";

const twists = (): Entries => ({
  flying: { name: "飞飞果", rule: "食物到处飞，碰到东西会弹开。", cues: { bounced: "食物弹开了" } },
  shy: {
    name: "跳跳果",
    rule: "食物见你靠近就跳开，跳累了才停。",
    cues: { hopped: "食物跳开了" },
    clashes: { motion: "食物不能又飞又跳" },
  },
  magnet: { name: "磁铁", rule: "附近的食物会被你吸过来。", cues: { pulled: "食物靠近了" } },
  bonus: {
    name: "甲虫",
    rule: "每吃五口来一只甲虫，越早捉到分越高。",
    things: { beetle: "甲虫" },
    cues: { landed: "甲虫来了", escaped: "甲虫跑掉了" },
  },
  shells: {
    name: "硬壳",
    rule: "从没壳的一面下口，撞上壳就输了。",
    things: { shell: "硬壳" },
    cues: { cracked: "壳碎了" },
    deaths: { shell: "咬到硬壳了" },
    clashes: { ambush: "硬壳可能会突然挡到蛇头前" },
  },
  keys: {
    name: "钥匙",
    rule: "食物锁在宝箱里，先去拿钥匙。",
    things: { key: "钥匙", chest: "宝箱" },
    cues: { unlocked: "宝箱打开了" },
  },
  crates: {
    name: "推箱子",
    rule: "把箱子推到标记上，食物就出来。",
    things: { crate: "箱子", mark: "标记" },
    cues: { pushed: "推动了箱子", opened: "箱子打开了" },
    clashes: { packing: "食物只能用一种办法封起来" },
  },
  poison: {
    name: "毒蘑菇",
    rule: "吃了毒蘑菇会头晕，暂时左右颠倒。",
    things: { toadstool: "毒蘑菇" },
    cues: { poisoned: "吃到了毒蘑菇", recovered: "转向恢复正常" },
    gauge: (steps) => `左右颠倒还剩 ${steps} 步`,
  },
  walls: { name: "落石", rule: "每吃两口，就多一块石头。", cues: { raised: "冒出了一块石头" } },
  portals: {
    name: "传送门",
    rule: "从一个门进去，从另一个门出来。",
    things: { portal: "传送门" },
    cues: { warped: "穿过了传送门" },
  },
  mines: {
    name: "地雷",
    rule: "吃一口多一颗雷，靠近就会引爆，快跑！",
    things: { mine: "地雷" },
    cues: { laid: "多了一颗地雷", lit: "地雷点燃了", blasted: "地雷爆炸了" },
    deaths: { mine: "被地雷炸到了" },
  },
  arrows: {
    name: "箭头",
    rule: "转弯会留下箭头，踩到就会跟着拐。",
    things: { arrow: "箭头" },
    cues: { steered: "跟着箭头转了弯", broke: "撞碎了箭头" },
  },
  ice: {
    name: "冰面",
    rule: "在冰上不能转弯。",
    things: { ice: "冰面" },
    cues: { slid: "滑上了冰面" },
  },
  night: {
    name: "黑夜",
    rule: "四周一片漆黑，吃到食物会亮一些。",
    cues: { glowed: "光圈变大了" },
    gauge: (cells) => `能看清 ${cells} 格`,
  },
  flip: { name: "首尾互换", rule: "每吃一口，尾巴就变成头。", cues: { flipped: "首尾互换了" } },
  gaps: {
    name: "钻缝",
    rule: "身上有缝可以钻，但变长的速度快一倍。",
    cues: { crossed: "穿过了空隙" },
  },
  mirror: {
    name: "分身",
    rule: "分身和你对称着走，谁撞了都算输。",
    cues: { echoed: "两条蛇都变长了" },
  },
  moult: {
    name: "蜕皮",
    rule: "每吃一口蜕一层皮，蛇皮会暂时挡路。",
    things: { skin: "蛇皮" },
    cues: { shed: "蜕了一层皮" },
    deaths: { skin: "撞到蛇皮了" },
  },
  hunger: {
    name: "饥饿",
    rule: "体力条耗尽前吃到食物，不然会饿死。",
    cues: { starving: "快饿死了" },
    deaths: { hunger: "饿死了" },
    gauge: (steps) => `${steps} 步之内要吃到食物`,
  },
  gentle: {
    name: "无敌",
    rule: "怎么都不会输，快撞上时蛇会停下等你。",
    cues: { bumped: "走不通，换个方向吧", shrank: "无路可走，蛇正在变短" },
    clashes: { starving: "不会输的蛇也不会饿死" },
  },
  order: {
    name: "顺序",
    rule: "按数字顺序吃，没轮到的撞不得。",
    things: { sealed: "没轮到的食物" },
    cues: { unsealed: "下一个可以吃了" },
  },
  tide: {
    name: "涨潮",
    rule: "潮水会一圈圈涨上来，快离开浪花！",
    things: { water: "潮水", wave: "浪花", tide: "潮水" },
    cues: { swelled: "浪来了", flooded: "潮水涨上来了" },
    deaths: { tide: "被潮水卷走了" },
    gauge: (steps) => `${steps} 步之内要离开浪花`,
  },
});

export const zh = (): typeof en => ({
  twists: twists(),
  title: "花样",
  mixes: {
    fireflies: ["萤火虫", "在黑夜里追逐仅有的光点。"],
    rink: ["溜冰场", "滑过传送门，等食物自己送上门。"],
    twins: ["双胞胎", "和分身互相穿来穿去。"],
    warehouse: ["仓库", "石头越来越多，箱子还得照推。"],
    heist: ["夺宝", "拿钥匙，躲地雷，动作还要快。"],
    boomerang: ["回旋镖", "吃一口就掉头，再找下一个缺口。"],
  },
  manyTwists: (number) => `${number} 种花样`,
  mixesTitle: "推荐组合",
  none: "不加花样",
  surprise: "随机来一组",
  invitation: "每种花样改变一条规则，可以多选几种一起玩。",
  takenOff: (name) => `已取消“${name}”。`,
  replaces: (others, reason) => `已取消“${others}”，因为${reason}。`,
  conflicts: (others) => `不能和“${others}”同时选。`,
  onlyAlone: (name) => `有好几条蛇时，“${name}”暂不生效。`,
  needsWalls: "同时开“穿墙”和“飞飞果”时，“硬壳”不生效。",
  noRoom: (name) => `这张地图两边不对称，“${name}”暂不生效。`,
  faults: {
    unknownTwist: (typed, all) => `没有叫“${typed}”的花样。可用的有：${all.join("、")}。`,
    conflict: (one, other, reason) =>
      `花样“${one}”和“${other}”不能同时使用，因为${reason}。请只保留其中一个。`,
    noRoom: (twist) =>
      `花样“${twist}”要求地图上的石头、冰面和传送门中心对称，而且对面放得下第二条蛇。请换一张地图，或去掉这个花样。`,
    needsWalls: (one, other) =>
      `同时使用“${one}”和“${other}”时，食物只有逼到墙边才吃得到，而“wrap”没有墙。请去掉三者之一。`,
    onlyAlone: (twist, mode) => `花样“${twist}”只适用于一条蛇，不能用在“${mode}”里。请去掉它。`,
  },
});
