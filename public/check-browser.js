// Puts a message in place of the arcade in a browser that is too old for it. Old syntax, so that any runs it.
// Each test is the last feature that one engine gained: see scripts/oldest-browsers.ts.
if (
  !('adoptedStyleSheets' in document) ||
  !CSS.supports('selector(:has(a))') ||
  !CSS.supports('color', 'color-mix(in srgb, red, blue)')
) {
  document.body.removeChild(document.getElementById('app'));
  document.getElementById('old-browser').removeAttribute('hidden');
}
