export type Attributes = [name: string, value: string | true][];

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

const quoted = (text: string) => `"${text.replace(/[&"<>]/g, (mark) => ENTITIES[mark] ?? "")}"`;

export function link(page: string, attributes: Attributes): string {
  const pairs = attributes.map(([name, value]) =>
    value === true ? name : `${name}=${encodeURIComponent(value).replaceAll("%2F", "/")}`,
  );
  return pairs.length ? `${page}?${pairs.join("&")}` : page;
}

export function scriptAndTag(script: string, attributes: Attributes): string {
  const written = attributes.map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}=${quoted(value)}`,
  );
  return `<script src=${quoted(script)} defer></script>\n<tanchi-snake${written.join("")}></tanchi-snake>`;
}

export function frame(address: string, title: string): string {
  const size = 'width="480" height="640" style="border:0;max-width:100%"';
  return `<iframe src=${quoted(address)} title=${quoted(title)} ${size} allow="fullscreen; clipboard-write" loading="lazy"></iframe>`;
}
