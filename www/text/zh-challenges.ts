// Challenges, and the rest of what a page can say of its game.
import type { enChallenges } from "./en-challenges.ts";

export const zhChallenges: typeof enChallenges = {
  challenge: {
    faster: (foods, time) => `在 ${time} 内吃到 ${foods} 个食物`,
    atLeast: (foods, goal) => `至少吃到 ${foods} 个食物（共 ${goal} 个）`,
    winFaster: (score, time) => `超过用时 ${time}、${score} 分的通关成绩`,
    morePoints: (score) => `得分超过 ${score} 分`,
    explained: (task) => `${task}。每次的开局和食物位置都一样。`,
    titled: (label) => (label ? `“${label}”` : "这一局"),
    replies: {
      won: (title, own, rival) => `我挑战${title}成功了：我 ${own}，对手 ${rival}。`,
      lost: (title, own, rival) => `我挑战${title}失败了：我 ${own}，对手 ${rival}。`,
      drawn: (title, own, _rival) => `我挑战${title}打成了平手：都是 ${own}。`,
      unranked: (title, own, rival) =>
        `我完成了${title}：我 ${own}，对手 ${rival}。玩法不同，不分胜负。`,
    },
    take: "我来挑战",
    reply: "晒成绩",
    replyCopied: "已复制，粘贴到评论区即可。打开其中的链接就能看到你这一局。",
    make: "发起挑战",
    dare: (task) => `贪吃蛇挑战：${task}。敢来挑战吗？`,
    linkCopied: "已复制。打开链接就能和这一局比个输赢。",
    tagCopied: "已复制。把这个标签贴到已加载 tanchi.js 的文章里，读者就能挑战这一局。",
    more: "嵌入代码和二维码",
    tooLong: "这个链接太长，多数聊天软件发不了。",
    useSnippet: "可以发起挑战，改用嵌入代码。",
    aCode: "单人计分或计时对局的回放码",
    longLabel: (most) => `“label”超过了 ${most} 个字，多出的部分已省略。`,
  },
};
