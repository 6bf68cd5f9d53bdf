export const load = (url, context, next) =>
  url.endsWith(".css")
    ? { format: "module", source: 'export default "";', shortCircuit: true }
    : next(url, context);
