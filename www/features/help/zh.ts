import type { en } from "./en.ts";

export const zh: typeof en = {
  commonRules: "撞到墙、石头或自己，游戏就结束。加速时速度翻倍。",
  multiplayerRules:
    "所有的蛇同时移动。撞到墙、石头或任何一条蛇的身体都会出局。蛇头同时进入一格时，只有更长的那条能活下来。出局的蛇会留下食物。",
  otherInputs:
    "触屏上可以滑动或使用屏幕方向键。手柄上按 A 开始或暂停，X 加速，Y 打开菜单，RB 在计时赛中重来。",
  multiplayerInputs:
    "触屏上，一个人玩可以在任意位置滑动，两个人玩就各在自己那半边滑动。手柄上按 A 开始或暂停，Y 打开菜单。",
  startOrPause: "开始或暂停",
  about: "关于",
  aboutNote:
    "Tanchi 得名于“贪吃蛇”，是采用 MIT 许可的自由软件。没有服务器，无需账号，也不追踪你：所有数据只保存在这个浏览器里。",
};
