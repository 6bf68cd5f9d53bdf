// What the bundled libraries see as `globalThis`, so that the element leaves no mark on its host.
// Lit notes its version there, and would take the Trusted Types policy name of the host's own Lit.

type Policy = Record<"createHTML" | "createScriptURL", (text: string) => string>;

interface TrustedTypes {
  emptyScript: unknown;
  createPolicy(name: string, rules: unknown): Policy;
}

export const { trustedTypes } = self as { trustedTypes?: TrustedTypes };

/** A name can be taken only once, so a script that gives way to another before it renders must not take it. */
function lazyPolicy(types: TrustedTypes, rules: unknown) {
  let policy: Policy | undefined;
  return {
    createHTML(text: string) {
      policy ??= types.createPolicy("tanchi", rules);
      return policy.createHTML(text);
    },
  };
}

const own = {
  litHtmlVersions: [],
  trustedTypes: trustedTypes && {
    emptyScript: trustedTypes.emptyScript,
    createPolicy: (_name: string, rules: unknown) => lazyPolicy(trustedTypes, rules),
  },
};

const privateGlobals = new Proxy(own, {
  get: (_own, name) => Reflect.get(name in own ? own : self, name),
});

export { privateGlobals as globalThis };
