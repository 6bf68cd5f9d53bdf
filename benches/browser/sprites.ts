// Which is cheaper in software for a crowded field: a 2D canvas with cached sprites, or WebGL?
// Each paints the same 900 sprites, and nothing of the game takes part.
import type { Stage } from "../../tools/lib/stage.ts";
import { PHONE } from "./endless.ts";

type Way = "whole pixels" | "turned" | "WebGL";

/** Runs in a browser, and returns the frames a second and the main thread's time for one. */
async function paint(way: Way): Promise<string> {
  const SIDE = 48;
  const canvas = document.querySelector("canvas") as HTMLCanvasElement;
  const sprite = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = sprite.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#2a6";
  pen.arc(SIDE / 2, SIDE / 2, SIDE / 2, 0, 7);
  pen.fill();
  const places = (ms: number) =>
    Array.from({ length: 900 }, (_, at) => [(at * 137.5 + ms / 20) % 732, at * 1.82] as const);

  function in2d() {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    return (ms: number) => {
      context.resetTransform();
      context.fillRect(0, 0, canvas.width, canvas.height);
      for (const [x, y] of places(ms)) {
        if (way === "turned") context.setTransform(0.8, 0.6, -0.6, 0.8, x, y);
        context.drawImage(sprite, way === "turned" ? 0 : x | 0, way === "turned" ? 0 : y | 0);
      }
    };
  }

  function inWebGl() {
    const gl = canvas.getContext("webgl", {
      antialias: false,
      alpha: false,
    }) as WebGLRenderingContext;
    const program = gl.createProgram();
    for (const [kind, source] of [
      [
        gl.VERTEX_SHADER,
        "attribute vec4 a; varying vec2 u; void main() { u = a.zw; gl_Position = vec4(a.xy / vec2(390, 844) - 1., 0, 1); }",
      ],
      [
        gl.FRAGMENT_SHADER,
        "precision mediump float; varying vec2 u; uniform sampler2D t; void main() { gl_FragColor = texture2D(t, u); }",
      ],
    ] as const) {
      const shader = gl.createShader(kind) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 4, gl.FLOAT, false, 0, 0);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sprite);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    const corners = [0, 1, 2, 1, 2, 3].map((corner) => [corner & 1, corner >> 1] as const);
    return (ms: number) => {
      const quads = places(ms).flatMap(([x, y]) =>
        corners.flatMap(([u, v]) => [x + u * SIDE, y + v * SIDE, u, v]),
      );
      gl.clear(gl.COLOR_BUFFER_BIT);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(quads), gl.STREAM_DRAW);
      gl.drawArrays(gl.TRIANGLES, 0, quads.length / 4);
    };
  }

  const draw = way === "WebGL" ? inWebGl() : in2d();
  const { port1, port2 } = new MessageChannel();
  const first = await new Promise(requestAnimationFrame);
  let [frames, busyMs, now] = [0, 0, first];
  for (; now - first < 4000; frames++) {
    now = await new Promise(requestAnimationFrame);
    const start = performance.now();
    draw(now);
    // The message comes once the browser has painted the frame.
    await new Promise((onmessage) => Object.assign(port1, { onmessage }) && port2.postMessage(0));
    busyMs += performance.now() - start;
  }
  return `${way} ${((1000 * frames) / (now - first)).toFixed(0)} and ${(busyMs / frames).toFixed(1)} ms`;
}

export async function waysToPaint({ withPage }: Stage): Promise<string> {
  const results = [];
  for (const way of ["whole pixels", "turned", "WebGL"] as const) {
    const result = await withPage(async (page) => {
      await page.goto("about:blank");
      await page.setContent(`<meta name="viewport" content="width=device-width"><body style="margin:0">
        <canvas width="780" height="1688" style="display:block;width:390px"></canvas>`);
      return page.evaluate(paint, way);
    }, PHONE);
    results.push(result);
  }
  return results.join("; ");
}
