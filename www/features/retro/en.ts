export const en = { name: "Retro", line: "Eight old favourites" };
