/**
 * Resolves to whether the text reached the clipboard. On plain http, or in a frame that has not been
 * allowed the clipboard, the older way works on a field that shows the text, which stays selected.
 */
export async function copyText(text: string, field: HTMLTextAreaElement | null): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (field?.value !== text) return false;
    field.focus({ preventScroll: true });
    field.select();
    // Any link is at the end.
    field.scrollTop = field.scrollHeight;
    return field.ownerDocument.execCommand("copy");
  }
}
