import assert from "node:assert/strict";

/** What `actual` has of the fields that `expected` names, at any depth. Lists keep their length. */
function partOf(actual, expected) {
  if (expected instanceof RegExp) return expected.test(actual) ? expected : actual;
  if (Object(actual) !== actual || Object(expected) !== expected) return actual;
  if (Array.isArray(expected)) return Array.from(actual, (item, at) => partOf(item, expected[at]));
  const fields = Object.keys(expected).map((name) => [name, partOf(actual[name], expected[name])]);
  return Object.fromEntries(fields);
}

/** As `deepEqual`, but `actual` may have more fields, and a pattern stands for a text. */
export const assertHas = (actual, expected, message) =>
  assert.deepEqual(partOf(actual, expected), expected, message);
