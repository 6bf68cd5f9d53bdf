import { count } from "../../core/text/en-grammar.ts";
import { joined } from "../../core/text/index.ts";
import type { Packed } from "../../storage/moving/packing.ts";

const lacks = (what: string, { bests, days, packs }: Packed["leftOut"]) =>
  `${what} has no room for ${joined([bests && `${bests} of your bests`, packs && `your progress in ${count(packs, "pack")}`, days && count(days, "earlier day")], " and ")}.`;

export const en = {
  title: "Move to another device",
  howTo: "Scan this with the other device, or open the link there.",
  figures: {
    stars: "Stars",
    medals: "Medals",
    streak: "Longest streak",
    achievements: "Achievements",
    bests: "Best scores",
    settings: "Settings",
  },
  qr: "QR code of the link",
  link: "Moving link",
  copy: "Copy link",
  copied: "Copied.",
  qrLacks: (leftOut: Packed["leftOut"]) => `${lacks("The QR code", leftOut)} The link holds more.`,
  linkLacks: (leftOut: Packed["leftOut"]) => lacks("The link", leftOut),
  staysHere:
    "Replays, lower scores, totals, saved games, friends’ tables, your levels and key bindings stay here. Export carries everything.",
  paste: "Paste a link",
  arrival: "Bring your progress",
  pasteHere:
    "Where you played before, choose Move to another device in Settings. Paste its link here.",
  question: "Add this to your progress here? The better of each result is kept.",
  takeSettings: "Use its settings too",
  merge: "Add",
  refusals: {
    foreign: "That is not a moving link. Copy it from Move to another device, in Settings.",
    cut: "This link is cut short. Copy all of it, and paste it here.",
    damaged: "This link is damaged. Copy it again, and paste it here.",
    newer: "This link is from a newer Tanchi. Update the game, and open it again.",
    tooLarge: "That is too long to be a moving link.",
  },
};
