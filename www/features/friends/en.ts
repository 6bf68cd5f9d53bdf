import { count } from "../../core/text/en-grammar.ts";
import type { Line } from "../../core/text/index.ts";

export const en = {
  title: "Friends’ table",
  counted: (people: number) => `Friends’ table (${people})`,
  led: (people: number, name: string, result: string) =>
    `${people} players · ${name} leads with ${result}`,
  standing: (place: number, of: number) => `You are No.\xa0${place} of\xa0${of}`,
  styles: { plain: "Real time", turnByTurn: "Turn by turn", assisted: "With the autopilot" },
  apart: "Ranked apart",
  particulars: (foods: number, time: Line, runs: number) =>
    `${count(foods, "food")}${time ? ` in ${time}` : ""}${runs > 1 ? `, the best of ${runs} runs` : ""}`,
  remove: "Remove",
  restore: (runs: number) => `Bring back ${count(runs, "removed run")}`,
  howTo:
    "Share a game. Open each link that comes back, or paste the whole chat here, and everybody’s best is ranked.",
  proof:
    "Each run is played again here, which proves that its moves give its result in this very game. It does not prove who played, how often they tried, or that no program helped.",
  noProof:
    "A link to Endless holds only its result, which cannot be checked. This table takes each player’s word.",
  tables: "Your tables",
  otherTables: "Other tables",
  date: (date: Date) => date.toLocaleDateString("en", { month: "short", day: "numeric" }),
  showMore: "Show more",
  paste: "Paste a chat",
  add: "Add",
  csv: "Save CSV",
  columns: ["Place", "Name", "Score", "Foods", "Seconds", "Won", "Play style", "Link"],
  outcomes: { won: "yes", other: "no" },
  passOn: "Share table",
  work: {
    pasting: "Copy the whole chat and paste it here. Only its runs are kept.",
    csv: "If no file was saved, copy this text into one.",
  },
  reading: "Checking the runs…",
  noLinks: "That text has no link to a Tanchi game.",
  tooLarge: (characters: string, runs: string) =>
    `That is over ${characters} characters or ${runs} runs. Paste it in parts.`,
  report: {
    added: (runs: number) => `Added ${count(runs, "run")}.`,
    known: (runs: number) => `${count(runs, "run")} ${runs > 1 ? "were" : "was"} here already.`,
    other: (runs: number) => `Left out ${count(runs, "run")} of another game.`,
    damaged: (runs: number) =>
      `Left out ${count(runs, "link")} that ${runs > 1 ? "are" : "is"} damaged or too new.`,
    tooLong: (runs: number) =>
      `Left out ${count(runs, "very long run")}. Open such a link by itself.`,
  },
  elsewhere: "Open that game’s table",
  replies: (people: number) => (people > 1 ? `Best runs · ${people} players` : "Best runs"),
  showAll: "See all",
  vacant: "Play, and reply in the comments",
  faults: {
    badSelector: (typed: string) =>
      `“replies” cannot be “${typed}”. It must be a CSS selector for the comments, such as .comment-content.`,
    unproved: (_typed: string) =>
      "“replies” does not rank Endless, because anybody could make up a result of it.",
    noGame: (_typed: string) =>
      "“replies” needs the same solo game for every reader: a challenge, a seed, a stage or the day’s game.",
  },
};
