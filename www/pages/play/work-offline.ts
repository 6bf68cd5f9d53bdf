import { trustedTypes } from "../../core/element/private-globals.ts";

/** Has the service worker keep the site, and replace any file of it that has gone. */
export async function workOffline(): Promise<void> {
  try {
    const policy = trustedTypes?.createPolicy("tanchi-page", { createScriptURL: () => "sw.js" });
    const { active } = await navigator.serviceWorker.register(
      policy?.createScriptURL("") ?? "sw.js",
    );
    active?.postMessage("mend");
  } catch {
    // From a file or over plain http there is none, and the site works without.
  }
}
