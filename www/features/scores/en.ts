export const en = {
  title: "Top five",
  nextName: "Your name",
  rename: "Rename",
  noScores: "No scores here yet.",
  noScoresLine: "Eat something, and first place is yours.",
  noWins: ["No wins here yet.", "Reach the goal, and first place is yours."],
  unranked: ["This game has no top five.", "Play Arena on your own to get one."],
  allTables: "Your other games",
  otherDays: "Other days",
  showMore: "Show more",
  // English is read everywhere, so the order of day and month is left to the browser.
  date: (day: Date) => day.toLocaleDateString(),
};
