export const en = {
  sizes: "Open",
  rockLayouts: "With rocks",
  kidsLine: "A slow snake that cannot lose.",
};
