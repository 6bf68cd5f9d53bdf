import { count } from "../../core/text/en-grammar.ts";

export const en = {
  of: (day: string) => `Daily ${day}`,
  forAll: "The same for everyone today",
  tries: (tries: number) => (tries === 1 ? "1 try" : `${tries} tries`),
  tryNumber: (number: number) => `Try ${number}`,
  tomorrow: (twist: string, surprises: number) =>
    `Tomorrow: ${twist} and ${count(surprises, "surprise")}`,
  pace: "Your speed, start to finish",
  stretches: {
    gold: "fast",
    silver: "steady",
    bronze: "slow",
    crash: "crashed",
    unreached: "not reached",
  },
  won: "You did it!",
  note: "Past days win medals too, but do not count for your streak.",
  calendar: "Past days",
  month: (day: Date) => day.toLocaleDateString("en", { month: "long", year: "numeric" }),
  weekdays: ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"],
  earlier: "Previous month",
  later: "Next month",
  onTime: "Played on the day",
  shared: (day: string) => `Tanchi Daily ${day}`,
  dailyResult: (date: string, score: number, time: string, days: number) =>
    `Tanchi Rock Garden ${date}: ${score} points in ${time}${days ? `, ${days}-day streak` : ""}`,
  medalCount: (medals: number) => count(medals, "medal"),
};
