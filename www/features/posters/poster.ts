// The poster: the result, the best moment under it, and at the foot the way to the game.
import { familyOf } from "../../core/model/index.ts";
import { isForScore } from "../../engine/index.ts";
import { clamp } from "../../lib/clamp.ts";
import { paintAward } from "./award.ts";
import { write } from "./lettering.ts";
import { type Context, newContext, type Pause, pictureOf } from "./picture.ts";
import { qrCode } from "./qr-code.ts";
import { paintPeak, withReel } from "./reel.ts";
import { resultOf } from "./result.ts";
import { at, colorsOf, fill, paintLawn, paintWordmark, stroke } from "./scenery.ts";
import type { Subject } from "./subject.ts";
import { wordsFor } from "./words.ts";

const WIDTH = 1080;
/** Three by four, which feeds show uncut. A large QR code makes it taller, and a flat board shorter. */
const HEIGHT = 1440;
const MARGIN = 56;
const HEAD = 290;
const GAP = 36;
const LEAST_BOARD = 720;
const LEAST_FOOT = 320;
const AWARD_WIDTH = 240;
const CAPTION_WIDTH = 220;

const even = (pixels: number) => 2 * Math.floor(pixels / 2);

function paintHead(context: Context, subject: Subject, left: number): void {
  const [{ ink, accent }, result] = [colorsOf(subject.style), resultOf(subject)];
  const hasAward = result.medal || result.stars;
  const width = WIDTH - 2 * left - (hasAward ? AWARD_WIDTH : 0);
  write(context, subject.name, [left, 28, width, 76], ink, 54);
  const top = subject.name ? 92 : 60;
  const room = hasAward ? width : width - CAPTION_WIDTH;
  const used = 24 + write(context, result.figure, [left, top, room, 190], accent, 190, 900);
  if (hasAward) at(context, WIDTH - left - 104, 160, 1.05, () => paintAward(context, result));
  else write(context, result.caption, [left + used, top + 84, width - used, 96], ink, 46);
}

function callOf({ texts, recorded: { game } }: Subject, hasQr: boolean): string {
  const words = wordsFor(texts);
  if (!isForScore(game)) return hasQr ? words.watch : words.invitation;
  const spoiler = familyOf(game.mode).spoiler?.(texts);
  if (spoiler || !hasQr) return (spoiler ?? words).dare;
  return game.assisted ? words.raceThis : words.race;
}

/** On a white tile, and on even pixels, which stay sharp when the picture is halved. */
function paintQr(context: Context, qr: HTMLCanvasElement, foot: number): void {
  const [left, top] = [even(WIDTH - GAP - qr.width), even((foot - qr.height) / 2)];
  const side = qr.width - 24;
  const tile = `M${left + 12} ${top + 12}h${side}v${side}h${-side}z`;
  stroke(context, "#fff", tile, 24);
  fill(context, "#fff", tile);
  context.drawImage(qr, left, top);
}

function paintBrand(context: Context, { texts, style }: Subject): void {
  const colors = colorsOf(style);
  paintWordmark(context, colors);
  if (texts.language === "zh") write(context, texts.name, [138, 9, 90, 38], colors.accent, 26);
}

function paintFoot(context: Context, subject: Subject, foot: number, qr?: HTMLCanvasElement): void {
  const { title, details } = subject;
  const { paper, ink, primary } = colorsOf(subject.style);
  fill(context, paper, `M0 0H${WIDTH}V${foot}H0`);
  if (qr) paintQr(context, qr, foot);
  const width = WIDTH - 2 * MARGIN - (qr?.width ?? 0);
  // A few details leave room, which is shared above and below.
  const isBrief = !title && details.length < 50;
  const top = foot / 2 - (isBrief ? 112 : 132);
  at(context, MARGIN - 2, top, 1.6, () => paintBrand(context, subject));
  write(context, callOf(subject, !!qr), [MARGIN, top + 82, width, 60], primary, 54);
  const [titleHeight, textHeight] = [title ? 50 : 0, isBrief ? 62 : 116];
  write(context, title, [MARGIN, top + 150, width, titleHeight], ink, 34);
  write(
    context,
    details,
    [MARGIN, top + 150 + titleHeight, width, textHeight - titleHeight],
    ink,
    30,
    500,
  );
}

export async function poster(subject: Subject, pause: Pause) {
  const qr = qrCode(subject.link);
  await pause();
  const foot = Math.max(LEAST_FOOT, even(qr?.height ?? 0) + 32);
  const spare = HEIGHT - HEAD - GAP - foot;
  const size: [number, number] = [WIDTH - 2 * MARGIN, Math.max(LEAST_BOARD, spare)];
  const board = await withReel(subject, size, pause, paintPeak);
  // It is never wider than it is tall.
  const room = clamp(spare - (HEIGHT - WIDTH), even(board.height) + 120, size[1]);
  await pause();

  const context = newContext(WIDTH, HEAD + room + GAP + foot);
  const [left, drop] = [(WIDTH - board.width) >> 1, (room - board.height) >> 1];
  paintLawn(context, colorsOf(subject.style));
  at(context, left, HEAD + drop, 1, () => {
    context.shadowColor = "#0004";
    context.shadowOffsetY = 10;
    context.drawImage(board, 0, 0);
  });
  await pause();
  at(context, 0, drop * 0.7, 1, () => paintHead(context, subject, clamp(MARGIN, left, 140)));
  await pause();
  at(context, 0, HEAD + room + GAP, 1, () => paintFoot(context, subject, foot, qr));
  await pause();

  const blob = await new Promise<Blob | null>((resolve) => context.canvas.toBlob(resolve));
  return blob
    ? pictureOf(new File([blob], "tanchi.png", { type: blob.type }), context.canvas)
    : undefined;
}
