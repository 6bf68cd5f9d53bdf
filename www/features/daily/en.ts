import { count } from "../../core/text/en-grammar.ts";

export const en = {
  title: "Quest",
  today: "Today’s quest",
  fresh: "New each day",
  play: "Play today’s quest",
  of: (date: string) => `The quest of ${date}`,
  medals: { 1: "Bronze", 2: "Silver", 3: "Gold" } as Partial<Record<number, string>>,
  won: "Quest complete!",
  note: "The same for everyone. Past days give medals too, but do not restore a streak.",
  calendar: "Calendar",
  month: (day: Date) => day.toLocaleDateString("en", { month: "long", year: "numeric" }),
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  earlier: "Previous month",
  later: "Next month",
  onTime: "Played on the day",
  shared: (date: string) => `Tanchi quest ${date}`,
  streak: (days: number) => `${days}-day streak`,
  dailyResult: (date: string, score: number, time: string, days: number) =>
    `Tanchi daily ${date}: ${score} points in ${time}${days ? `, ${days}-day streak` : ""}`,
  medalCount: (medals: number) => count(medals, "medal"),
};
