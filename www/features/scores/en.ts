export const en = {
  nextName: "Your name, for your next results",
  rename: "Rename",
  noScores: "No scores yet with these options.",
  noScoresLine: "Eat something, and the first place is yours.",
  noWins: ["No wins here yet.", "Reach the goal, and first place is yours."],
  unranked: ["This game keeps no top five.", "An arena with one player does."],
  allTables: "All your tables",
  otherDays: "Other days",
  showMore: "Show more",
  // English is read everywhere, so the order of day and month is left to the browser.
  date: (day: Date) => day.toLocaleDateString(),
};
