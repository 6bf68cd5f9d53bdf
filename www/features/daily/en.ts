import { count } from "../../core/text/en-grammar.ts";

export const en = {
  title: "Quest",
  play: "Play today’s quest",
  of: (date: string) => `The quest of ${date}`,
  won: "Quest complete!",
  note: "The same for everyone. Past days give medals too, but do not restore a streak.",
  calendar: "Calendar",
  month: (day: Date) => day.toLocaleDateString("en", { month: "long", year: "numeric" }),
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  earlier: "Previous month",
  later: "Next month",
  onTime: "Played on the day",
  shared: (date: string) => `Tanchi quest ${date}`,
  dailyResult: (date: string, score: number, time: string, days: number) =>
    `Tanchi daily ${date}: ${score} points in ${time}${days ? `, ${days}-day streak` : ""}`,
  medalCount: (medals: number) => count(medals, "medal"),
};
