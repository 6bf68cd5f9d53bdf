// Why a server closes a connection. The server reads this too.
import type { Refusal } from "../../engine/data";

/** The WebSocket's closing code, beside which the reason goes. */
export const REFUSED = 4000;

/** After `moved` and `stalled`, a page connects again. */
export type Reason = Refusal | "moved" | "too-many" | "server-full";
