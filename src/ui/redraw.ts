// Keeping the screen true to worlds, which change in place.
import '@preact/signals';
import { Component, render, type VNode } from 'preact';

/**
 * Every component is drawn again with its parent, as in plain Preact. The signals library
 * would skip one that reads any signal and gets the same props, and a world is the same object after each tick.
 */
export function renderApp(app: VNode, root: Element): void {
  delete Component.prototype.shouldComponentUpdate;
  render(app, root);
}
