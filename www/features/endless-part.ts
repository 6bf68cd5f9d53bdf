// The feature that comes with the part `endless`, which is loaded only when it is wanted. Like those of
// `rest.ts`, it may import only the first part.
import "./endless/index.ts";
