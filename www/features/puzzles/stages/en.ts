export const enStages = {
  chapters: ["A", "B", "C", "D", "E"],
  names: ["First"],
  tips: {} as Record<number, string>,
};
