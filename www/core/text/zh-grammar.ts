// What the Chinese sentences are built from.
export const WAYS = { up: "上", right: "右", down: "下", left: "左" };

/** Latin letters stand apart from the Chinese around them. */
export const spaced = (key: string) => (/^[\u4e00-\u9fff]+$/.test(key) ? key : ` ${key} `);

/** A player's number stands apart from the words after it. */
export const named = (name: string) => (/\d$/.test(name) ? `${name} ` : name);
