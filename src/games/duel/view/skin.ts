// NES.css, for this game alone: its classes without its reset, which would restyle every other game.
import nes from 'nes.css/css/nes-core.min.css?inline';
import './contrast.css';
import './skin.css';

const SKIN = 'nes-skin';

/** Adds NES.css to the page. Returns the class within which the shared menus wear it too. */
export function adoptSkin(): string {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(nes.replaceAll('.nes-btn', `:is(.nes-btn, .${SKIN} .entry)`));
  for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
    if (!sheet.cssRules[index].cssText.includes('.nes-')) sheet.deleteRule(index);
  }
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  return SKIN;
}
