// Works the menus with directions, for gamepads and the arrow keys.
import type { Direction } from "../engine/index.ts";

const CONTROLS = "button:enabled,select,input:not([hidden]),textarea,summary,a,[tabindex='0']";
const SCROLL_PX = 64;

export const isShown = (control: Element) =>
  control.getClientRects().length > 0 && getComputedStyle(control).visibility === "visible";

/** The controls of the open sheet, or else those around the board. */
function controlsIn(root: ShadowRoot): HTMLElement[] {
  const scope = root.querySelector(".sheet") ?? root.querySelector(".card") ?? root;
  const controls = [...scope.querySelectorAll<HTMLElement>(`${CONTROLS},slot`)];
  return controls
    .flatMap((found) => (found instanceof HTMLSlotElement ? found.assignedElements() : [found]))
    .filter((control): control is HTMLElement => isShown(control));
}

function scroll(region: Element, sign: number): boolean {
  const before = region.scrollTop;
  region.scrollTop += sign * SCROLL_PX;
  return region.scrollTop !== before;
}

const isRadio = (control: Element) => control.matches("[type=radio]");

const isAdjustable = (control: Element) => control.matches("select,[type=range],[type=radio]");

/** Steps a list, a slider or a row of radio buttons, and returns false for any other control. */
export function adjust(control: Element, sign: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + sign + control.length) % control.length;
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.valueAsNumber += sign * Math.ceil(Number(control.max) / 20);
  } else if (isRadio(control)) {
    const group = [...(control.closest("[role=radiogroup]")?.querySelectorAll("input") ?? [])];
    const next = group.at((group.indexOf(control as HTMLInputElement) + sign) % group.length);
    next?.focus();
    next?.click();
  } else {
    return false;
  }
  control.dispatchEvent(new Event("input"));
  return true;
}

/**
 * Up and down move between controls. Left and right change one that has a value, and so never
 * move onto such a control, which the next press would change.
 */
export function moveFocus(root: ShadowRoot, direction: Direction): void {
  const sign = direction === "up" || direction === "left" ? -1 : 1;
  const isSideways = direction === "left" || direction === "right";
  const controls = controlsIn(root);
  const focused = root.activeElement ?? controls.find((control) => control.matches(":focus"));
  if (focused && (isSideways ? adjust(focused, sign) : scroll(focused, sign))) return;
  const stops = controls.filter(
    (control) =>
      control === focused ||
      (isSideways ? !isAdjustable(control) : !isRadio(control) || control.matches(":checked")),
  );
  const index = stops.indexOf(focused as HTMLElement);
  stops.at(index < 0 ? Math.min(sign, 0) : (index + sign) % stops.length)?.focus();
}
