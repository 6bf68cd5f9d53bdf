export * from "./records/keys.ts";
export const isStoredBindings = (_: unknown) => false;
export const withNewActions = (stored: unknown, _: unknown) => stored;
