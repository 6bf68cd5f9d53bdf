// Duels, arenas, rivals and bots.
import type { enMultiplayer } from "./en-multiplayer.ts";
import { WAYS } from "./zh-words.ts";

/** A player's number stands apart from the words after it. */
const named = (name: string) => (/\d$/.test(name) ? `${name} ` : name);

export const zhMultiplayer: typeof enMultiplayer = {
  multiplayer: {
    rivalNames: ["小狸", "饼干", "辣椒", "豆豆", "墨墨", "布丁", "大壮", "柳柳"],
    temperaments: { greedy: "贪吃", bold: "好斗", wary: "谨慎", sly: "狡猾" },
    skills: ["简单", "普通", "困难"],
    player: (number) => `玩家 ${number}`,
    thePlayer: "玩家",
    aRival: "电脑",
    you: "你",
    about: (name, facts) => `${name}：${facts.join("，")}`,

    players: "玩家",
    rivals: "电脑",
    skill: "难度",
    rivalsOf: (count, skill) => `${count} 个电脑对手（${skill}）`,
    usual: "默认",
    fittingBoard: "适应屏幕",
    seatsAndKeys: "玩家、按键和棋盘",
    invitation: "多加一位玩家，就能和朋友共用键盘或屏幕。",
    sharing: "点一个按键即可更换。想用手柄，先按一下手柄上的任意键。",
    pad: (number) => `手柄 ${number}`,
    noPad: "不用手柄",
    padFor: (name) => `${named(name)}的手柄`,
    padLost: "有手柄断开了。",
    swipes: "在任意位置滑动",
    ownHalf: "在自己那半边滑动",
    swipeHere: "在这边滑动",
    needsKeys: "需要键盘或手柄",
    inputs:
      "触屏上，一个人玩可以在任意位置滑动，两个人玩就各在自己那半边滑动。手柄上按 A 开始或暂停，Y 打开菜单。",
    anyKey: "自己的方向键",
    ownKeys: "各用自己的按键",
    enterArena: "进入大乱斗",
    joinIn: "我也来",
    show: "电脑对战中",

    round: "回合",
    roundOf: (round) => `第 ${round} 回合`,
    place: "名次",
    standings: "实时排名",
    roundsWon: (wins) => `赢了 ${wins} 个回合`,
    survived: "活到了最后",
    ranInto: (name) => `撞上了${name}`,
    lostHeadOn: (name) => `与${named(name)}迎头相撞，输在更短`,
    comingBack: "马上在金色标记处复活",
    back: "已复活",
    playsOut: "等电脑比完这一回合",
    youTakeRound: (round) => `你赢下第 ${round} 回合`,
    takesRound: (name, round) => `${named(name)}赢下第 ${round} 回合`,
    roundDrawn: (round) => `第 ${round} 回合不分胜负`,
    nextRound: "下一回合",
    youWin: "你赢了！",
    wins: (name) => `${named(name)}获胜`,
    drawn: "平局",
    youCame: (place, of) => `第 ${place} 名（共 ${of} 名）`,
    rematch: "再战一场",
    wonIn: (count) => `${count} 个回合获胜`,
    lostIn: (count) => `${count} 个回合落败`,
    drawnIn: (count) => `${count} 个回合战平`,
    winsIn: (name, count) => `${named(name)}用 ${count} 个回合获胜`,
    shared: (game, result) => `贪吃蛇 ${game}：${result}`,
    raceLine: "同样的棋盘，同样的对手",
    toBeat: "挑战目标",
    progress: {
      behind: (points) => `离挑战目标还差 ${points} 分`,
      level: "追平了挑战目标",
      ahead: (points) => `超过挑战目标 ${points} 分`,
    },
    unranked: ["这种对局没有排行榜。", "单人大乱斗才有。"],

    headOf: (name) => `${named(name)}的头`,
    neighbour: (place, way, isShorter) =>
      `${place}，正向${WAYS[way]}走，${isShorter ? "比你短" : "不比你短"}`,
    rules:
      "所有的蛇同时移动。撞到墙、石头或任何一条蛇的身体都会出局。蛇头同时进入一格时，只有更长的那条能活下来。出局的蛇会留下食物。",
  },
  bot: {
    name: "机器人",
    steering: "本页的机器人正在操作",
    waiting: "本页的机器人正在等待",
    finished: "本页的机器人已结束",
    won: "机器人获胜",
    threw: (error) => `机器人出错，游戏已暂停：${error}`,
    nonsense: (answer) => `游戏已暂停：机器人返回了 ${answer}，而不是 up、right、down 或 left。`,
  },
};
