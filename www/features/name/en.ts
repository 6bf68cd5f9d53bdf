export const en = { yourName: "Your name (optional)", nameless: "No name" };
