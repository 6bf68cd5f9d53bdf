export type Nothing = false | 0 | "" | null | undefined;

/** A piece of text, or nothing where there is nothing to say. */
export type Line = string | Nothing;

export const said = (lines: Line[]) => lines.filter((line): line is string => !!line);

export const joined = (lines: Line[], between = " · ") => said(lines).join(between);
