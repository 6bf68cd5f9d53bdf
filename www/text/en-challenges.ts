// Challenges, and the rest of what a page can say of its game.
import { count } from "./en-words.ts";

export const enChallenges = {
  challenge: {
    faster: (foods: number, time: string) => `Eat ${count(foods, "food")} in under ${time}`,
    atLeast: (foods: number, goal: number) => `Eat at least ${foods} of ${count(goal, "food")}`,
    winFaster: (score: number, time: string) => `Beat a win of ${score} in ${time}`,
    morePoints: (score: number) => `Score more than ${score}`,
    explained: (task: string) =>
      `${task}. Every try starts the same, with the food in the same places.`,
    titled: (label: string) => (label ? `“${label}”` : "the challenge"),
    replies: {
      won: (title: string, own: string, rival: string) =>
        `I beat ${title}: ${own} against ${rival}.`,
      lost: (title: string, own: string, rival: string) =>
        `I tried ${title} and lost: ${own} against ${rival}.`,
      drawn: (title: string, own: string, _rival: string) => `I tied ${title} at ${own}.`,
      unranked: (title: string, own: string, rival: string) =>
        `I played ${title}: ${own}. It was set at ${rival}, so the two are not ranked.`,
    },
    take: "Take the challenge",
    reply: "Reply",
    replyCopied: "Copied. Paste it into the comments: its link shows your run.",
    make: "Make a challenge",
    dare: (task: string) => `A Tanchi challenge: ${task}. Can you?`,
    linkCopied: "Copied. Whoever opens the link races this game, and gets a verdict.",
    tagCopied: "Copied. Paste this tag into a post that has tanchi.js, and readers race this game.",
    more: "Snippet and QR code",
    tooLong: "This link is too long for most chat apps.",
    useSnippet: "A challenge’s snippet can hold it.",
    aCode: "the code of a game that one player played for a score or a time",
    longLabel: (most: number) => `“label” has over ${most} characters, and was cut.`,
  },
};
