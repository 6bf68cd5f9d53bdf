// What the maker and the Embed screen both say.
const en = {
  back: "Back to the game",
  undo: "Undo",
  redo: "Redo",
  cols: "Columns",
  rows: "Rows",
  /** Where a rule's number is typed, its label may need to say more. */
  typedRules: { goal: "Foods to win", seconds: "Time limit, seconds" } as Partial<
    Record<string, string>
  >,
  usual: "Usual",
  foods: "Foods at a time",
  longLabel: (most: number) => `A title has at most ${most} characters. The rest is left out.`,
  paste: "Paste a link, snippet, code or map",
  open: "Open",
  noGame:
    "That has no game in it, or was cut short. Paste the post’s whole snippet, or a link from Share.",
  strangeAttribute: (name: string) =>
    `The game has no attribute “${name}”. It may have been mistyped, or broken across two lines.`,
  goalBeyondBoard: (goal: number, room: number) =>
    `This board is full after ${room} foods, which wins the game, so nobody can eat ${goal}.`,
  nothingPasted: "Paste something into the box first.",
  outputs: { script: "Script and tag", iframe: "Frame", link: "Link" },
  missingScript: "This Snake game has not loaded. It needs its script, and JavaScript.",
  scriptTroubles: {
    blank: "Give the script’s address, such as /tanchi/tanchi-lite.js.",
    onDisk:
      "That is a file on your computer, which readers cannot reach. Upload it to your site and give that address, such as /tanchi/tanchi-lite.js.",
    noScheme:
      "Begin the address with https://, or it will be looked for inside your post’s folder.",
    relative: "Without / or https:// at its start, the file must lie beside each post.",
    notScript: "The address usually ends in tanchi-lite.js or tanchi.js.",
    insecure: "A blog on https will refuse a script from http.",
    local: "That address is on your own computer, which readers cannot reach.",
  },
  localNote: "This page is on your own computer, so its links, frames and QR codes work only here.",
  copy: "Copy",
  copied: "Copied",
  selected: "Selected: now copy it",
  notCopied: (reason: string) => `Not copied. ${reason}`,
  qr: "QR code of the link",
  qrNote: "Scan it to play on a phone, or send the picture in WeChat.",
  saveQr: "Save the QR code",
  tooLongForQr: (length: number) => `At ${length} characters, this link is too long for a QR code.`,
  tooLongForChat: (length: number) =>
    `At ${length} characters, this link is too long for a QR code and for most chat apps.`,
  tooLongForHosts: "This address is too long to open. Use the script and tag, which has no limit.",
  useSnippet: "Use the snippet instead",
};

const zh: typeof en = {
  back: "返回游戏",
  undo: "撤销",
  redo: "重做",
  cols: "列数",
  rows: "行数",
  typedRules: { goal: "过关所需食物", seconds: "限时（秒）" },
  usual: "默认",
  foods: "同时出现的食物",
  longLabel: (most) => `标题最多 ${most} 个字，多出的部分不会显示。`,
  paste: "粘贴链接、嵌入代码、回放码或地图",
  open: "打开",
  noGame: "这段内容里没有游戏，也可能不完整。请粘贴文章里完整的嵌入代码，或“分享”给出的链接。",
  strangeAttribute: (name) => `游戏没有“${name}”这个属性，可能是拼错了，或被换行截断了。`,
  goalBeyondBoard: (goal, room) =>
    `吃到 ${room} 个食物，场地就满了，直接获胜，所以吃不到 ${goal} 个。`,
  nothingPasted: "请先把内容粘贴到框里。",
  outputs: { script: "脚本和标签", iframe: "内嵌框架", link: "链接" },
  missingScript: "贪吃蛇没有加载出来，它需要脚本文件，并且要启用 JavaScript。",
  scriptTroubles: {
    blank: "请填写脚本的网址，例如 /tanchi/tanchi-lite.js。",
    onDisk:
      "这是你电脑上的文件，读者访问不到。请把它上传到你的网站，再填那个网址，例如 /tanchi/tanchi-lite.js。",
    noScheme: "网址要以 https:// 开头，否则浏览器会到文章所在的目录里去找。",
    relative: "不以 / 或 https:// 开头的话，这个文件得和每篇文章放在同一个目录。",
    notScript: "这个网址通常以 tanchi-lite.js 或 tanchi.js 结尾。",
    insecure: "使用 https 的博客不会加载 http 的脚本。",
    local: "这个网址在你自己的电脑上，读者访问不到。",
  },
  localNote: "本页在你自己的电脑上，所以链接、内嵌框架和二维码只在这台电脑上有效。",
  copy: "复制",
  copied: "已复制",
  selected: "已选中，请复制",
  notCopied: (reason) => `没有复制。${reason}`,
  qr: "链接的二维码",
  qrNote: "用手机扫一扫就能玩，也可以把图片发到微信里。",
  saveQr: "保存二维码",
  tooLongForQr: (length) => `这个链接有 ${length} 个字符，二维码放不下。`,
  tooLongForChat: (length) => `这个链接有 ${length} 个字符，二维码放不下，多数聊天软件也发不了。`,
  tooLongForHosts: "这个网址太长，会打不开。请改用脚本和标签，它没有长度限制。",
  useSnippet: "改用嵌入代码",
};

export const EDITOR_TEXTS = { en, zh };
