const en = {
  create: "New pack",
  about: (levels: number) => `Pack of ${levels === 1 ? "1 level" : `${levels} levels`}`,
  name: "The pack’s title",
  namePrompt: "Name your pack",
  tabs: { draw: "Arrange", rules: "Message" },

  members: (count: number, most: number) => `In this pack: ${count} (up to ${most})`,
  howTo: "A pack is several levels or puzzles in one link, played in order. Add them from below.",
  addable: "Add from your levels",
  noneLeft: "You have no other level to add.",
  drawMore: "Make another",
  full: (most: number) => `A pack has at most ${most} levels. Take one out to add another.`,
  add: (name: string) => `Add ${name}`,
  edit: (name: string) => `Change ${name}`,
  up: (name: string) => `Move ${name} up`,
  down: (name: string) => `Move ${name} down`,
  remove: (name: string) => `Take ${name} out`,
  placed: (name: string, place: number) => `${name} is now number ${place}`,
  removed: (name: string) => `${name} is out of the pack`,
  withGoal: (foods: number) => `Done by eating ${foods}`,
  withoutGoal: "Done by any game that eats something",
  unplayable: "Not playable yet",
  gone: "No longer in this browser",

  message: "Closing message",
  messagePrompt: "Thanks for playing!",
  messageNote: (most: number) =>
    `Readers see it once they have finished every level. It is plain text, of up to ${most} characters.`,
  longMessage: (most: number) => `A message has at most ${most} characters. The rest is left out.`,

  empty: "The pack is empty. Add a level under Arrange.",
  wrongMember: (place: number, name: string, problem: string) =>
    `Number ${place}, “${name}”, must be mended or taken out. ${problem}`,
  unsolvable: (place: number, name: string) =>
    `Number ${place}, “${name}”, cannot be solved, so nobody will reach the closing message.`,
  sharedNote:
    "The link holds every level as it is now, and no solution. After a change, send the new link.",
};

const zh: typeof en = {
  create: "新建关卡包",
  about: (levels) => `关卡包，共 ${levels} 关`,
  name: "关卡包标题",
  namePrompt: "给关卡包起个名字",
  tabs: { draw: "编排", rules: "结语" },

  members: (count, most) => `已有 ${count} 关，最多 ${most} 关`,
  howTo: "关卡包把几个关卡或谜题装进一个链接，让人按顺序玩。请从下面添加。",
  addable: "从我的关卡里添加",
  noneLeft: "没有别的关卡可以添加了。",
  drawMore: "再做一个",
  full: (most) => `一个关卡包最多 ${most} 关，移出一关才能再添加。`,
  add: (name) => `添加：${name}`,
  edit: (name) => `修改：${name}`,
  up: (name) => `上移：${name}`,
  down: (name) => `下移：${name}`,
  remove: (name) => `移出：${name}`,
  placed: (name, place) => `“${name}”现在是第 ${place} 关`,
  removed: (name) => `已移出“${name}”`,
  withGoal: (foods) => `吃到 ${foods} 个就过关`,
  withoutGoal: "吃到东西并玩完一局就算过关",
  unplayable: "还不能玩",
  gone: "这个浏览器里已经没有它了",

  message: "结语",
  messagePrompt: "谢谢你玩到最后！",
  messageNote: (most) => `读者通过所有关卡后会看到这段话。只能是纯文字，最多 ${most} 个字。`,
  longMessage: (most) => `结语最多 ${most} 个字，多出的部分不会显示。`,

  empty: "关卡包还是空的，请到“编排”里添加关卡。",
  wrongMember: (place, name, problem) => `第 ${place} 关“${name}”需要修改或移出。${problem}`,
  unsolvable: (place, name) => `第 ${place} 关“${name}”无解，所以谁也看不到结语。`,
  sharedNote: "链接里是每一关现在的样子，不含解法。修改之后，请发送新的链接。",
};

export const PACK_TEXTS = { en, zh };
