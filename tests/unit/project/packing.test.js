// What tools/pack packs, its wasm unpacks.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import binaryen from "binaryen";
import { pack, readWasm, unpackerText } from "../../../tools/lib/wasm.ts";
import { unpack } from "../../../www/engine/packing/unpack.ts";

const folder = mkdtempSync(join(tmpdir(), "tanchi-pack-"));
after(() => rm(folder, { recursive: true }));

async function roundTrip(wasm, text) {
  const path = join(folder, "any.wasm");
  writeFileSync(path, wasm);
  const packed = await pack(path, text);
  assert.deepEqual(await unpack(unpackerText(), packed), { wasm: new Uint8Array(wasm), text });
  return packed;
}

function assembled(source) {
  const module = binaryen.parseText(`(module ${source})`);
  module.setFeatures(binaryen.Features.All);
  return module.emitBinary();
}

const LEAST = assembled("(func)");

test("a wasm that the model was not tuned on packs a quarter smaller than by gzip", async () => {
  const wasm = readWasm("maker");
  const bytes = Buffer.from(await roundTrip(wasm, ""), "base64").length;
  assert.ok(bytes < gzipSync(wasm, { level: 9 }).length * 0.75, `It is ${bytes}.`);
});

test("any text comes back", async () => {
  const texts = ["", "\uFEFF贪吃蛇\0😀", "a".repeat(70_000), randomBytes(9000).toString("latin1")];
  for (const text of texts) await roundTrip(LEAST, text);
});

test("rare instructions, long numbers and hundreds of locals come back", async () => {
  const numbers = Array.from({ length: 700 }, (_, place) => (place * 331) % 700);
  const copies = numbers.map((from, to) => `(local.set ${699 - to} (local.get ${from}))`);
  // Each operand of 11 would end a function, if it were taken for an instruction.
  const wasm = assembled(`
    (import "host" "pair" (func $pair (result i32 i64)))
    (memory 1) (table $things 1 externref) (table $calls 1 funcref) (data $spare "x")
    (global $count (mut i32) (i32.const 0)) (elem declare func $many)
    (func $many (local ${"i32 ".repeat(700)}) ${copies.join("")})
    (func (param externref) (result externref)
      (drop (i64.const -9223372036854775808)) (drop (i32.const -2147483648))
      (drop (f32.const 1.5e-44)) (drop (i32.trunc_sat_f64_s (f64.const 5.4e-323)))
      (i64.store offset=4294967295 align=1 (i32.const 11) (i64.extend8_s (i64.const 11)))
      (block $out (loop $on (br_table $out $on $out (global.get $count))))
      (memory.init $spare (i32.const 0) (i32.const 0) (i32.const 1)) (data.drop $spare)
      (memory.copy (i32.const 0) (memory.size) (memory.grow (i32.const 1)))
      (table.copy $things $things (i32.const 0) (i32.const 0) (table.size $things))
      (table.set $calls (i32.const 0) (ref.func $many)) (call_indirect $calls (i32.const 0))
      (tuple.drop 2 (call $pair))
      (select (result externref) (local.get 0) (table.get $things (i32.const 0))
        (if (result i32) (ref.is_null (ref.null extern)) (then (i32.const 1)) (else (unreachable)))))`);
  await roundTrip(wasm, "");
});

test("a payload that is altered or cut short is said to be damaged", async () => {
  const packed = await roundTrip(readFileSync("www/engine/generated/unpacker.wasm"), "Words");
  const altered = (at) =>
    packed.slice(0, at) + (packed[at] === "A" ? "B" : "A") + packed.slice(at + 1);
  const places = [...Array(16).keys(), 100, 1000, packed.length >> 1, packed.length - 12];
  const others = ["", packed.slice(0, 400), packed.slice(0, -4), `?${packed}`];
  for (const damaged of [...places.map(altered), ...others])
    await assert.rejects(unpack(unpackerText(), damaged), /within this script is damaged/);
});

test("it rests whenever a slice's time is up", async (context) => {
  const packed = await roundTrip(readWasm("first"), "");
  let [now, rested, longest] = [0, 0, 0];
  context.mock.method(performance, "now", () => ++now);
  await unpack(unpackerText(), packed, async () => {
    [longest, rested] = [Math.max(longest, now - rested), now];
  });
  assert.ok(now > 1000 && Math.max(longest, now - rested) < 10, `${longest} of ${now}`);
});
