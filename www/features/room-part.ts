// The feature that comes with the part `room`, which is loaded only when it is wanted. Like those of
// `rest.ts`, it may import only the first part.
import "./rooms/index.ts";
