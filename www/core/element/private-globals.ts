// What the bundled libraries see as `globalThis`, so that the element leaves no mark on its host.
// Lit notes its version there, and would take the Trusted Types policy name of the host's own Lit.

interface TrustedTypes {
  emptyScript: unknown;
  createPolicy(name: string, rules: unknown): { createScriptURL(text: string): string };
}

export const { trustedTypes } = self as { trustedTypes?: TrustedTypes };

const own = {
  litHtmlVersions: [],
  trustedTypes: trustedTypes && {
    emptyScript: trustedTypes.emptyScript,
    createPolicy: (_name: string, rules: unknown) => trustedTypes.createPolicy("tanchi", rules),
  },
};

const privateGlobals = new Proxy(own, {
  get: (_own, name) => Reflect.get(name in own ? own : self, name),
});

export { privateGlobals as globalThis };
