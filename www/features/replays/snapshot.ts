// The picture of a game's last step that goes with a shared link.
import { type Style, withMatch } from "../../engine/index.ts";
import { nextTask } from "../../lib/next-task.ts";
import { WORDMARK } from "../../ui/index.ts";

/** A finished board to share, and the lines that go under it. */
export interface Snapshot {
  code: string;
  style: Style;
  title: string;
  details: string;
}

export interface Picture {
  /** An image, which a long press can save, unless the page's policy refuses those. */
  preview: HTMLElement;
  file: File;
}

const WIDTH = 1080;
const MARGIN = 48;
const CAPTION = 190;
const WORDMARK_SCALE = 2;
const PREVIEW_SCALE = 0.36;
const FONT = 'system-ui, "PingFang SC", "Microsoft YaHei", sans-serif';

function paintBoard({ code, style }: Snapshot): HTMLCanvasElement {
  return withMatch({ kind: "saved", code }, (match) => {
    const side = WIDTH - 2 * MARGIN;
    const canvas = Object.assign(document.createElement("canvas"), match.fitCanvas(side, side));
    const context = canvas.getContext("2d");
    match.setStyle({ ...style, corner: 24 });
    if (context) match.draw(context);
    return canvas;
  });
}

/** A canvas that CSS shrinks this far turns ragged. */
function shrunk(picture: HTMLCanvasElement): HTMLCanvasElement {
  const size = { width: picture.width * PREVIEW_SCALE, height: picture.height * PREVIEW_SCALE };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d");
  if (context) context.imageSmoothingQuality = "high";
  context?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** A private browser gives noise or blank for a canvas's pixels, and so for its file. */
function canReadCanvases(): boolean {
  const context = document.createElement("canvas").getContext("2d");
  if (!context) return false;
  context.fillStyle = "#4080c0";
  context.fillRect(0, 0, 4, 4);
  // Some browsers only shift a value or two, which no eye can see.
  const isTrue = (byte: number, at: number) => Math.abs(byte - 64 * ((at % 4) + 1)) < 8;
  return context.getImageData(0, 0, 4, 4).data.every(isTrue);
}

/** WeChat saves only an image whose address holds it whole. */
async function previewOf(canvas: HTMLCanvasElement, blob: Blob): Promise<HTMLElement> {
  const [image, reader] = [Object.assign(new Image(), { alt: "" }), new FileReader()];
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(shrunk(canvas));
    reader.onloadend = () => image.setAttribute("src", `${reader.result}`);
    reader.readAsDataURL(blob);
  });
}

export async function paintSnapshot(snapshot: Snapshot): Promise<Picture | undefined> {
  await nextTask();
  if (!canReadCanvases()) return undefined;
  const board = paintBoard(snapshot);
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH, height: MARGIN + board.height + CAPTION });
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  const [paper, ink, accent] =
    snapshot.style.theme === "light"
      ? ["#a9dd62", "#22302a", "#075236"]
      : ["#0e3026", "#f1f4ec", "#62e0ae"];
  context.fillStyle = paper;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(board, Math.round((WIDTH - board.width) / 2), MARGIN);

  const markLeft = WIDTH - MARGIN - WORDMARK.width * WORDMARK_SCALE;
  context.translate(0, MARGIN + board.height);
  context.fillStyle = ink;
  context.font = `800 76px ${FONT}`;
  context.fillText(snapshot.title, MARGIN, 100, markLeft - 2 * MARGIN);
  context.font = `32px ${FONT}`;
  context.fillText(snapshot.details, MARGIN, 156, WIDTH - 2 * MARGIN);

  context.transform(WORDMARK_SCALE, 0, 0, WORDMARK_SCALE, markLeft, 26);
  context.lineCap = context.lineJoin = "round";
  for (const [path, width, color] of WORDMARK.strokes) {
    context.lineWidth = width;
    context.strokeStyle = color === "currentColor" ? accent : color;
    context.stroke(new Path2D(path));
  }

  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  return blob
    ? {
        preview: await previewOf(canvas, blob),
        file: new File([blob], "tanchi.png", { type: blob.type }),
      }
    : undefined;
}
