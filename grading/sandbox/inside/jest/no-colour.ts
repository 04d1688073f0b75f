// Replaces chalk and ansi-styles in the bundle: every style leaves its text as it is.
const unstyled: object = new Proxy((text: string) => text, {
  get: (_, key) => (key === '__esModule' ? false : unstyled),
});

module.exports = unstyled;
